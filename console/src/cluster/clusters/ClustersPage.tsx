import { Menu, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { Network } from "lucide-react";
import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { StateBadge, When } from "../../components/values";
import { capitalised } from "../../format/quantities";
import {
  AddCluster,
  ChangeRegion,
  RemoveCluster,
  RevokeKeys,
  RotateKeys,
  WriteOff,
} from "./dialogs";
import { Strays } from "./Strays";

type Cluster = Schemas["Cluster"];

const ENFORCEMENT: Record<string, string> = {
  hami: "Slices enforced by HAMi",
  mps: "Slices enforced by MPS",
  none: "Slices not enforced",
};

const COLUMNS: Column<Cluster>[] = [
  {
    header: "Cluster",
    cell: ({ name, region }) => (
      <Stacked below={`Region ${region}`}>
        <Labelled name={name} />
      </Stacked>
    ),
  },
  {
    header: "State",
    width: 150,
    cell: (cluster) => (
      <Stacked below={<Contact cluster={cluster} />}>
        <StateBadge state={cluster.state} />
      </Stacked>
    ),
  },
  {
    header: "Runtime",
    from: "sm",
    cell: ({ runtime, enforcement, admins_only }) =>
      runtime && (
        <Stacked below={ENFORCEMENT[enforcement ?? ""] ?? enforcement}>
          {capitalised(runtime)}
          {admins_only && ", for admins only"}
        </Stacked>
      ),
  },
  {
    header: "Gateway",
    from: "lg",
    cell: ({ gateway_url }) => (
      <Text c="dimmed" truncate>
        {gateway_url ?? "None has reported"}
      </Text>
    ),
  },
  menuColumn(
    ({ name }) => name,
    (cluster) => (
      <>
        {cluster.state !== "pending" && (
          <Menu.Item
            renderRoot={(item) => (
              <Link to="/cluster/map" search={{ cluster: cluster.name }} {...item} />
            )}
          >
            Show on the map
          </Menu.Item>
        )}
        <DialogItem needs="manage_fleet" opens={<ChangeRegion cluster={cluster} />}>
          Change region
        </DialogItem>
        <DialogItem needs="manage_fleet" opens={<RotateKeys cluster={cluster} />}>
          {cluster.state === "pending" ? "New join command" : "Rotate keys"}
        </DialogItem>
        <Menu.Divider />
        <DialogItem needs="manage_fleet" danger opens={<RevokeKeys cluster={cluster} />}>
          Revoke keys
        </DialogItem>
        {cluster.state === "unreachable" && (
          <DialogItem needs="manage_fleet" danger opens={<WriteOff cluster={cluster} />}>
            Write off its runs
          </DialogItem>
        )}
        <DialogItem needs="manage_fleet" danger opens={<RemoveCluster cluster={cluster} />}>
          Remove
        </DialogItem>
      </>
    ),
  ),
];

export function ClustersPage() {
  const clusters = useAll("/clusters");
  return (
    <Page
      title="Clusters"
      description="Each is a Kubernetes cluster or a plain machine that dials out to this server."
      actions={
        <AddButton needs="manage_fleet" opens={<AddCluster />}>
          Add a cluster
        </AddButton>
      }
    >
      <DataTable
        label="Clusters"
        rows={clusters}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Network} title="No clusters">
            Sessions have nowhere to run until you add one. It takes one command on the cluster.
          </Empty>
        }
      />
      {clusters.data?.some(({ strays }) => strays > 0) && <Strays />}
    </Page>
  );
}

function Contact({ cluster: { state, last_seen_at } }: { cluster: Cluster }) {
  if (!last_seen_at) return "Has not joined yet";
  return (
    state !== "ready" && (
      <>
        Last seen <When at={last_seen_at} />
      </>
    )
  );
}
