import { NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { KeyRound } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { useMe } from "../../shell/me";
import { useTenantPaths } from "../tenants";

type Registry = Schemas["Registry"];

const COLUMNS: Column<Registry>[] = [
  {
    header: "Registry",
    cell: ({ host, username }) => (
      <Stacked below={username}>
        <Labelled name={host} />
      </Stacked>
    ),
  },
  { header: "For", width: 130, cell: ({ organization }) => organization ?? "Everyone" },
  menuColumn(
    ({ host }) => host,
    (registry) => (
      <>
        <DialogItem needs="manage_organization" opens={<RegistryDialog registry={registry} />}>
          Replace the login
        </DialogItem>
        <DialogItem
          needs="manage_organization"
          danger
          opens={<DeleteRegistry registry={registry} />}
        >
          Delete
        </DialogItem>
      </>
    ),
  ),
];

export function Registries() {
  return (
    <Section
      title="Registry logins"
      description="For pulling private images. Stored encrypted, and never shown again."
      actions={
        <AddButton needs="manage_organization" opens={<RegistryDialog />}>
          New login
        </AddButton>
      }
    >
      <DataTable
        label="Registry logins"
        rows={useAll("/registries")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={KeyRound} title="No registry logins">
            Public images need none.
          </Empty>
        }
      />
    </Section>
  );
}

function RegistryDialog({ registry }: { registry?: Registry }) {
  const me = useMe();
  const organizations = useTenantPaths("organization");
  const organization = registry?.organization ?? (me.isPlatformAdmin ? "" : me.organization);
  const form = useForm({
    initialValues: {
      host: registry?.host ?? "",
      username: registry?.username ?? "",
      password: "",
      organization,
    },
  });
  const save = () =>
    call(
      api.POST("/registries", {
        body: {
          ...form.values,
          host: form.values.host.trim(),
          organization: form.values.organization || null,
        },
      }),
    );
  return (
    <FormDialog
      title={registry ? `Replace the login to ${registry.host}` : "New registry login"}
      action="Save login"
      onSubmit={save}
    >
      {!registry && (
        <TextInput
          label="Host"
          placeholder="registry.example.org"
          required
          autoComplete="off"
          autoCapitalize="off"
          data-autofocus
          {...form.getInputProps("host")}
        />
      )}
      <TextInput
        label="User name"
        required
        autoComplete="off"
        autoCapitalize="off"
        {...form.getInputProps("username")}
      />
      <Textarea
        label="Password or token"
        required
        autosize
        maxRows={6}
        autoComplete="off"
        spellCheck={false}
        data-autofocus={registry && true}
        {...form.getInputProps("password")}
      />
      {!registry && me.isPlatformAdmin && (
        <NativeSelect
          label="For the sessions of"
          data={[{ value: "", label: "Everyone" }, ...organizations]}
          {...form.getInputProps("organization")}
        />
      )}
    </FormDialog>
  );
}

function DeleteRegistry({ registry: { id, host } }: { registry: Registry }) {
  return (
    <Confirm
      title={`Delete the login to ${host}?`}
      action="Delete login"
      onSubmit={() => api.DELETE("/registries/{registry}", { params: { path: { registry: id } } })}
    >
      Sessions with its private images will fail at their next start.
    </Confirm>
  );
}
