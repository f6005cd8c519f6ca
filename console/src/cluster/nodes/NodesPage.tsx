import { Text } from "@mantine/core";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { SelectionBar, useSelection } from "../../admin/selection";
import { DialogButton, DialogItem, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { RowLink } from "../../components/links";
import { Page } from "../../components/Page";
import { Meter, StateBadge } from "../../components/values";
import { plural } from "../../format/quantities";
import { describeHardware, heldShare, type MapNode } from "../fleet";
import { FleetFilters, NoNodes, useFleet } from "../FleetFilters";
import { actionsFor } from "./actions";

const route = getRouteApi("/signed-in/cluster/nodes");

function heldColumn(
  header: string,
  from: "sm" | "lg",
  amounts: (node: MapNode) => [held: number, all: number],
): Column<MapNode> {
  const cell = (node: MapNode) => {
    const [held, all] = amounts(node);
    return (
      all > 0 && (
        <>
          <Text size="xs" className="figure" mb={3}>
            {Math.round((held / all) * 100)}%
          </Text>
          <Meter label={header} value={held} max={all} />
        </>
      )
    );
  };
  return { header, from, width: 104, cell };
}

const COLUMNS: Column<MapNode>[] = [
  {
    header: "Node",
    cell: (node) => (
      <Stacked
        below={`${describeHardware(node)}${node.cards.some(({ simulated }) => simulated) ? ", simulated" : ""}`}
      >
        <RowLink to="/cluster/nodes/$node" params={{ node: node.id }} preload={false}>
          {node.name}
        </RowLink>
      </Stacked>
    ),
  },
  { header: "State", width: 128, cell: (node) => <Health node={node} /> },
  {
    header: "Cluster",
    from: "md",
    width: 140,
    cell: ({ cluster, pool }) => <Stacked below={pool && `pool ${pool}`}>{cluster}</Stacked>,
  },
  heldColumn("Cards held", "sm", ({ cards }) => [
    cards.reduce((sum, card) => sum + heldShare(card), 0),
    cards.length,
  ]),
  heldColumn("CPU held", "lg", (node) => [node.cpu_used_milli, node.cpu_milli]),
  heldColumn("Memory held", "lg", (node) => [node.memory_used_mib, node.memory_mib]),
  menuColumn(
    ({ name }) => name,
    (node) =>
      actionsFor([node]).map(({ label, dialog }) => (
        <DialogItem needs="manage_fleet" key={label} opens={dialog}>
          {label}
        </DialogItem>
      )),
  ),
];

export function NodesPage() {
  const filter = route.useSearch();
  const navigate = useNavigate();
  const fleet = useFleet(filter);
  const selection = useSelection(
    fleet.data,
    ({ id }) => id,
    ({ name }) => name,
  );
  return (
    <Page title="Nodes" description="Tick several to cordon, drain or move them together.">
      <FleetFilters nodes={fleet.all} filter={filter} />
      <DataTable
        label="Nodes"
        rows={fleet}
        columns={[selection.column(), ...COLUMNS]}
        rowKey={({ id }) => id}
        onOpen={({ id }) => navigate({ to: "/cluster/nodes/$node", params: { node: id } })}
        empty={<NoNodes isFiltered={fleet.all.length > 0} />}
      />
      <SelectionBar selection={selection}>
        {actionsFor(selection.chosen, selection.clear).map(({ label, dialog }) => (
          <DialogButton needs="manage_fleet" key={label} opens={dialog}>
            {label}
          </DialogButton>
        ))}
      </SelectionBar>
    </Page>
  );
}

function Health({ node }: { node: MapNode }) {
  const faults = node.cards.filter(({ fault }) => fault).length;
  return (
    <Stacked
      below={
        faults ? (
          <Text span inherit c="var(--bad)">
            {plural(faults, "faulty card")}
          </Text>
        ) : (
          node.message
        )
      }
    >
      <StateBadge state={node.state} />
    </Stacked>
  );
}
