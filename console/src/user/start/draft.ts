/** The form for a new session, and the request that it stands for. */

import type { Schemas } from "../../api/client";

export const BLANK = {
  kind: "notebook",
  name: "",
  command: "",
  image: "",
  volumes: [] as string[],
  secrets: [] as string[],
  variables: "",
  group: "",
  workspace: "",
  cluster: "",
  priority: "" as string | number,
  spot: false,
  members: "" as string | number,
  together: "",
  ray: false,
  maxRuntime: null as number | null,
};

export type Draft = typeof BLANK;

export interface DraftProps {
  draft: Draft;
  change: (changed: Partial<Draft>) => void;
}

/** The parts that decide price and wait. Half-typed text is left out, so it cannot spoil a quote. */
export function termsOf(draft: Draft): Schemas["SessionCreate"] {
  const [how, level] = draft.together.split(" ") as [string, "rack" | "rdma"];
  return {
    members: Number(draft.members) || undefined,
    prefer_same: how === "prefer" ? level : undefined,
    require_same: how === "require" ? level : undefined,
    volumes: draft.volumes,
    group: draft.group || undefined,
    workspace: draft.workspace || undefined,
    cluster: draft.cluster || undefined,
    priority: Number(draft.priority) || undefined,
    spot: draft.spot || undefined,
    max_runtime_seconds: draft.maxRuntime || undefined,
  };
}

export function takesCommand({ kind }: Draft): boolean {
  return kind !== "notebook" && kind !== "ray";
}

export function requestOf(draft: Draft): Schemas["SessionCreate"] {
  return {
    ...termsOf(draft),
    kind: draft.kind === "job" ? "job" : "interactive",
    name: draft.name.trim() || undefined,
    command: takesCommand(draft) ? ["sh", "-c", draft.command] : undefined,
    ray: draft.kind === "ray" || (draft.kind === "job" && draft.ray) || undefined,
    image: draft.image.trim() || undefined,
    env: parseVariables(draft.variables),
    secrets: draft.secrets,
  };
}

export function parseVariables(text: string): Record<string, string> {
  const pairs = text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const equals = line.indexOf("=");
    if (equals < 1) throw new Error(`Line ${index + 1} of the variables is not NAME=VALUE.`);
    return [[line.slice(0, equals).trim(), line.slice(equals + 1)]];
  });
  return Object.fromEntries(pairs);
}
