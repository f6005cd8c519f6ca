import { Anchor, Button, SegmentedControl, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Confirm, Dialog, FormDialog, useCloseDialog, useDialog } from "../../components/dialogs";
import { NAME_FIELD } from "../../components/fields";
import { Notice } from "../../components/states";
import { Copyable } from "../../components/values";

type ClusterProps = { cluster: Schemas["Cluster"] };

const REGION = {
  ...NAME_FIELD,
  label: "Region",
  description: "Users can ask for a region rather than a cluster.",
};

const about = ({ id }: Schemas["Cluster"]) => ({ params: { path: { cluster: id } } });

export function AddCluster() {
  const show = useDialog();
  const form = useForm({ initialValues: { name: "", region: "default", gateway_url: "" } });
  const add = async () => {
    const body = { ...form.values, gateway_url: form.values.gateway_url.trim() || null };
    show(<JoinCommands cluster={await call(api.POST("/clusters", { body }))} />);
  };
  return (
    <FormDialog title="Add a cluster" action="Add cluster" onSubmit={add}>
      <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />
      <TextInput {...REGION} {...form.getInputProps("region")} />
      <TextInput
        label="Gateway address"
        description="On Kubernetes: where users will reach its sessions."
        type="url"
        placeholder="https://gpu.example.org"
        autoComplete="off"
        {...form.getInputProps("gateway_url")}
      />
    </FormDialog>
  );
}

function JoinCommands({ cluster }: { cluster: Schemas["JoinableCluster"] }) {
  const close = useCloseDialog();
  const [place, setPlace] = useState(
    cluster.runtime && cluster.runtime !== "kubernetes" ? "machine" : "kubernetes",
  );
  const state = useAll("/clusters").data?.find(({ id }) => id === cluster.id)?.state;
  const places = [
    { value: "kubernetes", label: "Kubernetes" },
    { value: "machine", label: "A plain machine" },
  ];
  const helm = cluster.helm_command;
  return (
    <Dialog title={`Join ${cluster.name}`} size="lg">
      <Stack>
        <SegmentedControl
          aria-label="Kind of cluster"
          data={places}
          value={place}
          onChange={setPlace}
        />
        {place === "kubernetes" ? (
          <Text>
            Run this where kubectl points at the cluster.
            {helm.includes("ca.pem") && (
              <>
                {" "}
                First save{" "}
                <Anchor href="/ca.pem" download underline="always">
                  ca.pem
                </Anchor>{" "}
                in the same folder.
              </>
            )}
            {helm.includes("GATEWAY.EXAMPLE.ORG") &&
              " Put the address at which users will reach it in place of GATEWAY.EXAMPLE.ORG."}
            {!cluster.runtime &&
              " Add --set image.repository=YOUR_IMAGE, since no image is published, and a way in for users, such as --set gateway.ingress.enabled=true."}
          </Text>
        ) : (
          <Text>Install Aliquot on the machine, and run this there.</Text>
        )}
        <Copyable key={place} value={place === "kubernetes" ? helm : cluster.join_command} />
        <Text c="dimmed">Its token works once, within a day, and is not shown again.</Text>
        {cluster.state !== "ready" &&
          (state === "ready" ? (
            <Notice tone="good">{cluster.name} has joined.</Notice>
          ) : (
            <Notice>Waiting for {cluster.name} to join. You need not keep this open.</Notice>
          ))}
        <Button onClick={close} ml="auto">
          Done
        </Button>
      </Stack>
    </Dialog>
  );
}

export function ChangeRegion({ cluster }: ClusterProps) {
  const form = useForm({ initialValues: { region: cluster.region } });
  return (
    <FormDialog
      title={`Change the region of ${cluster.name}`}
      action="Save"
      onSubmit={() =>
        call(api.PATCH("/clusters/{cluster}", { ...about(cluster), body: form.values }))
      }
    >
      <TextInput {...REGION} data-autofocus {...form.getInputProps("region")} />
    </FormDialog>
  );
}

export function RotateKeys({ cluster }: ClusterProps) {
  const show = useDialog();
  const rotate = async () =>
    show(
      <JoinCommands cluster={await call(api.POST("/clusters/{cluster}/rotate", about(cluster)))} />,
    );
  return (
    <Confirm
      title={`New join command for ${cluster.name}?`}
      action="Make command"
      danger={false}
      onSubmit={rotate}
    >
      {cluster.state === "pending"
        ? "The one that was shown before stops working."
        : "Running it gives the cluster new keys. The old ones work until then, and no session is stopped."}
    </Confirm>
  );
}

export function RevokeKeys({ cluster }: ClusterProps) {
  return (
    <Confirm
      title={`Revoke the keys of ${cluster.name}?`}
      action="Revoke keys"
      onSubmit={() => call(api.POST("/clusters/{cluster}/revoke", about(cluster)))}
    >
      It is cut off at once. Its sessions run on, shown as unreachable, and nothing new starts there
      until it joins again with a new command.
    </Confirm>
  );
}

export function WriteOff({ cluster }: ClusterProps) {
  return (
    <Confirm
      title={`Write off the runs of ${cluster.name}?`}
      action="Write off"
      onSubmit={() => call(api.POST("/clusters/{cluster}/write-off", about(cluster)))}
    >
      Every run there is given up as lost, and billed as last reported. If the cluster comes back,
      it is told to stop them.
    </Confirm>
  );
}

export function RemoveCluster({ cluster }: ClusterProps) {
  return (
    <Confirm
      title={`Remove ${cluster.name}?`}
      action="Remove cluster"
      onSubmit={() => api.DELETE("/clusters/{cluster}", about(cluster))}
    >
      Only a cluster that has never had a run and holds no volume can be removed. To retire another,
      revoke its keys.
    </Confirm>
  );
}
