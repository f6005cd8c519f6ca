/** Sessions in words. */

import type { Schemas } from "../../api/client";
import { capitalised, formatCpu, formatDuration, formatSize } from "../../format/quantities";

export type Session = Schemas["Session"];

type Shape = Pick<
  Session,
  "offering" | "gpus" | "vram_mib" | "cores_percent" | "cpu_milli" | "memory_mib"
>;

export function isSlice(shape: Shape): boolean {
  return shape.gpus > 0 && shape.cores_percent < 100;
}

export function cardShare(shape: Shape): number {
  return shape.gpus ? shape.cores_percent / 100 : 0;
}

export function describeCards(shape: Shape & Pick<Session, "members">): string {
  const each = describeOwnCards(shape);
  if (shape.members === 1) return each;
  return `${shape.members} members, ${shape.gpus ? `each ${each}` : "no card"}`;
}

function describeOwnCards(shape: Shape): string {
  if (!shape.gpus) return "No card";
  const model = shape.offering ?? "card";
  if (!isSlice(shape)) return `${shape.gpus} × ${model}`;
  return `${shape.gpus > 1 ? `${shape.gpus} × ` : ""}${formatSize(shape.vram_mib)} of ${model}`;
}

export function describeHost(shape: Pick<Shape, "cpu_milli" | "memory_mib">): string {
  return `${formatCpu(shape.cpu_milli)} · ${formatSize(shape.memory_mib)} memory`;
}

export function describeKind(session: Session): string {
  if (session.kind === "browse") return "File browser";
  if (session.ray) return session.kind === "job" ? "Ray job" : "Ray cluster";
  if (session.kind !== "interactive") return capitalised(session.kind);
  return session.command ? "Interactive" : "Notebook";
}

export function describeWait(wait: Schemas["Wait"]): string {
  if (!wait.position) return "";
  const place = `Number ${wait.position} in the queue`;
  if (!wait.estimated_start_at) return `${place}; no estimate yet.`;
  const seconds = (new Date(wait.estimated_start_at).getTime() - Date.now()) / 1000;
  return `${place}; likely in ${formatDuration(Math.max(1, Math.ceil(seconds / 60)) * 60)}.`;
}

/** A terminated session is told apart by how it ended. */
export function stateLook(session: Pick<Session, "state" | "reason">): {
  state: string;
  label?: string;
} {
  if (session.reason === "unreachable") return { state: "unreachable" };
  if (session.state === "terminating") return { state: session.state, label: "Stopping" };
  if (session.state !== "terminated") return { state: session.state };
  if (session.reason === "stopped") return { state: session.state, label: "Stopped" };
  if (session.reason === "replaced") return { state: session.state, label: "Replaced" };
  if (session.reason === "completed") return { state: session.state, label: "Finished" };
  if (session.reason === "runtime_cap") return { state: session.state, label: "Timed out" };
  return { state: "failed" };
}

/** A command as it could be typed. A script given to `sh -c` is shown as itself. */
export function describeCommand(command: string[]): string {
  if (command.length === 3 && command[0] === "sh" && command[1] === "-c") return command[2]!;
  const quoted = (word: string) =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return command.map(quoted).join(" ");
}
