import { Checkbox, Menu, NumberInput, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Link } from "@tanstack/react-router";
import { Boxes } from "lucide-react";
import { TargetPicker } from "../admin/TargetPicker";
import { api, call, type Schemas } from "../api/client";
import { useAll } from "../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Confirm, FormDialog } from "../components/dialogs";
import { NAME_FIELD } from "../components/fields";
import { TextLink } from "../components/links";
import { Page } from "../components/Page";
import { Empty } from "../components/states";
import { capitalised, plural } from "../format/quantities";

type Pool = Schemas["NodePool"];

const COLUMNS: Column<Pool>[] = [
  {
    header: "Pool",
    cell: ({ name, nodes }) => (
      <Stacked
        below={
          <TextLink to="/cluster/nodes" search={{ pool: nodes ? name : undefined }}>
            {nodes ? plural(nodes, "node") : "Choose its nodes"}
          </TextLink>
        }
      >
        <Labelled name={name} />
      </Stacked>
    ),
  },
  {
    header: "Placement",
    from: "sm",
    cell: (pool) => (
      <Stacked below={pool.separate_organizations && "One organization to a card"}>
        {capitalised(pool.strategy)}
      </Stacked>
    ),
  },
  {
    header: "Cores sold",
    from: "md",
    cell: ({ core_ratio, lend_unused }) => (
      <Stacked below={lend_unused && "Lends what is unused"}>
        {core_ratio > 1 ? `${core_ratio} times over` : "Once"}
      </Stacked>
    ),
  },
  {
    header: "Open to",
    cell: ({ granted_to }) =>
      granted_to ? (
        <TextLink to="/admin/policies" search={{ target: granted_to }}>
          {granted_to}
        </TextLink>
      ) : (
        "Everyone"
      ),
  },
  menuColumn(
    ({ name }) => name,
    (pool) => (
      <>
        <DialogItem needs="manage_fleet" opens={<PoolDialog pool={pool} />}>
          Edit
        </DialogItem>
        <Menu.Item renderRoot={(item) => <Link to="/cluster/nodes" {...item} />}>
          Choose its nodes
        </Menu.Item>
        {pool.granted_to ? (
          <DialogItem needs="manage_fleet" opens={<Release pool={pool} holder={pool.granted_to} />}>
            Open to everyone
          </DialogItem>
        ) : (
          <>
            <DialogItem needs="manage_fleet" opens={<Reserve pool={pool} />}>
              Reserve for a tenant
            </DialogItem>
            <DialogItem needs="manage_fleet" danger opens={<DeletePool pool={pool} />}>
              Delete
            </DialogItem>
          </>
        )}
      </>
    ),
  ),
];

export function NodePoolsPage() {
  return (
    <Page
      title="Node pools"
      description="Named sets of nodes, open to everyone or reserved for one tenant."
      actions={
        <AddButton needs="manage_fleet" opens={<PoolDialog />}>
          New node pool
        </AddButton>
      }
    >
      <DataTable
        label="Node pools"
        rows={useAll("/node-pools")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Boxes} title="No node pools">
            Every node is open to everyone. Make a pool to keep some for a team, or to place work on
            them differently.
          </Empty>
        }
      />
    </Page>
  );
}

function PoolDialog({ pool }: { pool?: Pool }) {
  const strategy = (pool?.strategy ?? "pack") as "pack" | "spread";
  const form = useForm({
    initialValues: {
      name: "",
      strategy,
      separate_organizations: pool?.separate_organizations ?? false,
      core_ratio: pool?.core_ratio ?? 1,
      lend_unused: pool?.lend_unused ?? false,
    },
  });
  const save = () => {
    const { name, ...body } = form.values;
    return pool
      ? call(api.PATCH("/node-pools/{pool}", { params: { path: { pool: pool.id } }, body }))
      : call(api.POST("/node-pools", { body: { name, ...body } }));
  };
  return (
    <FormDialog
      title={pool ? `Edit ${pool.name}` : "New node pool"}
      action={pool ? "Save" : "Create pool"}
      onSubmit={save}
    >
      {!pool && <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />}
      <Radio.Group label="Placement" {...form.getInputProps("strategy")}>
        <Stack gap="xs" mt={6}>
          <Radio
            value="pack"
            label="Pack"
            description="Fills cards that are in use, and keeps whole ones free."
          />
          <Radio
            value="spread"
            label="Spread"
            description="Gives each slice as few neighbours as it can."
          />
        </Stack>
      </Radio.Group>
      <Checkbox
        label="One organization to a card"
        description="A slice is a limit, not a security boundary."
        {...form.getInputProps("separate_organizations", { type: "checkbox" })}
      />
      <NumberInput
        label="Cores sold"
        description="The slices on a card may add up to this many times its cores. VRAM is never oversold."
        required
        min={1}
        max={16}
        step={0.25}
        {...form.getInputProps("core_ratio")}
      />
      <Checkbox
        label="Lend what is unused"
        description="Spot sessions get the cores and CPU that others are measured not to use."
        {...form.getInputProps("lend_unused", { type: "checkbox" })}
      />
    </FormDialog>
  );
}

/** A reservation is the pool's name in a tenant's policy. */
async function changeReserved(target: string, change: (pools: string[]) => string[]) {
  const params = { query: { target } };
  const { settings } = await call(api.GET("/policy", { params }));
  const granted = settings.find(
    ({ field, set_by }) => field === "node_pools" && set_by === "platform",
  )?.value;
  const pools = change(Array.isArray(granted) ? granted : []);
  await api.PATCH("/policy", { params, body: { node_pools: pools.length ? pools : null } });
}

function Reserve({ pool }: { pool: Pool }) {
  const form = useForm({ initialValues: { target: "" } });
  const { target } = form.values;
  return (
    <FormDialog
      title={`Reserve ${pool.name}`}
      action="Reserve"
      disabled={!target}
      onSubmit={() => changeReserved(target, (pools) => [...pools, pool.name])}
    >
      <Text>Nobody else's sessions will start on its nodes. What runs there now carries on.</Text>
      <TargetPicker
        label="Organization, group or user"
        value={target || null}
        onChange={(chosen) => form.setValues({ target: chosen })}
      />
    </FormDialog>
  );
}

function Release({ pool, holder }: { pool: Pool; holder: string }) {
  return (
    <Confirm
      title={`Open ${pool.name} to everyone?`}
      action="Open to everyone"
      danger={false}
      onSubmit={() => changeReserved(holder, (pools) => pools.filter((name) => name !== pool.name))}
    >
      It is taken out of the policy of {holder}.
    </Confirm>
  );
}

function DeletePool({ pool }: { pool: Pool }) {
  return (
    <Confirm
      title={`Delete ${pool.name}?`}
      action="Delete pool"
      onSubmit={() => api.DELETE("/node-pools/{pool}", { params: { path: { pool: pool.id } } })}
    >
      Its nodes stay, in no pool and open to everyone.
    </Confirm>
  );
}
