import { NativeSelect, NumberInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useNavigate } from "@tanstack/react-router";
import { api, call } from "../../api/client";
import { Confirm, FormDialog } from "../../components/dialogs";
import { changesOf } from "../../components/fields";
import { useMe } from "../../shell/me";
import {
  GLOBAL,
  groupPath,
  levelOf,
  organizationOf,
  type Tenant,
  useTenantPaths,
} from "../tenants";

const NAME = {
  label: "Name",
  required: true,
  autoComplete: "off",
  maxLength: 100,
  "data-autofocus": true,
};

export const WEIGHT = {
  label: "Weight",
  description: "When cards are scarce, a weight of 2 gets twice the share of a 1 beside it.",
  required: true,
  min: 1,
  max: 1000,
  allowDecimal: false,
  allowNegative: false,
};

function useShowTenant() {
  const navigate = useNavigate();
  return (target?: string) => navigate({ to: "/admin/people", search: { target } });
}

export function NewOrganization() {
  const form = useForm({ initialValues: { name: "" } });
  const showTenant = useShowTenant();
  const create = async () =>
    showTenant((await call(api.POST("/organizations", { body: form.values }))).name);
  return (
    <FormDialog title="New organization" action="Create organization" onSubmit={create}>
      <TextInput
        {...NAME}
        description="Its users see nothing of other organizations."
        {...form.getInputProps("name")}
      />
    </FormDialog>
  );
}

export function NewGroup({ near }: { near: string }) {
  const me = useMe();
  const organizations = useTenantPaths("organization");
  const form = useForm({
    initialValues: {
      name: "",
      organization: near === GLOBAL ? me.organization : organizationOf(near),
    },
  });
  const showTenant = useShowTenant();
  const create = async () => {
    const { name, organization } = form.values;
    const group = await call(
      api.POST("/organizations/{organization}/groups", {
        params: { path: { organization } },
        body: { name },
      }),
    );
    await showTenant(group.path);
  };
  return (
    <FormDialog title="New group" action="Create group" onSubmit={create}>
      <TextInput
        {...NAME}
        description="A team with its own admins, credits and limits."
        {...form.getInputProps("name")}
      />
      {me.isPlatformAdmin && (
        <NativeSelect
          label="Organization"
          data={organizations}
          {...form.getInputProps("organization")}
        />
      )}
    </FormDialog>
  );
}

export function EditTenant({ tenant: { path: tenant, name, weight } }: { tenant: Tenant }) {
  const form = useForm({ initialValues: { name, weight } });
  const showTenant = useShowTenant();
  const save = async () => {
    const body = changesOf({ name, weight }, form.values);
    if (levelOf(tenant) === "group") {
      await showTenant(
        (
          await call(
            api.PATCH("/organizations/{organization}/groups/{group}", {
              params: { path: groupPath(tenant) },
              body,
            }),
          )
        ).path,
      );
    } else {
      await showTenant(
        (
          await call(
            api.PATCH("/organizations/{organization}", {
              params: { path: { organization: tenant } },
              body,
            }),
          )
        ).name,
      );
    }
  };
  return (
    <FormDialog title={`Change ${tenant}`} action="Save" disabled={!form.isDirty()} onSubmit={save}>
      <TextInput {...NAME} {...form.getInputProps("name")} />
      <NumberInput {...WEIGHT} {...form.getInputProps("weight")} />
    </FormDialog>
  );
}

export function DeleteTenant({ tenant }: { tenant: string }) {
  const showTenant = useShowTenant();
  const isGroup = levelOf(tenant) === "group";
  const remove = async () => {
    if (isGroup)
      await api.DELETE("/organizations/{organization}/groups/{group}", {
        params: { path: groupPath(tenant) },
      });
    else
      await api.DELETE("/organizations/{organization}", {
        params: { path: { organization: tenant } },
      });
    await showTenant(isGroup ? organizationOf(tenant) : undefined);
  };
  return (
    <Confirm title={`Delete ${tenant}?`} action={`Delete ${levelOf(tenant)}`} onSubmit={remove}>
      It must have no {isGroup ? "members" : "groups"}. One that has ever had credits or sessions is
      kept for the ledger, and can only be renamed.
    </Confirm>
  );
}
