import { NativeSelect, Stack, Text } from "@mantine/core";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { useAll, useGet } from "../../api/queries";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { TextLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { Pill } from "../../components/values";
import { formatLimit, limitLabel } from "../../format/limits";
import { useMe } from "../../shell/me";
import { useFilter } from "../../shell/routes";
import { TargetPicker } from "../TargetPicker";
import { administers, GLOBAL, homeOf, levelOf } from "../tenants";
import { TenantTree } from "../TenantTree";
import { LimitDialog } from "./LimitDialog";
import { adminOf, isEditable, isTotal, type Setting, TOTALS, titleOf } from "./settings";

const route = getRouteApi("/signed-in/admin/policies");

export function PoliciesPage() {
  const me = useMe();
  const navigate = useNavigate();
  const { target = homeOf(me), group } = route.useSearch();
  const policies = useAll("/policies").data ?? [];
  const counts = new Map(
    policies.map(({ target, settings }) => [
      target,
      new Set(settings.map(({ field }) => field)).size,
    ]),
  );
  const users = [...new Set([...counts.keys(), target])]
    .filter((one) => levelOf(one) === "user")
    .sort();
  return (
    <Page
      title="Policies"
      description="Each limit comes from the nearest level that sets it."
      actions={
        <TargetPicker
          key={target}
          label="Find a user or group"
          value={null}
          onChange={(target) => navigate({ to: "/admin/policies", search: { target } })}
        />
      }
    >
      <TenantTree
        to="/admin/policies"
        current={target}
        users={users}
        note={(one) => counts.has(one) && `${counts.get(one)} set`}
      >
        <Policy target={target} group={group} />
      </TenantTree>
    </Page>
  );
}

function Policy({ target, group }: { target: string; group?: string }) {
  const effective = useGet("/policy/effective", { query: { target, group } });
  if (!effective.data)
    return (
      <Surface p={0}>
        <Loaded query={effective}>{() => null}</Loaded>
      </Surface>
    );
  const { settings, target: name, group: team } = effective.data;
  const level = levelOf(name);
  const hasMembers = level === "organization" || level === "group";
  const totals = settings.filter(({ field }) => isTotal(field));
  const unset = (field: string): Setting[] =>
    hasMembers && !totals.some((total) => total.field === field && total.source === name)
      ? [{ field, value: "unlimited", source: "default", set_by: null, clamped_from: null }]
      : [];
  const caps = TOTALS.flatMap((field) => [
    ...unset(field),
    ...totals.filter((total) => total.field === field),
  ]);
  const limits = settings.filter(
    ({ field }) => !isTotal(field) && !(field === "node_pools" && name === GLOBAL),
  );
  return (
    <Stack gap="lg">
      <Section
        title={titleOf(name)}
        description={
          level === "user"
            ? `Limits on their sessions in ${team}.`
            : "Limits on each user, one by one."
        }
        actions={level === "user" && team && <GroupChoice user={name} group={team} />}
      >
        <Limits label="Limits on each user" settings={limits} target={name} group={team} />
      </Section>
      {caps.length > 0 && (
        <Section
          title="Caps on the sum"
          description={
            hasMembers
              ? `What all of ${name} may use together. Caps above it apply as well.`
              : "Shared with the other members."
          }
        >
          <Limits label="Caps on the sum" settings={caps} target={name} group={team} />
        </Section>
      )}
    </Stack>
  );
}

function GroupChoice({ user, group }: { user: string; group: string }) {
  const me = useMe();
  const choose = useFilter()("group");
  const groups =
    useGet("/users/{user}", { path: { user } })
      .data?.groups.map((one) => one.group)
      .filter((path) => administers(me, path)) ?? [];
  return (
    groups.length > 1 && (
      <NativeSelect
        aria-label="Group"
        data={groups}
        value={group}
        onChange={({ target }) => choose(target.value)}
      />
    )
  );
}

interface LimitsProps {
  label: string;
  settings: Setting[];
  target: string;
  group: string | null;
}

function Limits({ label, settings, target, group }: LimitsProps) {
  const me = useMe();
  const show = useDialog();
  const canEdit = (setting: Setting) =>
    me.can("manage_policies") && administers(me, target) && isEditable(setting, target);
  const edit = (setting: Setting) =>
    canEdit(setting) && show(<LimitDialog target={target} group={group} setting={setting} />);
  const columns: Column<Setting>[] = [
    {
      header: "Limit",
      cell: (setting) => (
        <Stacked below={<Source setting={setting} target={target} />}>
          {limitLabel(setting.field)}
        </Stacked>
      ),
    },
    {
      header: "Set by",
      from: "sm",
      width: 170,
      cell: ({ set_by }) => (
        <Text c="dimmed" truncate>
          {set_by && adminOf(set_by)}
        </Text>
      ),
    },
    {
      header: "Value",
      width: 116,
      align: "right",
      cell: (setting) => <Value setting={setting} isOwn={setting.source === target} />,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 72,
      cell: (setting) =>
        canEdit(setting) && (
          <RowButton
            aria-label={`Edit: ${limitLabel(setting.field)}`}
            onClick={() => edit(setting)}
          >
            Edit
          </RowButton>
        ),
    },
  ];
  return (
    <DataTable
      label={label}
      rows={settings}
      columns={columns}
      rowKey={({ field, source, set_by }) => `${field} ${source} ${set_by}`}
      empty={null}
    />
  );
}

function Source({ setting: { source, field }, target }: { setting: Setting; target: string }) {
  const me = useMe();
  if (source === target) return <Pill tone="accent">Set here</Pill>;
  if (source === "default") return isTotal(field) ? "No cap here" : "Default";
  const name = source === GLOBAL ? "everyone" : source;
  return (
    <>
      {isTotal(field) ? "On all of " : "From "}
      {administers(me, source) && !source.startsWith("plan ") ? (
        <TextLink to="/admin/policies" search={{ target: source }} underline="always">
          {name}
        </TextLink>
      ) : (
        name
      )}
    </>
  );
}

function Value({
  setting: { field, value, clamped_from },
  isOwn,
}: {
  setting: Setting;
  isOwn: boolean;
}) {
  const isLowered = clamped_from !== null && clamped_from !== undefined;
  return (
    <Stacked below={isLowered && `asked ${formatLimit(field, clamped_from)}`}>
      <Text
        span
        fw={isOwn ? 600 : undefined}
        c={isOwn ? undefined : "dimmed"}
        title={formatLimit(field, value)}
      >
        {formatLimit(field, value)}
      </Text>
    </Stacked>
  );
}
