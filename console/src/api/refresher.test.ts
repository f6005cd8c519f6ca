import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refresher } from "./refresher";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A page that shows `path`, whose answer is read at once and takes `ms` to arrive. */
function showing(path: string, ms: number) {
  const client = new QueryClient({ defaultOptions: { queries: { staleTime: Infinity } } });
  const server = { state: 0, fetches: 0 };
  const observer = new QueryObserver(client, {
    queryKey: [path],
    queryFn: async () => {
      const seen = server.state;
      server.fetches++;
      await new Promise((resolve) => setTimeout(resolve, ms));
      return seen;
    },
  });
  observer.subscribe(() => {});
  return {
    server,
    refresher: new Refresher(client),
    shown: () => observer.getCurrentResult().data,
  };
}

test("a change during the first fetch is not missed", async () => {
  const { server, refresher, shown } = showing("/sessions", 100);
  await vi.advanceTimersByTimeAsync(50);
  server.state = 1;
  refresher.changed(["sessions"]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown()).toBe(1);
});

test("a storm of changes keeps a slow list moving, cheaply, and ends on the last state", async () => {
  const { server, refresher, shown } = showing("/sessions", 1000);
  for (server.state = 1; server.state < 200; server.state++) {
    refresher.changed(["sessions"]);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(shown()).toBeGreaterThan(150);
  expect(server.fetches).toBeLessThanOrEqual(6);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(shown()).toBe(200);
});

test("nothing is fetched without a change to one of its topics", async () => {
  const { server, refresher } = showing("/keys", 10);
  refresher.changed(["sessions", "usage"]);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(server.fetches).toBe(1);
});
