import { getRouteApi } from "@tanstack/react-router";
import { Moon } from "lucide-react";
import type { Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { RowLink } from "../components/links";
import { Page, Section } from "../components/Page";
import { Empty, Loaded } from "../components/states";
import { Credits, Stat, Stats } from "../components/values";
import { formatDuration, plural } from "../format/quantities";
import { formatValue } from "../format/units";
import { useFilter } from "../shell/routes";
import { PeriodPicker, PERIODS } from "./Board";

type Tenant = Schemas["TenantIdleness"];
type Figure = Exclude<keyof Tenant, "group" | "saved">;

const route = getRouteApi("/signed-in/admin/idle-cards");

function figure(header: string, field: Figure, from?: "sm" | "md"): Column<Tenant> {
  return { header, from, width: 104, align: "right", cell: (row) => formatValue(row[field]) };
}

const TENANTS: Column<Tenant>[] = [
  {
    header: "Group",
    cell: ({ group }) => (
      <RowLink to="/dashboards/$dashboard" params={{ dashboard: "tenant" }} search={{ of: group }}>
        {group}
      </RowLink>
    ),
  },
  figure("Idle now", "cards_idle"),
  figure("Hours held", "held_card_hours", "sm"),
  figure("Hours used", "used_card_hours", "md"),
  figure("Hours idle", "idle_card_hours"),
  figure("Pauses", "reaped", "md"),
  figure("Given back", "returned_card_hours", "sm"),
];

const SESSIONS: Column<Schemas["IdleSession"]>[] = [
  {
    header: "Session",
    cell: ({ id, name, owner, group }) => (
      <Stacked below={`${owner} · ${group}`}>
        <RowLink to="/sessions/$session" params={{ session: id }}>
          {name}
        </RowLink>
      </Stacked>
    ),
  },
  { header: "Cards", width: 80, align: "right", cell: ({ cards }) => formatValue(cards) },
  { header: "Idle for", width: 104, align: "right", cell: (s) => formatDuration(s.idle_seconds) },
  {
    header: "An hour",
    from: "sm",
    width: 104,
    align: "right",
    cell: (session) => <Credits amount={session.price_per_hour} />,
  },
];

export function IdlePage() {
  const { last = "7d" } = route.useSearch();
  const query = useGet(
    "/idle-cards",
    { query: { last_seconds: PERIODS[last] } },
    { keepPrevious: true },
  );
  const setFilter = useFilter();
  return (
    <Page
      title="Idle cards"
      description="Cards are idle once their session has done no work on them for five minutes."
      actions={
        <PeriodPicker
          among={["24h", "7d", "30d", "1y"]}
          value={last}
          onChange={setFilter("last")}
        />
      }
    >
      <Loaded query={query}>{(report) => <Report {...report} />}</Loaded>
    </Page>
  );
}

function Report({ groups, sessions }: Schemas["IdleReport"]) {
  const total = (field: Figure) => groups.reduce((sum, row) => sum + (row[field] ?? 0), 0);
  const measured = (field: Figure) =>
    formatValue(groups.every((row) => row[field] === null) ? null : total(field));
  return (
    <>
      <Stats>
        <Stat label="Idle now" note={`of ${formatValue(total("cards_held"))} cards held`}>
          {formatValue(total("cards_idle"))}
        </Stat>
        <Stat label="Card-hours used" note={`of ${formatValue(total("held_card_hours"))} held`}>
          {measured("used_card_hours")}
        </Stat>
        <Stat label="Card-hours idle" note="held with no work">
          {measured("idle_card_hours")}
        </Stat>
        <Stat label="Card-hours given back" note={`by ${plural(total("reaped"), "idle pause")}`}>
          {formatValue(total("returned_card_hours"))}
        </Stat>
      </Stats>
      <Section
        title="By group"
        description="In card-hours. What is given back is what a paused session would have held until it was resumed or stopped."
      >
        <DataTable
          label="Groups"
          rows={groups}
          columns={TENANTS}
          rowKey={({ group }) => group}
          empty={<Empty icon={Moon} tone="plain" title="No cards were held in this period" />}
        />
      </Section>
      <Section title="Idle now">
        <DataTable
          label="Idle sessions"
          rows={sessions}
          columns={SESSIONS}
          rowKey={({ id }) => id}
          empty={<Empty icon={Moon} tone="plain" title="No session's cards are idle" />}
        />
      </Section>
    </>
  );
}
