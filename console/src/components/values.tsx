/** Small pieces that show one value. */

import { ActionIcon, Text, Tooltip } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import { Fragment, type ReactNode, useRef, useState, useSyncExternalStore } from "react";
import { exactCredits, formatCredits } from "../format/credits";
import { capitalised, formatRelative, formatTime } from "../format/quantities";
import classes from "./components.module.css";
import { Surface } from "./Page";

export type Tone = "plain" | "accent" | "good" | "warn" | "bad";

interface PillProps {
  tone?: Tone;
  hint?: string;
  children: ReactNode;
}

export function Pill({ tone = "plain", hint, children }: PillProps) {
  const pill = (
    <span className={classes.pill} data-tone={tone} tabIndex={hint ? 0 : undefined}>
      {children}
    </span>
  );
  return hint ? <Tooltip label={hint}>{pill}</Tooltip> : pill;
}

const STATE_TONES: Record<string, Tone> = {
  running: "good",
  ready: "good",
  starting: "accent",
  pending: "accent",
  queued: "warn",
  cordoned: "warn",
  draining: "warn",
  failed: "bad",
  unhealthy: "bad",
  unreachable: "bad",
};
const MOVING = ["starting", "pending", "pausing", "terminating", "draining"];

/** The state of a session, volume, node or cluster. */
export function StateBadge({ state, label }: { state: string; label?: string }) {
  return (
    <span
      className={classes.pill}
      data-tone={STATE_TONES[state] ?? "plain"}
      data-dot={MOVING.includes(state) ? "moving" : "still"}
    >
      {label ?? capitalised(state)}
    </span>
  );
}

export function Simulated() {
  return <Pill hint="No real GPU is behind this card. Its use is the CPU's.">Simulated</Pill>;
}

export function NotEnforced() {
  return (
    <Pill
      tone="warn"
      hint="The slice is booked, but nothing stops a program from using more of the card."
    >
      Slice not enforced
    </Pill>
  );
}

export function Credits({ amount, exact }: { amount: string; exact?: boolean }) {
  return (
    <span className="figure" title={`${exactCredits(amount)} credits`}>
      {exact ? exactCredits(amount) : formatCredits(amount)}
    </span>
  );
}

const TICK_MS = 15_000;

function everyTick(listener: () => void) {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** `5m ago`, kept up to date, with the full time on hover. */
export function When({ at }: { at: string | number }) {
  const text = useSyncExternalStore(everyTick, () => formatRelative(at, Date.now()));
  return (
    <time dateTime={new Date(at).toISOString()} title={formatTime(at)}>
      {text}
    </time>
  );
}

export function Meter({ label, value, max }: { label: string; value: number; max: number }) {
  const percent = max > 0 ? Math.min(100, Math.round((value / max) * 100)) : 0;
  return (
    <div
      className={classes.meter}
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      data-full={percent >= 90 || undefined}
    >
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

/** A row of `Stat`s. */
export function Stats({ children }: { children: ReactNode }) {
  return <div className={classes.stats}>{children}</div>;
}

export function Stat({
  label,
  note,
  children,
}: {
  label: string;
  note?: ReactNode;
  children: ReactNode;
}) {
  return (
    <Surface>
      <div role="group" aria-label={label}>
        <Text size="xs" c="dimmed" fw={550}>
          {label}
        </Text>
        <div className={classes.statValue}>{children}</div>
        <Text component="div" size="xs" c="dimmed">
          {note}
        </Text>
      </div>
    </Surface>
  );
}

/** Names and values. One whose value is null, undefined, false or empty is left out. */
export function Facts({ items }: { items: Record<string, ReactNode> }) {
  const shown = Object.entries(items).filter(([, value]) => value || value === 0);
  return (
    <dl className={classes.facts}>
      {shown.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Copyable({ value }: { value: string }) {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);
  const forget = useTimeout(() => setCopied(false), 1500);
  const copy = async () => {
    getSelection()?.selectAllChildren(code.current!);
    // There is no clipboard API on plain HTTP.
    const done = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    setCopied(done || document.execCommand("copy"));
    forget.start();
  };
  return (
    <div className={classes.copyable}>
      <code ref={code}>{value}</code>
      <ActionIcon aria-label={copied ? "Copied" : "Copy"} onClick={copy}>
        {copied ? <Check size={15} /> : <Copy size={15} />}
      </ActionIcon>
    </div>
  );
}
