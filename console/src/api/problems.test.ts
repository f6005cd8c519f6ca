import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchPatiently } from "./problems";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Posts to a server that refuses `times` times. Gives the outcome and the bodies that it got. */
async function post(times: number, retryAfter: string) {
  const bodies: string[] = [];
  vi.stubGlobal("fetch", async (request: Request) => {
    bodies.push(await request.text());
    const refusal = { status: 429, headers: { "Retry-After": retryAfter } };
    return new Response('{"detail": "Slow down."}', bodies.length > times ? {} : refusal);
  });
  const request = new Request("http://localhost/", { method: "POST", body: "x" });
  let outcome: unknown;
  fetchPatiently(request, "The server").then(
    (response) => (outcome = response.status),
    (error: Error) => (outcome = error.message),
  );
  await vi.waitUntil(async () => (await vi.advanceTimersByTimeAsync(1000), outcome), 10_000);
  return [outcome, bodies.join("")];
}

test("a call past the request rate is sent again, whole", async () => {
  expect(await post(2, "1")).toEqual([200, "xxx"]);
});

test("a long wait, or many short ones, is left to the user", async () => {
  expect(await post(9, "900")).toEqual(["Slow down.", "x"]);
  expect(await post(9, "4")).toEqual(["Slow down.", "xxx"]);
});
