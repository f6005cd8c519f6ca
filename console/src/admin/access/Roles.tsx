import { Checkbox, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled } from "../../components/controls";
import { type Column, DataTable, RowMenu, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Pill } from "../../components/values";
import { useMe } from "../../shell/me";
import { useTenantPaths } from "../tenants";
import { inWords } from "./fields";

type Role = Schemas["Role"];
type Base = Schemas["RoleCreate"]["based_on"];

const REACHES: Record<string, string> = {
  member: "Their own things",
  group_admin: "Groups they are an admin of",
  organization_admin: "Their organization",
  platform_admin: "The whole platform",
};

const COLUMNS: Column<Role>[] = [
  {
    header: "Role",
    cell: ({ name, built_in, description, organization, permissions }) => (
      <Stacked below={description || permissions.join(", ")}>
        <Labelled name={built_in ? inWords(name) : name}>
          {built_in ? <Pill>Built in</Pill> : organization && <Pill>{organization}</Pill>}
        </Labelled>
      </Stacked>
    ),
  },
  { header: "Reaches", from: "sm", width: 230, cell: ({ based_on }) => REACHES[based_on] },
  { header: "Actions", hideHeader: true, width: 52, cell: (role) => <RoleMenu role={role} /> },
];

export function Roles() {
  const { can } = useMe();
  return (
    <Section
      title="Roles"
      description="A custom role is a built-in one with only some of its permissions. Give it to a user under People."
      actions={can("manage_organization") && <AddButton opens={<RoleDialog />}>New role</AddButton>}
    >
      <DataTable
        label="Roles"
        rows={useAll("/roles")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={null}
      />
    </Section>
  );
}

function RoleMenu({ role }: { role: Role }) {
  const { can } = useMe();
  if (role.built_in || !can(role.organization ? "manage_organization" : "manage_platform")) {
    return null;
  }
  const params = { path: { custom_role: role.id } };
  const remove = (
    <Confirm
      title={`Delete the role ${role.name}?`}
      action="Delete role"
      onSubmit={() => api.DELETE("/roles/{custom_role}", { params })}
    >
      This works only once nobody has it.
    </Confirm>
  );
  return (
    <RowMenu name={role.name}>
      <DialogItem opens={<RoleDialog role={role} />}>Change</DialogItem>
      <DialogItem danger opens={remove}>
        Delete
      </DialogItem>
    </RowMenu>
  );
}

function RoleDialog({ role }: { role?: Role }) {
  const me = useMe();
  const organizations = useTenantPaths("organization");
  const form = useForm({
    initialValues: {
      name: role?.name ?? "",
      description: role?.description ?? "",
      permissions: role?.permissions ?? ["view", "use", "account"],
      based_on: (role?.based_on ?? "organization_admin") as Base,
      organization: "",
    },
  });
  const { name, description, based_on } = form.values;
  const most = useAll("/roles").data?.find(({ id }) => id === based_on)?.permissions ?? [];
  const choices = (useAll("/permissions").data ?? []).filter((one) => most.includes(one.name));
  const permissions = form.values.permissions.filter((one) => most.includes(one));
  const canBeOwned = me.isPlatformAdmin && based_on !== "platform_admin";
  const organization = (canBeOwned && form.values.organization) || null;
  const body = { name, description, permissions };
  const save = () =>
    role
      ? api.PATCH("/roles/{custom_role}", { params: { path: { custom_role: role.id } }, body })
      : api.POST("/roles", { body: { ...body, based_on, organization } });
  const bases = Object.entries(REACHES)
    .filter(([base]) => me.isPlatformAdmin || base !== "platform_admin")
    .map(([value, label]) => ({ value, label }));
  return (
    <FormDialog
      title={role ? `Change the role ${role.name}` : "New role"}
      action="Save role"
      size="lg"
      disabled={!choices.length}
      onSubmit={save}
    >
      <TextInput
        label="Name"
        required
        autoComplete="off"
        data-autofocus
        {...form.getInputProps("name")}
      />
      <TextInput label="Description" autoComplete="off" {...form.getInputProps("description")} />
      {!role && <NativeSelect label="Reaches" data={bases} {...form.getInputProps("based_on")} />}
      {!role && canBeOwned && (
        <NativeSelect
          label="For use in"
          data={[{ value: "", label: "Every organization" }, ...organizations]}
          {...form.getInputProps("organization")}
        />
      )}
      <Checkbox.Group
        label="Allows"
        description="What these cannot work without is added."
        {...form.getInputProps("permissions")}
      >
        <Stack gap="xs" mt="xs">
          {choices.map((one) => (
            <Checkbox
              key={one.name}
              value={one.name}
              label={one.description}
              disabled={one.name === "view"}
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </FormDialog>
  );
}
