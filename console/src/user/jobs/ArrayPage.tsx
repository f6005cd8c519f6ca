import { Button, Code } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { Hourglass } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useGet, usePages } from "../../api/queries";
import { Confirm, useDialog } from "../../components/dialogs";
import { ParentLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Empty, Loaded } from "../../components/states";
import { Copyable, Credits, Facts, Stat, StateBadge, Stats } from "../../components/values";
import { formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { describeCommand } from "../sessions/describe";
import { SessionTable } from "../sessions/SessionTable";

const route = getRouteApi("/signed-in/arrays/$array");

// Each looks like the state of a session that is nearest to it.
const LOOKS: Record<string, { state: string; label: string }> = {
  waiting: { state: "queued", label: "Waiting" },
  stopping: { state: "terminating", label: "Stopping" },
  completed: { state: "terminated", label: "Finished" },
};

export function ArrayState({ array: { state } }: { array: Schemas["Array"] }) {
  return <StateBadge {...(LOOKS[state] ?? { state })} />;
}

export function ArrayPage() {
  const [show, me, path] = [useDialog(), useMe(), route.useParams()];
  const jobs = usePages("/arrays/{array}/jobs", { path });
  const resume = useAction(() => call(api.POST("/arrays/{array}/resume", { params: { path } })));
  const hasPaused = jobs.data?.some(({ state }) => state === "paused");
  const stop = (name: string) =>
    show(
      <Confirm
        title={`Stop ${name}?`}
        action="Stop all its jobs"
        onSubmit={() => call(api.POST("/arrays/{array}/stop", { params: { path } }))}
      >
        Its unfinished jobs are stopped, and the rest never start.
      </Confirm>,
    );
  return (
    <Loaded query={useGet("/arrays/{array}", { path })}>
      {(array) => (
        <Page
          title={array.name}
          parent={<ParentLink to="/batch">Batch</ParentLink>}
          badges={<ArrayState array={array} />}
          description={array.message}
          actions={
            !array.ended_at && (
              <>
                {hasPaused && array.owner === me.email && (
                  <Button loading={resume.isPending} onClick={() => resume.mutate()}>
                    Resume paused jobs
                  </Button>
                )}
                <Button variant="default" onClick={() => stop(array.name)}>
                  Stop array
                </Button>
              </>
            )
          }
        >
          <Stats>
            <Stat label="Succeeded" note={`of ${array.total}`}>
              {array.succeeded}
            </Stat>
            <Stat label="Failed or stopped">{array.failed}</Stat>
            <Stat label="Unfinished" note={`at most ${array.parallel} at once`}>
              {array.unfinished}
            </Stat>
            <Stat label="Not started">{array.not_started}</Stat>
            <Stat label="Cost" note="credits, for runs that have ended">
              <Credits amount={array.cost} />
            </Stat>
          </Stats>
          <Surface>
            <Facts
              items={{
                Command: <Code>{describeCommand(array.command)}</Code>,
                Indexes: array.indexes,
                "Failed indexes": array.failed_indexes && <Copyable value={array.failed_indexes} />,
                Owner: `${array.owner} in ${array.group}`,
                Created: formatTime(array.created_at),
              }}
            />
          </Surface>
          <Section title="Jobs">
            <SessionTable
              rows={jobs}
              showOwner={array.owner !== me.email}
              empty={<Empty icon={Hourglass} tone="plain" title="It has made no job" />}
            />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
