import { Button, Code, Textarea, TextInput } from "@mantine/core";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { When } from "../../components/values";

type Key = Schemas["SshKey"];

const PRIVATE_KEY = /PRIVATE KEY|PuTTY-User-Key/;

export function SshKeys() {
  const show = useDialog();
  const remove = (key: Key) =>
    show(
      <Confirm
        title={`Remove ${key.name}?`}
        action="Remove key"
        onSubmit={() =>
          call(api.DELETE("/ssh-keys/{ssh_key}", { params: { path: { ssh_key: key.id } } }))
        }
      >
        Connections that were made with it are cut.
      </Confirm>,
    );
  const columns: Column<Key>[] = [
    { header: "Key", cell: (key) => <Stacked below={key.fingerprint}>{key.name}</Stacked> },
    { header: "Added", from: "md", width: 140, cell: (key) => <When at={key.created_at} /> },
    {
      header: "Last used",
      from: "sm",
      width: 140,
      cell: (key) => (key.last_used_at ? <When at={key.last_used_at} /> : "Never"),
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 100,
      align: "right",
      cell: (key) => <RowButton onClick={() => remove(key)}>Remove</RowButton>,
    },
  ];
  const add = (
    <Button leftSection={<Plus size={16} />} onClick={() => show(<NewKey />)}>
      Add SSH key
    </Button>
  );
  return (
    <Section title="SSH keys" description="They open every session of yours." actions={add}>
      <DataTable
        label="SSH keys"
        rows={useAll("/ssh-keys")}
        columns={columns}
        rowKey={(key) => key.id}
        empty={
          <Empty icon={KeyRound} title="No SSH keys">
            Add your public key to reach sessions with ssh, scp, rsync and VS Code Remote. If you
            have none, <Code>ssh-keygen</Code> makes one.
          </Empty>
        }
      />
    </Section>
  );
}

function NewKey() {
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const isPrivate = PRIVATE_KEY.test(text);
  const add = () => call(api.POST("/ssh-keys", { body: { public_key: text, name: name || null } }));
  return (
    <FormDialog title="Add SSH key" size="lg" action="Add key" onSubmit={add} disabled={isPrivate}>
      <Textarea
        label="Public key"
        description="What is in a file such as ~/.ssh/id_ed25519.pub."
        placeholder="ssh-ed25519 AAAA…"
        error={
          isPrivate &&
          "That is a private key. It has not been sent: paste the file that ends in .pub."
        }
        required
        data-autofocus
        rows={4}
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <TextInput
        label="Name"
        placeholder="By default, the key's comment"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </FormDialog>
  );
}
