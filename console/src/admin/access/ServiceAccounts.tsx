import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Bot } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Dialog, FormDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Pill } from "../../components/values";
import { useMe } from "../../shell/me";
import { KeyTable, NewKey } from "../../user/account/ApiKeys";
import { organizationOf, useTenantPaths } from "../tenants";
import { inWords, RoleSelect } from "./fields";

type User = Schemas["User"];

const COLUMNS: Column<User>[] = [
  {
    header: "Account",
    cell: ({ name, email, disabled }) => (
      <Stacked below={email}>
        <Labelled name={name}>{disabled && <Pill tone="bad">Disabled</Pill>}</Labelled>
      </Stacked>
    ),
  },
  {
    header: "Role",
    from: "sm",
    width: 210,
    cell: ({ custom_role, role, groups }) => (
      <Stacked below={groups.map(({ group }) => group).join(", ")}>
        {custom_role ?? inWords(role)}
      </Stacked>
    ),
  },
  menuColumn(
    ({ email }) => email,
    (account) => {
      const params = { path: { account: account.id } };
      const create = (body: Schemas["ServiceKeyCreate"]) =>
        call(api.POST("/service-accounts/{account}/keys", { params, body }));
      return (
        <>
          <DialogItem needs="manage_group" opens={<NewKey create={create} />}>
            New API key
          </DialogItem>
          <DialogItem needs="manage_group" opens={<Keys account={account} />}>
            API keys
          </DialogItem>
        </>
      );
    },
  ),
];

export function ServiceAccounts() {
  const { can } = useMe();
  return (
    <Section
      title="Service accounts"
      description="For programs. Their credits, groups and limits are set under People, like anyone's."
      actions={
        can("manage_group") && <AddButton opens={<NewAccount />}>New service account</AddButton>
      }
    >
      <DataTable
        label="Service accounts"
        rows={useAll("/service-accounts")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Bot} title="No service accounts">
            One keeps a pipeline working when the person who set it up has left.
          </Empty>
        }
      />
    </Section>
  );
}

function NewAccount() {
  const { can } = useMe();
  const groups = useTenantPaths("group");
  const form = useForm({
    initialValues: { name: "", description: "", group: "", role: "member", isAdmin: false },
  });
  const { isAdmin, ...values } = form.values;
  const group = values.group || groups[0] || "";
  const body = { ...values, group, group_role: isAdmin ? "admin" : "member" } as const;
  return (
    <FormDialog
      title="New service account"
      action="Create account"
      onSubmit={() => api.POST("/service-accounts", { body })}
    >
      <TextInput
        label="Name"
        placeholder="ci"
        required
        autoComplete="off"
        autoCapitalize="off"
        data-autofocus
        {...form.getInputProps("name")}
      />
      <TextInput label="Description" autoComplete="off" {...form.getInputProps("description")} />
      <NativeSelect label="Group" data={groups} {...form.getInputProps("group")} value={group} />
      <Checkbox
        label="Admin of the group"
        {...form.getInputProps("isAdmin", { type: "checkbox" })}
      />
      {can("manage_organization") && (
        <RoleSelect
          label="Role"
          organization={organizationOf(group)}
          {...form.getInputProps("role")}
        />
      )}
    </FormDialog>
  );
}

function Keys({ account: { id: account, email } }: { account: User }) {
  const keys = useAll("/service-accounts/{account}/keys", { path: { account } });
  const revoke = useAction(
    (key: string) =>
      api.DELETE("/service-accounts/{account}/keys/{key}", { params: { path: { account, key } } }),
    "The key is revoked.",
  );
  return (
    <Dialog title={`API keys of ${email}`} size="lg">
      <KeyTable keys={keys} onRevoke={({ id }) => revoke.mutate(id)} />
    </Dialog>
  );
}
