import { Switch } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { CalendarClock, Grid3x3, Plus } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../../api/client";
import { usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { ButtonLink, RowLink } from "../../components/links";
import { Page, Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Credits, Pill, When } from "../../components/values";
import { useMe } from "../../shell/me";
import { ArrayState } from "./ArrayPage";
import { Outcome, timeIn } from "./SchedulePage";

const ARRAY_COLUMNS: Column<Schemas["Array"]>[] = [
  {
    header: "Array",
    cell: ({ id, name, owner, created_at }) => (
      <Stacked
        below={
          <>
            {owner} · <When at={created_at} />
          </>
        }
      >
        <RowLink to="/arrays/$array" params={{ array: id }}>
          {name}
        </RowLink>
      </Stacked>
    ),
  },
  {
    header: "State",
    cell: (array) => (
      <Stacked below={array.message}>
        <ArrayState array={array} />
      </Stacked>
    ),
  },
  {
    header: "Cost",
    from: "md",
    width: 110,
    align: "right",
    cell: ({ cost }) => <Credits amount={cost} />,
  },
];

const SCHEDULE_COLUMNS: Column<Schemas["Schedule"]>[] = [
  {
    header: "Schedule",
    cell: ({ id, name, owner, description }) => (
      <Stacked below={`${owner} · ${description}`}>
        <RowLink to="/schedules/$schedule" params={{ schedule: id }}>
          {name}
        </RowLink>
      </Stacked>
    ),
  },
  {
    header: "Next",
    from: "sm",
    width: 240,
    cell: ({ next_times: [next], time_zone }) =>
      next ? <Stacked below={time_zone}>{timeIn(time_zone, next)}</Stacked> : <Pill>Paused</Pill>,
  },
  { header: "Last", width: 130, cell: ({ last }) => last && <Outcome firing={last} /> },
];

export function BatchPage() {
  const navigate = useNavigate();
  const [all_users, setAllUsers] = useState(false);
  const actions = (
    <>
      {useMe().isAdmin && (
        <Switch
          label="Everyone's"
          checked={all_users}
          onChange={({ target }) => setAllUsers(target.checked)}
        />
      )}
      <ButtonLink to="/sessions/new" search={{ kind: "job" }} leftSection={<Plus size={16} />}>
        New job
      </ButtonLink>
    </>
  );
  return (
    <Page title="Batch" description="Jobs at set times, and many at once." actions={actions}>
      <Section title="Schedules">
        <DataTable
          label="Schedules"
          rows={usePages("/schedules", { query: { all_users } })}
          columns={SCHEDULE_COLUMNS}
          rowKey={({ id }) => id}
          rowHeight={60}
          onOpen={({ id }) => navigate({ to: "/schedules/$schedule", params: { schedule: id } })}
          empty={
            <Empty icon={CalendarClock} title="No schedules">
              Make a new job, and let it run on a schedule.
            </Empty>
          }
        />
      </Section>
      <Section title="Arrays">
        <DataTable
          label="Arrays"
          rows={usePages("/arrays", { query: { all_users, ended: true } })}
          columns={ARRAY_COLUMNS}
          rowKey={({ id }) => id}
          rowHeight={60}
          onOpen={({ id }) => navigate({ to: "/arrays/$array", params: { array: id } })}
          empty={
            <Empty icon={Grid3x3} title="No arrays">
              An array runs one command for each of many indexes, a few at a time.
            </Empty>
          }
        />
      </Section>
    </Page>
  );
}
