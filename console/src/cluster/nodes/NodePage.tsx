import { getRouteApi } from "@tanstack/react-router";
import { Layers } from "lucide-react";
import type { Schemas } from "../../api/client";
import { useGet } from "../../api/queries";
import { DialogButton } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { ParentLink, RowLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Empty, Loaded, Notice } from "../../components/states";
import { Meter, Simulated, Stat, StateBadge, Stats } from "../../components/values";
import { formatCpu, formatNumber, formatPercent, formatSize } from "../../format/quantities";
import { ReadyBoard } from "../../monitoring/Board";
import { busyPercent, heldShare, type Slice } from "../fleet";
import { CardBars, Legend } from "../map/CardBar";
import { actionsFor } from "./actions";

type Node = Schemas["Node"];
type Held = Slice & { card: number; key: string };

const route = getRouteApi("/signed-in/cluster/nodes/$node");

const STATES: Record<string, string> = {
  cordoned: "It takes no new work.",
  draining: "It takes no new work, and some still runs on it.",
  unhealthy: "It takes no new work until it is well again.",
  unreachable: "Its cluster is not reporting. This is how it was last seen.",
};

const SLICES: Column<Held>[] = [
  {
    header: "Session",
    cell: ({ session_id, session_name, owner, group }) =>
      session_id ? (
        <Stacked below={`${owner} · ${group}`}>
          <RowLink to="/sessions/$session" params={{ session: session_id }}>
            {session_name}
          </RowLink>
        </Stacked>
      ) : (
        "A run that Aliquot does not know"
      ),
  },
  { header: "Card", width: 56, cell: ({ card }) => card },
  {
    header: "Holds",
    from: "sm",
    width: 200,
    cell: (slice) =>
      slice.exclusive
        ? "The whole card"
        : `${formatSize(slice.vram_mib)} · ${formatPercent(slice.cores_percent)} of cores`,
  },
  {
    header: "Busy",
    width: 76,
    align: "right",
    cell: (slice) => (busyPercent(slice) === null ? "–" : `${busyPercent(slice)}%`),
  },
];

const CARDS: Column<Schemas["Card"]>[] = [
  {
    header: "Card",
    cell: ({ index, model, uuid }) => (
      <Stacked below={uuid}>
        {index} · {model}
      </Stacked>
    ),
  },
  {
    header: "VRAM held",
    from: "sm",
    width: 170,
    cell: (card) => `${formatSize(card.vram_used_mib)} of ${formatSize(card.vram_mib)}`,
  },
  {
    header: "Slices",
    from: "md",
    width: 100,
    cell: (card) => `${card.slices} of ${card.max_slices}`,
  },
  {
    header: "Wiring",
    from: "md",
    width: 190,
    cell: ({ nvlink, numa }) =>
      [nvlink !== null && `NVLink ${nvlink}`, numa !== null && `NUMA ${numa}`]
        .filter(Boolean)
        .join(" · ") || "Unknown",
  },
  {
    header: "Health",
    width: 130,
    cell: ({ healthy, fault }) => (
      <Stacked below={fault}>
        <StateBadge
          state={healthy ? "ready" : "unhealthy"}
          label={healthy ? "Healthy" : "Faulty"}
        />
      </Stacked>
    ),
  },
];

export function NodePage() {
  const query = useGet("/nodes/{node}", { path: route.useParams() });
  const node = query.data;
  return (
    <Page
      title={node?.name ?? "Node"}
      parent={<ParentLink to="/cluster/nodes">Nodes</ParentLink>}
      badges={
        node && (
          <>
            <StateBadge state={node.state} />
            {node.cards.some(({ simulated }) => simulated) && <Simulated />}
          </>
        )
      }
      description={
        node &&
        [
          `Cluster ${node.cluster}`,
          node.pool ? `pool ${node.pool}` : "in no pool",
          node.cuda && `CUDA ${node.cuda}`,
          node.rack && `rack ${node.rack}`,
          node.rdma_domain && `RDMA domain ${node.rdma_domain}`,
        ]
          .filter(Boolean)
          .join(" · ")
      }
      actions={
        node &&
        actionsFor([node]).map(({ label, dialog }) => (
          <DialogButton needs="manage_fleet" key={label} opens={dialog}>
            {label}
          </DialogButton>
        ))
      }
    >
      <Loaded query={query}>{(node) => <Details node={node} />}</Loaded>
    </Page>
  );
}

function Details({ node }: { node: Node }) {
  const { data, error, refetch } = useGet("/fleet/map", { query: { nodes: node.id } });
  const cards = data && (data.nodes[0]?.cards ?? []);
  const slices = cards?.flatMap(({ index, slices }) =>
    slices.map((slice, place) => ({ ...slice, card: index, key: `${index} ${place}` })),
  );
  const held = cards?.reduce((sum, card) => sum + heldShare(card), 0) ?? 0;
  return (
    <>
      {node.state !== "ready" && (
        <Notice tone={node.state.startsWith("un") ? "bad" : "warn"}>
          {STATES[node.state]} {node.message}
        </Notice>
      )}
      <Stats>
        <Share label="Cards held" held={held} all={node.cards.length} format={formatNumber} />
        <Share
          label="CPU held"
          held={node.cpu_used_milli}
          all={node.cpu_milli}
          format={formatCpu}
        />
        <Share
          label="Memory held"
          held={node.memory_used_mib}
          all={node.memory_mib}
          format={formatSize}
        />
      </Stats>
      {node.cards.length > 0 && (
        <>
          <Legend />
          {cards && (
            <Surface py="xs">
              <CardBars cards={cards} />
            </Surface>
          )}
          <Section title="Slices">
            <DataTable
              label="Slices"
              rows={{ data: slices, error, refetch }}
              columns={SLICES}
              rowKey={({ key }) => key}
              empty={<Empty icon={Layers} tone="plain" title="Nobody holds its cards" />}
            />
          </Section>
          <Section title="Cards">
            <DataTable
              label="Cards"
              rows={node.cards}
              columns={CARDS}
              rowKey={({ id }) => id}
              empty={null}
            />
          </Section>
        </>
      )}
      <Section title="Metrics">
        <ReadyBoard id="node" where={{ node: node.id }} />
      </Section>
    </>
  );
}

function Share({
  label,
  held,
  all,
  format,
}: {
  label: string;
  held: number;
  all: number;
  format: (amount: number) => string;
}) {
  return (
    <Stat
      label={label}
      note={
        <>
          <div style={{ marginBottom: 6 }}>of {format(all)}</div>
          <Meter label={label} value={held} max={all} />
        </>
      }
    >
      {format(held)}
    </Stat>
  );
}
