import { useState } from "react";
import type { Schemas } from "../api/client";
import { ReadyBoard } from "./Board";

/** It opens on a period that covers the session's life. */
export function SessionMetrics({ session }: { session: Schemas["Session"] }) {
  const { id, created_at, ended_at } = session;
  const [now] = useState(Date.now);
  const seconds = ((ended_at ? Date.parse(ended_at) : now) - Date.parse(created_at)) / 1000;
  return <ReadyBoard id="session" where={{ session: id }} until={ended_at} seconds={seconds} />;
}
