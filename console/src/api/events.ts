import { useDocumentVisibility } from "@mantine/hooks";
import { createParser } from "eventsource-parser";
import { useEffect, useState } from "react";
import { API_PREFIX, fetchSignedIn } from "./client";
import { queryClient } from "./queries";
import { Refresher } from "./refresher";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
// The server sends comments well within this, so a longer silence is a dead connection.
const LONGEST_SILENCE_MS = 60_000;

const refresher = new Refresher(queryClient);

/** Keeps every query fresh. Returns false while the server is out of reach. */
export function useEventStream(): boolean {
  const [connected, setConnected] = useState(true);
  // A browser has six connections to a host, so tabs in the background give theirs up.
  const visible = useDocumentVisibility() === "visible";
  useEffect(() => {
    if (!visible) return;
    const leaving = new AbortController();
    void follow(leaving.signal, setConnected);
    return () => leaving.abort();
  }, [visible]);
  return connected;
}

async function follow(signal: AbortSignal, setConnected: (connected: boolean) => void) {
  let failures = 0;
  while (!signal.aborted) {
    await readStream(signal, () => {
      failures = 0;
      setConnected(true);
      refresher.everything();
    }).catch(() => {});
    if (signal.aborted) return;
    if (failures > 0) setConnected(false);
    const delay = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    await new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random() / 2)));
  }
}

async function readStream(signal: AbortSignal, onOpen: () => void) {
  const response = await fetchSignedIn(new Request(`${API_PREFIX}/events`, { signal }));
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({
    onEvent({ data }) {
      const change: { reset?: boolean; topics?: string[] } = JSON.parse(data);
      if (change.reset) refresher.everything();
      else refresher.changed(change.topics ?? []);
    },
  });
  onOpen();
  for (;;) {
    const silence = setTimeout(() => void reader.cancel(), LONGEST_SILENCE_MS);
    const { done, value } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    parser.feed(value);
  }
}
