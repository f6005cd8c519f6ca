import { Menu, NativeSelect, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Database } from "lucide-react";
import { useTenantPaths } from "../../admin/tenants";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { SizeInput, NAME_FIELD } from "../../components/fields";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Meter } from "../../components/values";
import { formatSize } from "../../format/quantities";
import { useMe } from "../../shell/me";

type Pool = Schemas["StoragePool"];

const COLUMNS: Column<Pool>[] = [
  {
    header: "Pool",
    cell: (pool) => (
      <Stacked below={`${pool.cluster} · class ${pool.storage_class}`}>
        <Labelled name={pool.name} isDefault={pool.default} />
      </Stacked>
    ),
  },
  { header: "Open to", from: "sm", width: 200, cell: ({ tenant }) => tenant ?? "Everyone" },
  { header: "Booked", width: 140, cell: (pool) => <Booked pool={pool} /> },
  menuColumn(
    ({ name }) => name,
    (pool) => <PoolItems pool={pool} />,
  ),
];

export function StoragePools() {
  return (
    <Section
      title="Storage pools"
      description="Where users' volumes are made."
      actions={
        <AddButton needs="manage_platform" opens={<PoolDialog />}>
          New storage pool
        </AddButton>
      }
    >
      <DataTable
        label="Storage pools"
        rows={useAll("/storage-pools")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Database} title="No storage pools">
            Each cluster gets one as soon as it reports a storage class.
          </Empty>
        }
      />
    </Section>
  );
}

function Booked({ pool: { booked_mib, capacity_mib } }: { pool: Pool }) {
  if (capacity_mib === null) return <Stacked below="no limit">{formatSize(booked_mib)}</Stacked>;
  return (
    <>
      <Text size="xs" mb={3} truncate>
        {formatSize(booked_mib)} of {formatSize(capacity_mib)}
      </Text>
      <Meter label="Booked" value={booked_mib} max={capacity_mib} />
    </>
  );
}

function PoolItems({ pool }: { pool: Pool }) {
  const { can } = useMe();
  const params = { path: { pool: pool.id } };
  const makeDefault = useAction(
    () => call(api.PATCH("/storage-pools/{pool}", { params, body: { default: true } })),
    `${pool.name} is now the default in ${pool.cluster}.`,
  );
  const confirm = (
    <Confirm
      title={`Delete ${pool.name}?`}
      action="Delete pool"
      onSubmit={() => api.DELETE("/storage-pools/{pool}", { params })}
    >
      It must hold no volumes, not even deleted ones that can still be restored.
    </Confirm>
  );
  return (
    <>
      <DialogItem needs="manage_platform" opens={<PoolDialog pool={pool} />}>
        Edit
      </DialogItem>
      {can("manage_platform") && !pool.default && (
        <Menu.Item onClick={() => makeDefault.mutate()}>Make the default</Menu.Item>
      )}
      <DialogItem needs="manage_platform" danger opens={confirm}>
        Delete
      </DialogItem>
    </>
  );
}

/** Those that have joined: one that has not has no storage to speak of. */
export function useJoinedClusters() {
  return useAll("/clusters").data?.filter(({ runtime }) => runtime) ?? [];
}

function PoolDialog({ pool }: { pool?: Pool }) {
  const tenants = useTenantPaths();
  const clusters = useJoinedClusters();
  const form = useForm({
    initialValues: {
      name: "",
      cluster: "",
      storage_class: "",
      capacity_mib: pool?.capacity_mib ?? null,
      tenant: pool?.tenant ?? "",
    },
  });
  const { name, capacity_mib, tenant } = form.values;
  const cluster = clusters.find((one) => one.name === form.values.cluster) ?? clusters[0];
  const classes = cluster?.storage_classes ?? [];
  const storage_class = classes.find((one) => one === form.values.storage_class) ?? classes[0];
  const save = () => {
    const body = { capacity_mib, tenant: tenant || null };
    if (pool)
      return call(
        api.PATCH("/storage-pools/{pool}", { params: { path: { pool: pool.id } }, body }),
      );
    return call(
      api.POST("/storage-pools", {
        body: { ...body, name, cluster: cluster?.name, storage_class },
      }),
    );
  };
  return (
    <FormDialog
      title={pool ? `Edit ${pool.name}` : "New storage pool"}
      action={pool ? "Save" : "Create pool"}
      onSubmit={save}
    >
      {!pool && (
        <>
          <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />
          {clusters.length > 1 && (
            <NativeSelect
              label="Cluster"
              data={clusters.map((one) => one.name)}
              {...form.getInputProps("cluster")}
              value={cluster?.name}
            />
          )}
          <NativeSelect
            label="Storage class"
            data={classes}
            {...form.getInputProps("storage_class")}
            value={storage_class}
          />
        </>
      )}
      <SizeInput
        label="Capacity"
        description="The most that its volumes' sizes may add up to."
        placeholder="No limit"
        data-autofocus={pool && true}
        {...form.getInputProps("capacity_mib")}
        value={capacity_mib}
      />
      <NativeSelect
        label="Open to"
        data={[{ value: "", label: "Everyone" }, ...tenants]}
        {...form.getInputProps("tenant")}
      />
    </FormDialog>
  );
}
