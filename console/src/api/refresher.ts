/** Turns the event stream's topics into fetches of what is on screen. */

import type { Query, QueryClient } from "@tanstack/react-query";

/** What each address depends on besides `settings`. The first match counts. */
const TOPICS: [RegExp, string[]][] = [
  [/^\/sessions\/\{session\}\/./, ["sessions"]],
  [/^\/(sessions\/quote|availability)/, ["sessions", "nodes", "wallet"]],
  [/^\/(sessions|queue)/, ["sessions", "usage"]],
  [/^\/idle-cards/, ["sessions"]],
  [/^\/(wallet|workspaces|credits)/, ["wallet", "usage", "sessions"]],
  [/^\/(volumes|storage-pools)/, ["volumes", "sessions"]],
  [/^\/(fleet|nodes)/, ["nodes", "sessions", "usage"]],
  [/^\/(clusters|strays|node-pools|reservations|offerings)/, ["nodes"]],
  [/^\/(arrays|schedules)/, ["sessions"]],
  [/^\/notifications/, ["inbox"]],
  [/^\/(alerts|silences)/, ["alerts"]],
  [/^\/(outbox|webhooks)/, ["outbox"]],
  [/^\/endpoints/, ["endpoints"]],
  [/^\/(audit|billing|invoices)/, ["audit"]],
];

const SHORTEST_REST_MS = 200;
// A list of thousands takes long to fetch, so it rests longer and cannot swamp the server.
const REST_PER_FETCH_MS = 3;

export function dependsOn(path: string, topics: string[]): boolean {
  if (!path.startsWith("/")) return false;
  const own = TOPICS.find(([pattern]) => pattern.test(path))?.[1] ?? [];
  return topics.some((topic) => topic === "settings" || own.includes(topic));
}

/** Why a session waits changes with other people's runs, of which we hear only as `nodes`. */
function showsAWait(data: unknown): boolean {
  if (Array.isArray(data)) return data.some(showsAWait);
  const { wait, items, pages } = (data ?? {}) as Record<string, unknown>;
  const inner = items ?? pages;
  return inner ? showsAWait(inner) : !!wait;
}

export class Refresher {
  private readonly busy = new Set<Query>();
  private readonly outdated = new Set<Query>();

  constructor(private readonly client: QueryClient) {}

  changed(topics: string[]) {
    for (const query of this.client.getQueryCache().getAll()) {
      const mayMoveUp = topics.includes("nodes") && showsAWait(query.state.data);
      if (!mayMoveUp && !dependsOn(String(query.queryKey[0]), topics)) continue;
      this.outdated.add(query);
      if (!this.busy.has(query)) void this.catchUp(query);
    }
  }

  everything() {
    this.changed(["settings"]);
  }

  private async catchUp(query: Query) {
    this.busy.add(query);
    while (this.outdated.has(query)) {
      // A fetch that is under way may have read the state from before the change.
      if (query.state.fetchStatus === "fetching") await query.promise?.catch(() => {});
      this.outdated.delete(query);
      const started = Date.now();
      await this.client.invalidateQueries({ predicate: (other) => other === query });
      const rest = Math.max(SHORTEST_REST_MS, (Date.now() - started) * REST_PER_FETCH_MS);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.busy.delete(query);
  }
}
