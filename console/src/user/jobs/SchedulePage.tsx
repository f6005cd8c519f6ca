import { Button, Code } from "@mantine/core";
import { useInterval, useSetState } from "@mantine/hooks";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { CalendarClock } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { refreshEverything, useAction, useGet, usePages } from "../../api/queries";
import { type Column, DataTable } from "../../components/DataTable";
import { Confirm, FormDialog, useDialog } from "../../components/dialogs";
import { ParentLink, TextLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Empty, Loaded } from "../../components/states";
import { Facts, Pill, StateBadge } from "../../components/values";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { describeCommand, stateLook } from "../sessions/describe";
import { MISSED, OVERLAP, type Timing, TimingFields } from "./TimingFields";

type Schedule = Schemas["Schedule"];
type Firing = Schemas["Firing"];

const route = getRouteApi("/signed-in/schedules/$schedule");

// A time that is skipped changes no session, so the event stream says nothing of it.
const REFRESH_MS = 30_000;

export function timeIn(timeZone: string, at: string) {
  return new Date(at).toLocaleString([], { timeZone, dateStyle: "medium", timeStyle: "short" });
}

export function Outcome({ firing }: { firing: Firing }) {
  const { session_state: state, session_reason: reason, outcome } = firing;
  if (state) return <StateBadge {...stateLook({ state, reason })} />;
  return <Pill tone={outcome === "refused" ? "bad" : "warn"}>{capitalised(outcome)}</Pill>;
}

export function SchedulePage() {
  const path = route.useParams();
  const firings = usePages("/schedules/{schedule}/firings", { path });
  useInterval(refreshEverything, REFRESH_MS, { autoInvoke: true });
  return (
    <Loaded query={useGet("/schedules/{schedule}", { path })}>
      {(schedule) => (
        <Page
          title={schedule.name}
          parent={<ParentLink to="/batch">Batch</ParentLink>}
          badges={schedule.paused && <Pill>Paused</Pill>}
          description={`${schedule.description}, in ${schedule.time_zone}`}
          actions={<Actions schedule={schedule} />}
        >
          <Surface>
            <Facts
              items={{
                Next: schedule.next_times.map((at) => timeIn(schedule.time_zone, at)).join(" · "),
                Cron: <Code>{schedule.cron}</Code>,
                Command: <Code>{describeCommand(schedule.command)}</Code>,
                "If one still runs": OVERLAP[schedule.overlap] ?? schedule.overlap,
                "After an outage": MISSED[schedule.missed] ?? schedule.missed,
                Owner: `${schedule.owner} in ${schedule.group}`,
              }}
            />
          </Surface>
          <Section title="History">
            <DataTable
              label="History"
              rows={firings}
              columns={columnsIn(schedule.time_zone)}
              rowKey={({ number }) => number}
              empty={<Empty icon={CalendarClock} tone="plain" title="Its time has not come yet" />}
            />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}

function columnsIn(zone: string): Column<Firing>[] {
  return [
    { header: "Time", width: 200, cell: (it) => timeIn(zone, it.due_at ?? it.fired_at) },
    { header: "Outcome", width: 130, cell: (firing) => <Outcome firing={firing} /> },
    {
      header: "Job",
      cell: ({ session_id: session, session_name, message }) =>
        session ? (
          <TextLink to="/sessions/$session" params={{ session }}>
            {session_name}
          </TextLink>
        ) : (
          <span title={message}>{message}</span>
        ),
    },
  ];
}

function update({ id }: Schedule, body: Schemas["ScheduleUpdate"]) {
  return call(api.PATCH("/schedules/{schedule}", { params: { path: { schedule: id } }, body }));
}

function Actions({ schedule }: { schedule: Schedule }) {
  const [show, navigate] = [useDialog(), useNavigate()];
  const isMine = useMe().email === schedule.owner;
  const params = { path: { schedule: schedule.id } };
  const toggle = useAction(() => update(schedule, { paused: !schedule.paused }));
  const run = useAction(() => call(api.POST("/schedules/{schedule}/firings", { params })));
  const remove = async () => {
    await call(api.DELETE("/schedules/{schedule}", { params }));
    await navigate({ to: "/batch" });
  };
  const confirm = (
    <Confirm title={`Delete ${schedule.name}?`} action="Delete schedule" onSubmit={remove}>
      The jobs that it has started carry on.
    </Confirm>
  );
  return (
    <>
      <Button variant="default" onClick={() => show(confirm)}>
        Delete
      </Button>
      {(isMine || !schedule.paused) && (
        <Button variant="default" loading={toggle.isPending} onClick={() => toggle.mutate()}>
          {schedule.paused ? "Resume" : "Pause"}
        </Button>
      )}
      {isMine && (
        <>
          <Button variant="default" onClick={() => show(<TimingDialog schedule={schedule} />)}>
            Change times
          </Button>
          <Button loading={run.isPending} onClick={() => run.mutate()}>
            Run now
          </Button>
        </>
      )}
    </>
  );
}

function TimingDialog({ schedule }: { schedule: Schedule }) {
  const { cron, time_zone, overlap, missed } = schedule;
  const [timing, change] = useSetState({ cron, time_zone, overlap, missed } as Timing);
  return (
    <FormDialog
      title="Change times"
      action="Save"
      size="lg"
      onSubmit={() => update(schedule, timing)}
    >
      <TimingFields timing={timing} change={change} />
    </FormDialog>
  );
}
