import { NativeSelect, Text } from "@mantine/core";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import type { Schemas } from "../../api/client";
import { useGet } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Section } from "../../components/Page";
import { formatLimit, limitLabel } from "../../format/limits";
import { useMe } from "../../shell/me";

type Setting = Schemas["Setting"];

const route = getRouteApi("/signed-in/account/limits");

export function Limits() {
  const me = useMe();
  const { group } = route.useSearch();
  const navigate = useNavigate();
  const { data, error, refetch } = useGet("/policy/effective", { query: { group } });
  const origin = ({ source }: Setting) =>
    ({ default: "Default", global: "Global policy", [me.email]: "Your own policy" })[source] ??
    source;
  const columns: Column<Setting>[] = [
    {
      header: "Limit",
      cell: ({ field }) => (
        <Text style={{ whiteSpace: "normal" }} lh={1.3}>
          {limitLabel(field)}
        </Text>
      ),
    },
    { header: "Value", cell: (setting) => <Value setting={setting} /> },
    {
      header: "Comes from",
      cell: (setting) => (
        <Stacked
          below={
            setting.set_by &&
            `set by an admin of ${setting.set_by === "platform" ? "the platform" : setting.set_by}`
          }
        >
          {origin(setting)}
        </Stacked>
      ),
    },
  ];
  const groups = me.groups.length > 1 && (
    <NativeSelect
      aria-label="Group"
      data={me.groups.map((membership) => membership.group)}
      value={group ?? data?.group ?? ""}
      onChange={({ target }) =>
        navigate({ to: "/account/limits", search: { group: target.value } })
      }
    />
  );
  return (
    <Section
      title="Your limits"
      description="Each comes from the nearest level that sets it: you, your group, your organization or everyone."
      actions={groups}
    >
      <DataTable
        label="Limits"
        rows={{ data: data?.settings, error, refetch }}
        columns={columns}
        rowKey={({ field, source }) => `${field} ${source}`}
        rowHeight={44}
        empty={null}
      />
    </Section>
  );
}

function Value({ setting: { field, value, clamped_from, source } }: { setting: Setting }) {
  return (
    <Stacked below={clamped_from !== null && `lowered from ${formatLimit(field, clamped_from)}`}>
      <Text span fw={source === "default" ? undefined : 600}>
        {formatLimit(field, value)}
      </Text>
    </Stacked>
  );
}
