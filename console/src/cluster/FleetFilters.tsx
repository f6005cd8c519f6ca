import { Server } from "lucide-react";
import { useMemo } from "react";
import { useGet } from "../api/queries";
import { Choice, NoMatch, Toolbar } from "../components/controls";
import { SearchInput } from "../components/fields";
import { ButtonLink } from "../components/links";
import { Empty } from "../components/states";
import { useFilter } from "../shell/routes";
import { filterNodes, type MapNode, type NodeFilter, VIEWS } from "./fleet";

/** `data` is the nodes that pass the filter. */
export function useFleet(filter: NodeFilter) {
  const { data: map, error, refetch } = useGet("/fleet/map");
  const data = useMemo(() => map && filterNodes(map.nodes, filter), [map, filter]);
  return { all: map?.nodes ?? [], data, error, refetch };
}

export function FleetFilters({ nodes, filter }: { nodes: MapNode[]; filter: NodeFilter }) {
  const set = useFilter();
  const { clusters, pools, offerings } = useMemo(() => {
    const distinct = (names: string[], least: number) => {
      const found = [...new Set(names)].sort();
      return found.length < least ? [] : found;
    };
    return {
      clusters: distinct(
        nodes.map(({ cluster }) => cluster),
        2,
      ),
      pools: distinct(
        nodes.flatMap(({ pool }) => pool ?? []),
        1,
      ),
      offerings: distinct(
        nodes.flatMap(({ cards }) => cards.map(({ offering }) => offering)),
        2,
      ),
    };
  }, [nodes]);
  const views = Object.entries(VIEWS).map(([value, { label }]) => ({ value, label }));
  return (
    <Toolbar>
      <SearchInput
        label="Node, user or session"
        value={filter.search ?? ""}
        onChange={set("search")}
      />
      <Choice
        label="Which nodes"
        all="All nodes"
        choices={views}
        value={filter.show}
        onChange={set("show")}
      />
      <Choice
        label="Cluster"
        all="All clusters"
        choices={clusters}
        value={filter.cluster}
        onChange={set("cluster")}
      />
      <Choice
        label="Node pool"
        all="All pools"
        choices={pools}
        value={filter.pool}
        onChange={set("pool")}
      />
      <Choice
        label="Card"
        all="All cards"
        choices={offerings}
        value={filter.offering}
        onChange={set("offering")}
      />
    </Toolbar>
  );
}

export function NoNodes({ isFiltered }: { isFiltered: boolean }) {
  if (isFiltered) return <NoMatch what="node" />;
  return (
    <Empty
      icon={Server}
      title="No nodes yet"
      action={<ButtonLink to="/cluster/clusters">Go to the clusters</ButtonLink>}
    >
      They appear as soon as a cluster has joined and reported them.
    </Empty>
  );
}
