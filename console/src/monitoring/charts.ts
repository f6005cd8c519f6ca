import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, call, type Schemas } from "../api/client";

export type Widget = Schemas["Widget"];
export type Query = Schemas["MetricQuery"];
export type Line = Schemas["ChartLine"];
export type Dashboard = Omit<Schemas["Dashboard"], "widgets"> & { widgets: Widget[] };
export type Where = Record<string, string>;

/** The API leaves a widget's kind and unit open for older clients. The console knows them all. */
export const known = (dashboard: Schemas["Dashboard"]) => dashboard as Dashboard;

export interface View {
  seconds: number;
  /** By default, now. */
  until?: string | null;
  /** Narrows every query. */
  where?: Where;
}

const NEWEST_SECONDS = 120;
const REFRESH_MS = 10_000;
// A chart over thousands of cards takes a while, so it is asked for less often.
const REST_PER_FETCH_MS = 50;

export function useChart(widget: Widget, { seconds, until, where }: View) {
  const period = { last_seconds: widget.kind === "number" ? NEWEST_SECONDS : seconds, until };
  const queries = (widget.queries ?? []).map((query) => ({
    ...query,
    where: { ...query.where, ...where },
  }));
  return useQuery({
    queryKey: ["chart", queries, widget.promql, period],
    queryFn: async ({ signal }) => {
      const began = performance.now();
      const chart = await call(
        widget.promql
          ? api.POST("/metrics/promql", { body: { query: widget.promql, ...period }, signal })
          : api.POST("/metrics/query", { body: { queries, ...period }, signal }),
      );
      return { ...chart, tookMs: performance.now() - began };
    },
    placeholderData: keepPreviousData,
    staleTime: REFRESH_MS,
    refetchInterval: ({ state }) =>
      Math.max(REFRESH_MS, period.last_seconds * 2, REST_PER_FETCH_MS * (state.data?.tookMs ?? 0)),
  });
}

/** What is held is drawn dashed, above what is used of it. */
export function isBound(line: Line, widget: Widget): boolean {
  return (widget.queries?.length ?? 0) > 1 && /_(held|booked)$|^fleet_cards$/.test(line.metric);
}

export function meanOf({ values }: Line): number | null {
  const known = values.filter((value) => value !== null);
  return known.length ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** `node=gpu-1, card=0`, as people type a filter. */
export function parseWhere(text: string): Where {
  const pairs = text.split(",").filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, label, value] = /^\s*([a-z_]+)\s*=\s*(\S.*?)\s*$/i.exec(pair) ?? [];
      if (!label || !value) throw new Error("Write each filter as label=value, like node=gpu-1.");
      return [label.toLowerCase(), value];
    }),
  );
}

export function formatWhere(where: Where = {}): string {
  return Object.entries(where)
    .map((pair) => pair.join("="))
    .join(", ");
}
