import { expect, test } from "vitest";
import {
  busyPercent,
  filterNodes,
  heldShare,
  type MapCard,
  type MapNode,
  type Slice,
  summarise,
} from "./fleet";

function aSlice(fields: Partial<Slice> = {}): Slice {
  const holder = {
    session_id: "ses",
    session_name: "train",
    owner: "ada@example.org",
    group: "lab/vision",
  };
  return {
    vram_mib: 250,
    cores_percent: 25,
    exclusive: false,
    card_percent: null,
    ...holder,
    ...fields,
  };
}

function aCard(fields: Partial<MapCard> = {}): MapCard {
  return {
    index: 0,
    offering: "A100",
    vram_mib: 1000,
    vram_foreign_mib: 0,
    fault: null,
    simulated: false,
    slices: [],
    ...fields,
  };
}

function aNode(name: string, cards: MapCard[], state = "ready"): MapNode {
  const host = { cpu_milli: 1, cpu_used_milli: 0, memory_mib: 1, memory_used_mib: 0 };
  return { id: name, name, cluster: "main", pool: null, state, message: null, cards, ...host };
}

test("a card is as full as the scarcer of its VRAM and its cores", () => {
  const slices = [
    aSlice({ vram_mib: 500, cores_percent: 10 }),
    aSlice({ vram_mib: 100, cores_percent: 60 }),
  ];
  expect(heldShare(aCard({ slices }))).toBe(0.7);
  expect(heldShare(aCard({ slices, vram_foreign_mib: 200 }))).toBe(0.8);
});

test("a slice is busy in proportion to its own cores", () => {
  expect(busyPercent(aSlice({ card_percent: 20 }))).toBe(80);
  expect(busyPercent(aSlice())).toBeNull();
});

test("no measurement is not idleness, and a card that takes no work is not empty", () => {
  const nodes = [
    aNode("a", [aCard({ slices: [aSlice(), aSlice({ card_percent: 0 })] }), aCard()]),
    aNode("b", [aCard()], "cordoned"),
    aNode("c", [aCard({ fault: "Xid 79" })]),
  ];
  expect(summarise(nodes)).toMatchObject({
    cards: 4,
    held: 0.5,
    empty: 1,
    slices: 2,
    idle: 1,
    unwell: 2,
  });
});

test("a search finds a node by its name or by who holds its cards", () => {
  const nodes = [aNode("gpu-1", [aCard({ slices: [aSlice()] })]), aNode("gpu-2", [aCard()])];
  const found = (search: string) => filterNodes(nodes, { search }).map(({ name }) => name);
  expect([found(" ADA "), found("vision"), found("u-2"), found("bob")]).toEqual([
    ["gpu-1"],
    ["gpu-1"],
    ["gpu-2"],
    [],
  ]);
});
