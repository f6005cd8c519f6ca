import { Group, Menu, Switch, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { UserPlus } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { formatDay, lastDayBefore } from "../../components/calendar";
import {
  AddButton,
  DialogButton,
  DialogItem,
  Labelled,
  menuColumn,
  NoMatch,
} from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { SearchInput } from "../../components/fields";
import { Empty } from "../../components/states";
import { Credits, Pill } from "../../components/values";
import { formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { useFilter } from "../../shell/routes";
import { inWords } from "../access/fields";
import { SignInHelp } from "../access/invitations";
import { TransferButtons, TransferDialog } from "../credits/TransferDialog";
import { useBalances } from "../credits/wallets";
import { SelectionBar, useSelection } from "../selection";
import { administers, levelOf, useTenantPaths, within } from "../tenants";
import { RemoveUser, SetLastDay } from "./leaving";
import { NewGroup } from "./tenantDialogs";
import {
  AddExistingUser,
  DisableUser,
  EditUser,
  NewSignInLink,
  NewUser,
  RemoveMember,
  setMember,
} from "./userDialogs";

type User = Schemas["User"];

export function Members({ tenant, search }: { tenant: string; search?: string }) {
  const scope = within(tenant);
  const [removed, setRemoved] = useState(false);
  const users = useAll("/users", { query: { ...scope, search, removed } }, { keepPrevious: true });
  const balances = useBalances({ ...scope, level: "user" });
  const selection = useSelection(users.data, ({ email }) => email);
  const filter = useFilter();
  const columns: Column<User>[] = [
    selection.column(),
    { header: "User", cell: (user) => <Person user={user} /> },
    {
      header: "Role",
      from: "sm",
      width: 210,
      cell: (user) => <Role user={user} group={scope.group} />,
    },
    {
      header: "Credits",
      width: 96,
      align: "right",
      cell: ({ email }) => balances.has(email) && <Credits amount={balances.get(email)!} />,
    },
    menuColumn(
      ({ email }) => email,
      (user) => <UserItems user={user} group={scope.group} />,
    ),
  ];
  return (
    <>
      <Group justify="space-between" gap="xs">
        <SearchInput label="Search users" value={search ?? ""} onChange={filter("search")} />
        <Switch
          label="Show the removed"
          checked={removed}
          onChange={({ target }) => setRemoved(target.checked)}
        />
      </Group>
      <DataTable
        label="Users"
        rows={users}
        columns={columns}
        rowKey={({ id }) => id}
        empty={search ? <NoMatch what="user" /> : <Nobody tenant={tenant} />}
      />
      <SelectionBar selection={selection}>
        <TransferButtons
          targets={selection.chosen.map(({ email }) => email)}
          group={scope.group}
          onDone={selection.clear}
        />
      </SelectionBar>
    </>
  );
}

function Nobody({ tenant }: { tenant: string }) {
  const isGroup = levelOf(tenant) === "group";
  const hasGroup = useTenantPaths("group").some((path) => path.startsWith(`${tenant}/`));
  if (!isGroup && !hasGroup) {
    return (
      <Empty
        icon={UserPlus}
        title="No groups yet"
        action={
          <AddButton needs="manage_organization" opens={<NewGroup near={tenant} />}>
            Create the first group
          </AddButton>
        }
      >
        Every user belongs to a group, which gives them credits and limits.
      </Empty>
    );
  }
  const actions = (
    <>
      <AddButton needs="manage_group" opens={<NewUser near={tenant} />}>
        Invite someone
      </AddButton>
      {isGroup && (
        <DialogButton needs="manage_group" opens={<AddExistingUser group={tenant} />}>
          Add an existing user
        </DialogButton>
      )}
    </>
  );
  return (
    <Empty icon={UserPlus} title="No members yet" action={actions}>
      A new user gets a link to sign in with.
    </Empty>
  );
}

function Person({ user }: { user: User }) {
  return (
    <Stacked below={user.email}>
      <Labelled name={user.name || user.email}>
        {user.volumes_kept_until ? (
          <Pill tone="bad" hint={`Volumes kept until ${formatTime(user.volumes_kept_until)}`}>
            Removed
          </Pill>
        ) : (
          user.disabled && <Pill tone="bad">Disabled</Pill>
        )}
        {user.pending && <Pill tone="warn">Awaits approval</Pill>}
        {user.is_service && <Pill>Service</Pill>}
      </Labelled>
    </Stacked>
  );
}

function Role({ user, group }: { user: User; group?: string }) {
  const memberships = user.groups.filter((membership) => !group || membership.group === group);
  const ends = memberships.length === 1 && memberships[0]!.expires_at;
  const isGroupAdmin = memberships.some(({ role }) => role === "admin");
  const role =
    user.custom_role ?? inWords(user.role === "member" && isGroupAdmin ? "group_admin" : user.role);
  return (
    <Stacked below={user.groups.map((membership) => membership.group).join(", ")}>
      <Text span>{role}</Text>
      {ends && !user.removed_at && (
        <Text span c="dimmed">
          {" "}
          until {formatDay(lastDayBefore(ends))}
        </Text>
      )}
    </Stacked>
  );
}

function UserItems({ user, group }: { user: User; group?: string }) {
  const me = useMe();
  const { email } = user;
  const isAbove = me.isPlatformAdmin || (me.isOrganizationAdmin && user.role !== "platform_admin");
  const canChange = isAbove && me.can("manage_organization");
  const isInCharge = user.role === "member" && user.groups.every((it) => administers(me, it.group));
  const canRemove = (isAbove || isInCharge) && !user.removed_at && user.id !== me.id;
  const enable = useAction(
    () =>
      call(
        api.PATCH("/users/{user}", {
          params: { path: { user: user.id } },
          body: { disabled: false },
        }),
      ),
    `${email} is enabled again.`,
  );
  const memberships = user.groups.filter((membership) =>
    group ? membership.group === group : administers(me, membership.group),
  );
  return (
    <>
      <DialogItem
        needs="manage_credits"
        opens={<TransferDialog direction="allocate" targets={[email]} group={group} />}
      >
        Allocate credits
      </DialogItem>
      <DialogItem
        needs="manage_credits"
        opens={<TransferDialog direction="reclaim" targets={[email]} group={group} />}
      >
        Reclaim credits
      </DialogItem>
      <Menu.Divider />
      <Menu.Item
        renderRoot={(item) => <Link to="/admin/sessions" search={{ owner: email }} {...item} />}
      >
        Sessions
      </Menu.Item>
      <Menu.Item
        renderRoot={(item) => (
          <Link to="/admin/credits/statement" search={{ owner: email }} {...item} />
        )}
      >
        Statement
      </Menu.Item>
      <Menu.Item
        renderRoot={(item) => (
          <Link to="/admin/policies" search={{ target: email, group }} {...item} />
        )}
      >
        Policy
      </Menu.Item>
      <Menu.Divider />
      {me.can("manage_group") &&
        memberships.map((membership) => (
          <MembershipItems key={membership.group} user={user} membership={membership} />
        ))}
      {canChange && (
        <DialogItem opens={<EditUser user={user} />}>Change name, role or weight</DialogItem>
      )}
      <SignInHelp user={user} />
      {!user.disabled && !user.is_service && (
        <DialogItem needs="manage_platform" opens={<NewSignInLink user={user} />}>
          New sign-in link
        </DialogItem>
      )}
      {canChange && user.disabled && <Menu.Item onClick={() => enable.mutate()}>Enable</Menu.Item>}
      {canChange && !user.disabled && user.id !== me.id && (
        <DialogItem danger opens={<DisableUser user={user} />}>
          Disable
        </DialogItem>
      )}
      {canRemove && (
        <DialogItem needs="manage_group" danger opens={<RemoveUser user={user} />}>
          Remove user
        </DialogItem>
      )}
    </>
  );
}

function MembershipItems({ user, membership }: { user: User; membership: Schemas["Membership"] }) {
  const { group, role } = membership;
  const other = role === "admin" ? "member" : "admin";
  const words = `${other === "admin" ? "an admin" : "a plain member"} of ${group}`;
  const change = useAction(
    () => setMember(group, user.id, other),
    `${user.email} is now ${words}.`,
  );
  return (
    <>
      <Menu.Item onClick={() => change.mutate()}>Make {words}</Menu.Item>
      {!user.removed_at && (
        <DialogItem opens={<SetLastDay user={user} membership={membership} />}>
          Set last day in {group}
        </DialogItem>
      )}
      {user.groups.length > 1 && (
        <DialogItem opens={<RemoveMember user={user} group={group} />}>
          Remove from {group}
        </DialogItem>
      )}
    </>
  );
}
