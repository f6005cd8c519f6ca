import { Box, Code, SimpleGrid } from "@mantine/core";
import { useAll } from "../../api/queries";
import { Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { Credits, Facts, Meter, Stat, Stats, When } from "../../components/values";
import { formatCredits } from "../../format/credits";
import {
  capitalised,
  formatCpu,
  formatDuration,
  formatPercent,
  formatSize,
  formatTime,
  plural,
} from "../../format/quantities";
import { parentOf } from "../jobs/parents";
import { describeCards, describeCommand, describeHost, isSlice, type Session } from "./describe";
import { Members } from "./Members";
import classes from "./sessions.module.css";

const ENFORCEMENT: Record<string, string> = {
  hami: "Enforced by HAMi",
  mps: "Enforced by MPS",
  none: "Not enforced",
};
const SHOWN_EVENTS = 200;

export function Overview({ session }: { session: Session }) {
  const idle = session.usage?.idle_seconds ?? 0;
  return (
    <>
      <Stats>
        <Stat label="Cost so far" note={`credits, at ${formatCredits(session.price_per_hour)}/h`}>
          <Credits amount={session.cost} />
        </Stat>
        <Stat
          label="Running time"
          note={
            idle >= 60
              ? `idle for ${formatDuration(idle)}`
              : session.runs
                ? `in ${plural(session.runs, "run")}`
                : "it has not run yet"
          }
        >
          {formatDuration(session.running_seconds)}
        </Stat>
        {session.state === "running" && <Use session={session} />}
      </Stats>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing={20} style={{ alignItems: "start" }}>
        <Section title="Details">
          <Surface>
            <Details session={session} />
          </Surface>
        </Section>
        <Section title="Events">
          <Surface>
            <Events session={session} />
          </Surface>
        </Section>
      </SimpleGrid>
      <Members session={session} />
    </>
  );
}

function Use({ session }: { session: Session }) {
  const { usage, gpus, members } = session;
  return (
    <>
      {gpus > 0 && (
        <>
          <Gauge
            label="Card use"
            value={usage?.card_percent && Math.round(usage.card_percent)}
            max={session.cores_percent * gpus * members}
            format={formatPercent}
          />
          <Gauge
            label="VRAM"
            value={usage?.vram_mib}
            max={session.vram_mib * gpus * members}
            format={formatSize}
          />
        </>
      )}
      <Gauge
        label="CPU"
        value={usage?.cpu_milli}
        max={session.cpu_milli * members}
        format={formatCpu}
      />
      <Gauge
        label="Memory"
        value={usage?.memory_mib}
        max={session.memory_mib * members}
        format={formatSize}
      />
    </>
  );
}

interface GaugeProps {
  label: string;
  value: number | null | undefined;
  max: number;
  format: (value: number) => string;
}

function Gauge({ label, value, max, format }: GaugeProps) {
  if (value === null || value === undefined) {
    return (
      <Stat label={label} note="not measured">
        –
      </Stat>
    );
  }
  const note = (
    <>
      of {format(max)}
      <Box mt={6}>
        <Meter label={label} value={value} max={max} />
      </Box>
    </>
  );
  return (
    <Stat label={label} note={note}>
      {format(value)}
    </Stat>
  );
}

function Details({ session }: { session: Session }) {
  const enforcement = ENFORCEMENT[session.enforcement ?? ""] ?? session.enforcement;
  return (
    <Facts
      items={{
        "Exit code": session.exit_code,
        Preset: session.preset,
        Cards:
          describeCards(session) +
          (isSlice(session) ? `, ${formatPercent(session.cores_percent)} of its cores` : ""),
        Slice: isSlice(session) && enforcement,
        Host: describeHost(session),
        Image: session.image,
        Volumes: session.volumes.join(", "),
        Place: [session.cluster, session.node].filter(Boolean).join(" / "),
        Folder: session.workdir,
        Retries: session.retries > 0 && `${session.failed_tries} of ${session.retries} used`,
        "Made by": parentOf(session),
        Owner: session.owner,
        Group: session.group,
        Workspace: session.workspace,
        Priority: session.priority || null,
        "Longest run": session.max_runtime_seconds && formatDuration(session.max_runtime_seconds),
        Created: formatTime(session.created_at),
        Ended: session.ended_at && formatTime(session.ended_at),
        Id: <Code>{session.id}</Code>,
        Command: session.command && (
          <Code style={{ whiteSpace: "pre-wrap" }}>{describeCommand(session.command)}</Code>
        ),
      }}
    />
  );
}

function Events({ session }: { session: Session }) {
  const events = useAll("/sessions/{session}/events", { path: { session: session.id } });
  return (
    <Loaded query={events}>
      {(all) => (
        <ol className={classes.events}>
          {all
            .slice(-SHOWN_EVENTS)
            .reverse()
            .map(({ id, kind, at, message }) => (
              <li
                key={id}
                data-tone={kind === "warning" ? "warn" : kind === "running" ? "good" : "plain"}
              >
                <b>{capitalised(kind)}</b>
                <When at={at} />
                {message !== `${capitalised(kind)}.` && <p>{message}</p>}
              </li>
            ))}
          {all.length > SHOWN_EVENTS && (
            <li data-tone="plain">{plural(all.length - SHOWN_EVENTS, "earlier event")}</li>
          )}
        </ol>
      )}
    </Loaded>
  );
}
