import { Autocomplete, Checkbox, NativeSelect, NumberInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import type { ComponentProps } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useGet } from "../../api/queries";
import { Confirm, FormDialog, ShownOnce, useDialog } from "../../components/dialogs";
import { CreditsInput, changesOf } from "../../components/fields";
import { useMe } from "../../shell/me";
import { RoleSelect } from "../access/fields";
import { groupPath, organizationOf, useTenantPaths } from "../tenants";
import { WEIGHT } from "./tenantDialogs";

type User = Schemas["User"];

const ADMIN = {
  label: "Admin of the group",
  description: "Adds members, gives them credits and limits, and can stop their sessions.",
};

export function setMember(group: string, user: string, role: "member" | "admin") {
  const path = { ...groupPath(group), user };
  return call(
    api.PUT("/organizations/{organization}/groups/{group}/members/{user}", {
      params: { path },
      body: { role },
    }),
  );
}

function updateUser(user: User, body: Schemas["UserUpdate"]) {
  return call(api.PATCH("/users/{user}", { params: { path: { user: user.id } }, body }));
}

function SignInLink({ user }: { user: Schemas["InvitedUser"] }) {
  return (
    <ShownOnce title={`Sign-in link for ${user.email}`} value={user.sign_in_link}>
      {user.mailed
        ? "They have been mailed a link. If it does not arrive, pass on this one."
        : "Send it to them yourself."}{" "}
      It works once, within seven days, and is not shown again.
    </ShownOnce>
  );
}

export function NewUser({ near }: { near: string }) {
  const me = useMe();
  const show = useDialog();
  const groups = useTenantPaths("group");
  const form = useForm({
    initialValues: { email: "", name: "", group: "", credits: "", isAdmin: false },
  });
  const { email, name, credits, isAdmin } = form.values;
  const nearest =
    groups.find((path) => path === near) ??
    groups.find((path) => organizationOf(path) === near) ??
    groups.find((path) => path === me.groups[0]?.group);
  const group = form.values.group || nearest || groups[0] || "";
  const giver = me.isPlatformAdmin
    ? "Newly issued by the platform."
    : `Taken from ${me.isOrganizationAdmin ? me.organization : group}.`;
  const create = async () => {
    const body = {
      email,
      group,
      name: name || null,
      credits: credits || null,
      role: isAdmin ? "admin" : "member",
    } as const;
    show(<SignInLink user={await call(api.POST("/users", { body }))} />);
  };
  return (
    <FormDialog title="New user" action="Create user" onSubmit={create}>
      <TextInput
        label="E-mail"
        inputMode="email"
        required
        autoComplete="off"
        autoCapitalize="off"
        data-autofocus
        {...form.getInputProps("email")}
      />
      <TextInput
        label="Name"
        autoComplete="off"
        placeholder={email.split("@")[0]}
        {...form.getInputProps("name")}
      />
      <NativeSelect label="Group" data={groups} {...form.getInputProps("group")} value={group} />
      <CreditsInput
        label="Credits to start with"
        description={giver}
        placeholder="0"
        {...form.getInputProps("credits")}
        value={credits}
      />
      <Checkbox {...ADMIN} {...form.getInputProps("isAdmin", { type: "checkbox" })} />
    </FormDialog>
  );
}

/** A field for an address, which suggests the users whom the admin can see. */
export function UserInput({
  organization,
  ...field
}: ComponentProps<typeof Autocomplete> & { organization?: string }) {
  const [search] = useDebouncedValue(field.value?.trim(), 200);
  const users = useGet(
    "/users",
    { query: { organization, search, limit: 8 } },
    { enabled: !!search, keepPrevious: true },
  );
  const suggestions = search ? users.data?.items.map(({ email }) => email) : [];
  return (
    <Autocomplete
      inputMode="email"
      autoCapitalize="off"
      maxLength={254}
      data={suggestions}
      filter={({ options }) => options}
      {...field}
    />
  );
}

export function AddExistingUser({ group }: { group: string }) {
  const form = useForm({ initialValues: { email: "", isAdmin: false } });
  const add = () =>
    setMember(group, form.values.email.trim(), form.values.isAdmin ? "admin" : "member");
  return (
    <FormDialog title={`Add a user to ${group}`} action="Add to group" onSubmit={add}>
      <UserInput
        label="E-mail"
        description={`Anyone in ${organizationOf(group)}. They stay in their other groups.`}
        organization={organizationOf(group)}
        required
        data-autofocus
        {...form.getInputProps("email")}
      />
      <Checkbox {...ADMIN} {...form.getInputProps("isAdmin", { type: "checkbox" })} />
    </FormDialog>
  );
}

export function RemoveMember({ user, group }: { user: User; group: string }) {
  const path = { ...groupPath(group), user: user.id };
  const remove = () =>
    api.DELETE("/organizations/{organization}/groups/{group}/members/{user}", { params: { path } });
  return (
    <Confirm
      title={`Remove ${user.email} from ${group}?`}
      action="Remove from group"
      onSubmit={remove}
    >
      They keep their wallet and their other groups, but can no longer run sessions in this one.
    </Confirm>
  );
}

export function EditUser({ user }: { user: User }) {
  const before = {
    name: user.name,
    role: user.custom_role ?? user.role,
    weight: user.weight,
  };
  const form = useForm({ initialValues: before });
  return (
    <FormDialog
      title={`Change ${user.email}`}
      action="Save"
      disabled={!form.isDirty()}
      onSubmit={() => updateUser(user, changesOf(before, form.values))}
    >
      <TextInput
        label="Name"
        required
        autoComplete="off"
        data-autofocus
        {...form.getInputProps("name")}
      />
      <RoleSelect label="Role" organization={user.organization} {...form.getInputProps("role")} />
      <NumberInput {...WEIGHT} {...form.getInputProps("weight")} />
    </FormDialog>
  );
}

export function DisableUser({ user }: { user: User }) {
  return (
    <Confirm
      title={`Disable ${user.email}?`}
      action="Disable user"
      onSubmit={() => updateUser(user, { disabled: true })}
    >
      Their sessions are paused and they cannot sign in. Their files and credits are kept, and you
      can enable them again.
    </Confirm>
  );
}

export function NewSignInLink({ user }: { user: User }) {
  const show = useDialog();
  const make = async () =>
    show(
      <SignInLink
        user={await call(
          api.POST("/users/{user}/sign-in-link", { params: { path: { user: user.id } } }),
        )}
      />,
    );
  return (
    <Confirm
      title={`New sign-in link for ${user.email}?`}
      action="Make link"
      danger={false}
      onSubmit={make}
    >
      Whoever opens it is signed in as them and can set their password. This is how to replace a
      forgotten one.
    </Confirm>
  );
}
