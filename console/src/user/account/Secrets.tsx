import { Button, Menu, Textarea, TextInput } from "@mantine/core";
import { LockKeyhole, Plus } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { type Column, DataTable, RowMenu } from "../../components/DataTable";
import { Confirm, FormDialog, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { When } from "../../components/values";

export function Secrets() {
  const show = useDialog();
  const secrets = useAll("/secrets");
  const remove = (name: string) =>
    show(
      <Confirm
        title={`Delete ${name}?`}
        action="Delete secret"
        onSubmit={() => call(api.DELETE("/secrets/{name}", { params: { path: { name } } }))}
      >
        Its value cannot be brought back.
      </Confirm>,
    );
  const columns: Column<Schemas["Secret"]>[] = [
    { header: "Name", cell: ({ name }) => name },
    { header: "Changed", width: 110, cell: (secret) => <When at={secret.updated_at} /> },
    {
      header: "Actions",
      hideHeader: true,
      width: 56,
      cell: ({ name }) => (
        <RowMenu name={name}>
          <Menu.Item onClick={() => show(<SecretDialog existing={name} />)}>
            Replace value
          </Menu.Item>
          <Menu.Item c="var(--bad)" onClick={() => remove(name)}>
            Delete
          </Menu.Item>
        </RowMenu>
      ),
    },
  ];
  const add = (
    <Button
      leftSection={<Plus size={16} />}
      onClick={() => show(<SecretDialog taken={secrets.data?.map(({ name }) => name)} />)}
    >
      New secret
    </Button>
  );
  return (
    <Section
      title="Secrets"
      description="Stored encrypted. Only your sessions can read them back."
      actions={add}
    >
      <DataTable
        label="Secrets"
        rows={secrets}
        columns={columns}
        rowKey={({ name }) => name}
        empty={
          <Empty icon={LockKeyhole} title="No secrets">
            Keep tokens such as HF_TOKEN here. Choose them as you start a session, and they become
            its variables.
          </Empty>
        }
      />
    </Section>
  );
}

function SecretDialog({ existing, taken = [] }: { existing?: string; taken?: string[] }) {
  const [name, setName] = useState(existing ?? "");
  const [value, setValue] = useState("");
  const save = () =>
    call(api.PUT("/secrets/{name}", { params: { path: { name } }, body: { value } }));
  return (
    <FormDialog
      title={existing ? `Replace ${existing}` : "New secret"}
      action={taken.includes(name) ? "Replace its value" : "Save"}
      onSubmit={save}
    >
      {!existing && (
        <TextInput
          label="Name"
          placeholder="HF_TOKEN"
          required
          data-autofocus
          autoComplete="off"
          pattern="[A-Za-z_][A-Za-z0-9_]*"
          title="Letters, digits and underscores, not starting with a digit"
          value={name}
          onChange={(event) => setName(event.target.value.trim())}
        />
      )}
      <Textarea
        label="Value"
        description="A session gets it when it next starts."
        required
        data-autofocus={existing && true}
        autosize
        maxRows={8}
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => setValue(event.target.value)}
      />
    </FormDialog>
  );
}
