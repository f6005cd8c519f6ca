import type { Schemas } from "../../api/client";
import { StateBadge } from "../../components/values";
import { capitalised } from "../../format/quantities";

export type Endpoint = Schemas["Endpoint"];

const LOOKS: Record<string, string> = {
  scaling: "starting",
  updating: "starting",
  loading: "starting",
  unready: "unhealthy",
  stopping: "terminating",
};

/** Of an endpoint or one of its replicas. */
export function ServingState({ state }: { state: string }) {
  return <StateBadge state={LOOKS[state] ?? state} label={capitalised(state)} />;
}

export function describeScaling({ min_replicas: least, max_replicas: most }: Endpoint): string {
  return least === most ? "A fixed number" : `Scales from ${least} to ${most}`;
}

export function pathOf({ id }: Endpoint) {
  return { path: { endpoint: id } };
}
