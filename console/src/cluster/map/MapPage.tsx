import { getRouteApi } from "@tanstack/react-router";
import { useMemo } from "react";
import { Page, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { Stat, Stats } from "../../components/values";
import { formatNumber, plural } from "../../format/quantities";
import { type MapNode, summarise } from "../fleet";
import { FleetFilters, NoNodes, useFleet } from "../FleetFilters";
import { Legend } from "./CardBar";
import { NodeGrid } from "./NodeGrid";

const route = getRouteApi("/signed-in/cluster/map");

export function MapPage() {
  const filter = route.useSearch();
  const fleet = useFleet(filter);
  const nodes = fleet.data;
  return (
    <Page
      wide
      title="Fleet map"
      description="Every card, who holds which part of it, and how busy each part is."
    >
      {fleet.all.length > 0 && (
        <>
          <Summary nodes={nodes ?? []} />
          <FleetFilters nodes={fleet.all} filter={filter} />
          <Legend />
        </>
      )}
      {nodes?.length ? (
        <NodeGrid nodes={nodes} search={filter.search?.trim().toLowerCase()} />
      ) : (
        <Surface p={0}>
          <Loaded query={fleet}>{() => <NoNodes isFiltered={fleet.all.length > 0} />}</Loaded>
        </Surface>
      )}
    </Page>
  );
}

function Summary({ nodes }: { nodes: MapNode[] }) {
  const { cards, simulated, held, empty, slices, idle, unwell } = useMemo(
    () => summarise(nodes),
    [nodes],
  );
  const kind = !simulated
    ? ""
    : simulated === cards
      ? ", all simulated"
      : `, ${formatNumber(simulated)} simulated`;
  return (
    <Stats>
      <Stat
        label="Nodes"
        note={unwell ? `${plural(unwell, "needs", "need")} attention` : "none needs attention"}
      >
        {formatNumber(nodes.length)}
      </Stat>
      <Stat label="Cards" note={`${formatNumber(empty)} empty${kind}`}>
        {formatNumber(cards)}
      </Stat>
      <Stat label="Held" note={`${formatNumber(held, 1)} of ${plural(cards, "card")}`}>
        {cards ? Math.round((held / cards) * 100) : 0}%
      </Stat>
      <Stat label="Slices" note={`${formatNumber(idle)} idle`}>
        {formatNumber(slices)}
      </Stat>
    </Stats>
  );
}
