/** Sums and searches over the fleet map, which the map and the list of nodes share. */

import type { Schemas } from "../api/client";

export type MapNode = Schemas["MapNode"];
export type MapCard = Schemas["MapCard"];
export type Slice = Schemas["Slice"];

/** Occupancy, as it is billed: the larger of the VRAM and the cores. */
export function shareOf(slice: Slice, card: MapCard): number {
  return slice.exclusive ? 1 : Math.max(slice.vram_mib / card.vram_mib, slice.cores_percent / 100);
}

export function foreignShare(card: MapCard): number {
  return card.slices.some(({ exclusive }) => exclusive) ? 0 : card.vram_foreign_mib / card.vram_mib;
}

/** How much of the card is no longer to be had. */
export function heldShare(card: MapCard): number {
  let vram = card.vram_foreign_mib;
  let cores = 0;
  for (const slice of card.slices) {
    if (slice.exclusive) return 1;
    vram += slice.vram_mib;
    cores += slice.cores_percent;
  }
  return Math.min(1, Math.max(vram / card.vram_mib, cores / 100));
}

/** In percent of the slice's own cores, so past 100 where nothing enforces them. */
export function busyPercent({ card_percent, cores_percent }: Slice): number | null {
  return card_percent === null ? null : Math.round((card_percent / cores_percent) * 100);
}

export function isIdle(slice: Slice): boolean {
  return busyPercent(slice) === 0;
}

export function needsAttention(node: MapNode): boolean {
  return node.state !== "ready" || node.cards.some(({ fault }) => fault);
}

function takesWork(node: MapNode, card: MapCard): boolean {
  return node.state === "ready" && !card.fault;
}

/** Such as `8 × A100`. */
export function describeHardware({ cards }: MapNode): string {
  const counts = new Map<string, number>();
  for (const { offering } of cards) counts.set(offering, (counts.get(offering) ?? 0) + 1);
  return [...counts].map(([offering, count]) => `${count} × ${offering}`).join(", ") || "No cards";
}

export function summarise(nodes: MapNode[]) {
  const sum = { cards: 0, simulated: 0, held: 0, empty: 0, slices: 0, idle: 0, unwell: 0 };
  for (const node of nodes) {
    if (needsAttention(node)) sum.unwell++;
    for (const card of node.cards) {
      const held = heldShare(card);
      sum.cards++;
      sum.held += held;
      sum.slices += card.slices.length;
      if (card.simulated) sum.simulated++;
      if (!card.slices.length && takesWork(node, card)) sum.empty++;
      for (const slice of card.slices) if (isIdle(slice)) sum.idle++;
    }
  }
  return sum;
}

export const VIEWS: Record<string, { label: string; shows: (node: MapNode) => boolean }> = {
  attention: { label: "Needing attention", shows: needsAttention },
  empty: {
    label: "With an empty card",
    shows: (node) => node.cards.some((card) => !card.slices.length && takesWork(node, card)),
  },
  idle: {
    label: "With an idle slice",
    shows: (node) => node.cards.some(({ slices }) => slices.some(isIdle)),
  },
};

export interface NodeFilter {
  search?: string;
  cluster?: string;
  pool?: string;
  offering?: string;
  show?: string;
}

export function isHeldBy({ owner, session_name, group }: Slice, words: string): boolean {
  return [owner, session_name, group].some((text) => text?.toLowerCase().includes(words));
}

export function filterNodes(
  nodes: MapNode[],
  { search, cluster, pool, offering, show }: NodeFilter,
) {
  const words = search?.trim().toLowerCase();
  return nodes.filter(
    (node) =>
      (!cluster || node.cluster === cluster) &&
      (!pool || node.pool === pool) &&
      (!offering || node.cards.some((card) => card.offering === offering)) &&
      (VIEWS[show ?? ""]?.shows?.(node) ?? true) &&
      (!words ||
        node.name.toLowerCase().includes(words) ||
        node.cards.some(({ slices }) => slices.some((slice) => isHeldBy(slice, words)))),
  );
}
