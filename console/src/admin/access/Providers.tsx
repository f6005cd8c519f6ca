import {
  Checkbox,
  Menu,
  NativeSelect,
  PasswordInput,
  SimpleGrid,
  Text,
  TextInput,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { Fingerprint } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog, ShownOnce, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Copyable } from "../../components/values";
import { organizationOf, useTenantPaths } from "../tenants";
import { domainsIn, DomainsInput } from "./fields";
import { Rules } from "./Rules";

type Provider = Schemas["Provider"];

const PLAIN = { autoComplete: "off", autoCapitalize: "off" };

const COLUMNS: Column<Provider>[] = [
  {
    header: "Provider",
    cell: ({ label, issuer }) => (
      <Stacked below={issuer}>
        <Labelled name={label} />
      </Stacked>
    ),
  },
  { header: "Organization", from: "sm", width: 180, cell: ({ organization }) => organization },
  { header: "Rules", width: 70, align: "right", cell: ({ rules }) => rules.length },
  menuColumn(
    ({ label }) => label,
    (provider) => <Items provider={provider} />,
  ),
];

export function Providers() {
  return (
    <Section
      title="Providers"
      description="Signing in through OpenID Connect, with groups and roles from its claims."
      actions={
        <AddButton needs="manage_platform" opens={<ProviderDialog />}>
          New provider
        </AddButton>
      }
    >
      <DataTable
        label="Providers"
        rows={useAll("/providers")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Fingerprint} title="No providers">
            People sign in with a link or a password.
          </Empty>
        }
      />
    </Section>
  );
}

function Items({ provider }: { provider: Provider }) {
  const params = { path: { provider: provider.id } };
  const check = useAction(async () => {
    const { problem } = await call(api.GET("/providers/{provider}/check", { params }));
    if (problem) throw new Error(problem);
  }, `${provider.label} answers.`);
  const remove = (
    <Confirm
      title={`Delete ${provider.label}?`}
      action="Delete provider"
      onSubmit={() => api.DELETE("/providers/{provider}", { params })}
    >
      Its users keep their accounts, groups and roles, and need another way to sign in.
    </Confirm>
  );
  return (
    <>
      <DialogItem needs="manage_platform" opens={<Rules provider={provider} />}>
        Groups and roles
      </DialogItem>
      <DialogItem needs="manage_platform" opens={<ProviderDialog provider={provider} />}>
        Settings
      </DialogItem>
      <Menu.Item onClick={() => check.mutate()}>Check that it answers</Menu.Item>
      <DialogItem needs="manage_platform" danger opens={remove}>
        Delete
      </DialogItem>
    </>
  );
}

function ProviderDialog({ provider }: { provider?: Provider }) {
  const show = useDialog();
  const organizations = useTenantPaths("organization");
  const form = useForm({
    initialValues: {
      name: provider?.name ?? "",
      issuer: provider?.issuer ?? "",
      organization: provider?.organization ?? "",
      label: provider?.label ?? "",
      client_id: provider?.client_id ?? "",
      secret: "",
      scopes: provider?.scopes ?? "openid email profile",
      default_group: provider?.default_group ?? "",
      domains: provider?.domains.join(", ") ?? "",
      trust_addresses: provider?.trust_addresses ?? false,
      create_users: provider?.create_users ?? true,
    },
  });
  const { name, issuer, secret, organization: chosen, ...values } = form.values;
  const organization = chosen || organizations[0] || "";
  const groups = useTenantPaths("group").filter((path) => organizationOf(path) === organization);
  const body = {
    ...values,
    client_secret: secret.trim() || undefined,
    default_group: groups.includes(values.default_group) ? values.default_group : null,
    domains: domainsIn(values.domains),
  };
  const save = async () => {
    if (provider) {
      return api.PATCH("/providers/{provider}", {
        params: { path: { provider: provider.id } },
        body,
      });
    }
    const made = await call(
      api.POST("/providers", { body: { ...body, name, issuer, organization } }),
    );
    show(
      <ShownOnce title={`${made.label} is added`} value={made.redirect_uri}>
        Register this redirect URI with it. Then choose Groups and roles in its menu.
      </ShownOnce>,
    );
  };
  return (
    <FormDialog
      title={provider ? `Settings of ${provider.label}` : "New provider"}
      action="Save provider"
      size="lg"
      disabled={!organizations.length}
      onSubmit={save}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Name"
          required
          readOnly={!!provider}
          data-autofocus
          {...PLAIN}
          {...form.getInputProps("name")}
        />
        <TextInput label="On its button" placeholder={name} {...form.getInputProps("label")} />
      </SimpleGrid>
      <TextInput
        label="Issuer"
        placeholder="https://id.example.edu"
        required
        readOnly={!!provider}
        {...PLAIN}
        {...form.getInputProps("issuer")}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Client ID" required {...PLAIN} {...form.getInputProps("client_id")} />
        <PasswordInput
          label="Client secret"
          placeholder={provider?.has_client_secret ? "Unchanged" : "None"}
          autoComplete="new-password"
          {...form.getInputProps("secret")}
        />
        <NativeSelect
          label="Organization"
          data={organizations}
          disabled={!!provider}
          {...form.getInputProps("organization")}
          value={organization}
        />
        <NativeSelect
          label="Group if no rule gives one"
          data={[{ value: "", label: "None: refuse them" }, ...groups]}
          {...form.getInputProps("default_group")}
        />
      </SimpleGrid>
      <TextInput label="Scopes" {...PLAIN} {...form.getInputProps("scopes")} />
      <DomainsInput {...form.getInputProps("domains")} />
      <Checkbox
        label="Make an account at the first sign-in"
        {...form.getInputProps("create_users", { type: "checkbox" })}
      />
      <Checkbox
        label="Trust addresses in these domains"
        description="For a provider that never says whether an address is verified. Only if its users cannot change theirs."
        {...form.getInputProps("trust_addresses", { type: "checkbox" })}
      />
      {provider && (
        <div>
          <Text fw={500}>Redirect URI</Text>
          <Copyable value={provider.redirect_uri} />
        </div>
      )}
    </FormDialog>
  );
}
