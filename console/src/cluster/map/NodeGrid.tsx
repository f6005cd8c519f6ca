import { Link } from "@tanstack/react-router";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, useCallback, useMemo } from "react";
import { usePlace } from "../../components/DataTable";
import { Pill, StateBadge } from "../../components/values";
import { describeHardware, type MapNode } from "../fleet";
import { CardBars } from "./CardBar";
import classes from "./map.module.css";

// Heights are worked out rather than measured, so they must agree with map.module.css.
const TILE_WITHOUT_CARDS = 68;
const CARD = 36;
const GAP = 12;
const NARROWEST_TILE = 316;

/** Only the rows in view are drawn, so it costs the same for ten nodes as for thousands. */
export function NodeGrid({ nodes, search }: { nodes: MapNode[]; search?: string }) {
  const { ref, top, width } = usePlace<HTMLDivElement>();
  const fitting = Number.isFinite(width) ? Math.floor((width + GAP) / (NARROWEST_TILE + GAP)) : 1;
  const columns = Math.max(1, Math.min(fitting, nodes.length));
  const heights = useMemo(() => {
    const cards: number[] = [];
    nodes.forEach((node, index) => {
      const row = Math.floor(index / columns);
      cards[row] = Math.max(cards[row] ?? 0, node.cards.length);
    });
    return cards.map((count) => TILE_WITHOUT_CARDS + count * CARD);
  }, [nodes, columns]);
  const virtualizer = useWindowVirtualizer({
    count: heights.length,
    estimateSize: (row) => heights[row]!,
    // The virtualizer takes the heights afresh only when this function changes.
    // eslint-disable-next-line react-hooks/exhaustive-deps
    getItemKey: useCallback((row: number) => row, [heights]),
    gap: GAP,
    scrollMargin: top,
    overscan: 1,
  });
  const tileWidth = `(100% - ${(columns - 1) * GAP}px) / ${columns}`;
  return (
    <div>
      <div
        ref={ref}
        role="list"
        aria-label="Nodes"
        className={classes.grid}
        style={{ height: virtualizer.getTotalSize() }}
      >
        {virtualizer.getVirtualItems().flatMap(({ index: row, start, size }) =>
          nodes.slice(row * columns, (row + 1) * columns).map((node, column) => (
            <div
              key={node.id}
              role="listitem"
              aria-posinset={row * columns + column + 1}
              aria-setsize={nodes.length}
              className={classes.tile}
              style={{
                top: start - top,
                height: size,
                width: `calc(${tileWidth})`,
                left: `calc((${tileWidth} + ${GAP}px) * ${column})`,
              }}
            >
              <Tile node={node} search={search} />
            </div>
          )),
        )}
      </div>
    </div>
  );
}

const Tile = memo(function Tile({ node, search }: { node: MapNode; search?: string }) {
  const facts = [describeHardware(node), node.cluster, node.pool, node.message]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <div className={classes.title}>
        <Link to="/cluster/nodes/$node" params={{ node: node.id }} preload={false}>
          {node.name}
        </Link>
        {node.cards.some(({ simulated }) => simulated) && <Pill>Simulated</Pill>}
        {node.state !== "ready" && <StateBadge state={node.state} />}
      </div>
      <div className={classes.facts} title={facts}>
        {facts}
      </div>
      <CardBars cards={node.cards} search={search} />
    </>
  );
});
