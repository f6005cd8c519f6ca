import { NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { FolderInput } from "lucide-react";
import { useTenantPaths } from "../../admin/tenants";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { NAME_FIELD } from "../../components/fields";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { StateBadge } from "../../components/values";
import { useJoinedClusters } from "./StoragePools";

type Volume = Schemas["Volume"];

const COLUMNS: Column<Volume>[] = [
  {
    header: "Volume",
    cell: ({ name, source }) => (
      <Stacked below={source}>
        <Labelled name={name} />
      </Stacked>
    ),
  },
  {
    header: "For",
    from: "sm",
    width: 200,
    cell: ({ group, cluster }) => <Stacked below={`in ${cluster}`}>{group}</Stacked>,
  },
  {
    header: "State",
    width: 140,
    cell: ({ state, message }) => (
      <Stacked below={message}>
        <StateBadge state={state} />
      </Stacked>
    ),
  },
  menuColumn(
    ({ name }) => name,
    (volume) => (
      <DialogItem needs="manage_platform" danger opens={<Forget volume={volume} />}>
        Forget
      </DialogItem>
    ),
  ),
];

export function RegisteredData() {
  const { data, error, refetch } = useAll("/volumes", { query: { all_users: true } });
  return (
    <Section
      title="Registered data"
      description="Data that exists already, as a group's read-only volume. It is never copied or deleted."
      actions={
        <AddButton needs="manage_platform" variant="default" opens={<Register />}>
          Register data
        </AddButton>
      }
    >
      <DataTable
        label="Registered data"
        rows={{ data: data?.filter(({ source }) => source), error, refetch }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={FolderInput} title="No data is registered">
            Register a data set once, and a whole group can mount it.
          </Empty>
        }
      />
    </Section>
  );
}

function Register() {
  const groups = useTenantPaths("group");
  const clusters = useJoinedClusters();
  const form = useForm({ initialValues: { name: "", source: "", group: "", cluster: "" } });
  const group = form.values.group || groups[0] || "";
  const cluster = clusters.find(({ name }) => name === form.values.cluster) ?? clusters[0];
  const source =
    cluster?.runtime === "kubernetes"
      ? { description: "claim:NAME or nfs://HOST/PATH", placeholder: "claim:imagenet" }
      : { description: "A folder on the cluster's machine.", placeholder: "/data/imagenet" };
  const register = () =>
    call(
      api.POST("/volumes/register", { body: { ...form.values, group, cluster: cluster?.name } }),
    );
  return (
    <FormDialog title="Register data" action="Register" onSubmit={register}>
      <TextInput
        {...NAME_FIELD}
        description="Sessions that mount it see it at ~/NAME."
        data-autofocus
        {...form.getInputProps("name")}
      />
      {clusters.length > 1 && (
        <NativeSelect
          label="Cluster"
          data={clusters.map(({ name }) => name)}
          {...form.getInputProps("cluster")}
          value={cluster?.name}
        />
      )}
      <TextInput
        label="Source"
        {...source}
        required
        autoComplete="off"
        autoCapitalize="off"
        {...form.getInputProps("source")}
      />
      <NativeSelect label="Group" data={groups} {...form.getInputProps("group")} value={group} />
    </FormDialog>
  );
}

function Forget({ volume: { id, name, source, group } }: { volume: Volume }) {
  return (
    <Confirm
      title={`Forget ${name}?`}
      action="Forget"
      onSubmit={() => api.DELETE("/volumes/{volume}", { params: { path: { volume: id } } })}
    >
      {group} can no longer mount it. Nothing in {source} is touched.
    </Confirm>
  );
}
