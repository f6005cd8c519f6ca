/** Each acts on one node or on many. */

import { Checkbox, NativeSelect, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, call } from "../../api/client";
import { useAll } from "../../api/queries";
import { messageOf } from "../../api/problems";
import { Confirm, FormDialog } from "../../components/dialogs";
import { TextLink } from "../../components/links";
import { plural } from "../../format/quantities";
import type { MapNode } from "../fleet";

interface NodesProps {
  nodes: Pick<MapNode, "id" | "name" | "pool">[];
  onDone?: () => void;
}

type Params = { path: { node: string } };

function nameOf({ nodes }: NodesProps): string {
  return nodes.length === 1 ? nodes[0]!.name : plural(nodes.length, "node");
}

/** Every change here can be repeated safely, so after a failure the same button finishes the job. */
async function changeEach(
  { nodes, onDone }: NodesProps,
  change: (params: Params) => Promise<unknown>,
) {
  for (const [done, { id, name }] of nodes.entries()) {
    await change({ path: { node: id } }).catch((error) => {
      if (!done) throw error;
      throw new Error(
        `${done} of ${nodes.length} were changed, but not ${name}: ${messageOf(error)}`,
      );
    });
  }
  onDone?.();
}

const NOTE = {
  label: "Note",
  description: "Shown beside the node.",
  placeholder: "Driver upgrade",
  maxLength: 500,
  autoComplete: "off",
  "data-autofocus": true,
};

function CordonDialog(props: NodesProps) {
  const form = useForm({ initialValues: { note: "" } });
  const cordon = () =>
    changeEach(props, (params) =>
      call(api.POST("/nodes/{node}/cordon", { params, body: form.values })),
    );
  return (
    <FormDialog title={`Cordon ${nameOf(props)}?`} action="Cordon" onSubmit={cordon}>
      <Text>No new work starts there. What runs carries on.</Text>
      <TextInput {...NOTE} {...form.getInputProps("note")} />
    </FormDialog>
  );
}

function DrainDialog(props: NodesProps) {
  const form = useForm({ initialValues: { note: "", requeue_jobs: false } });
  const drain = () =>
    changeEach(props, (params) =>
      call(api.POST("/nodes/{node}/drain", { params, body: form.values })),
    );
  return (
    <FormDialog title={`Drain ${nameOf(props)}?`} action="Drain" danger onSubmit={drain}>
      <Text>
        No new work starts there, and interactive sessions are paused now: only their files on
        volumes are kept. Jobs are left to finish.
      </Text>
      <TextInput {...NOTE} {...form.getInputProps("note")} />
      <Checkbox
        label="Stop jobs too"
        description="They are queued to run again from the start."
        {...form.getInputProps("requeue_jobs", { type: "checkbox" })}
      />
    </FormDialog>
  );
}

function UncordonDialog(props: NodesProps) {
  const uncordon = () =>
    changeEach(props, (params) => call(api.POST("/nodes/{node}/uncordon", { params })));
  return (
    <Confirm
      title={`Uncordon ${nameOf(props)}?`}
      action="Uncordon"
      danger={false}
      onSubmit={uncordon}
    >
      Waiting work may start there at once.
    </Confirm>
  );
}

function MoveDialog(props: NodesProps) {
  const pools = useAll("/node-pools").data;
  const form = useForm({ initialValues: { pool: props.nodes[0]?.pool ?? "" } });
  const move = () =>
    changeEach(props, (params) =>
      call(api.PATCH("/nodes/{node}", { params, body: { pool: form.values.pool || null } })),
    );
  const choices =
    pools?.map(({ name, granted_to }) => ({
      value: name,
      label: granted_to ? `${name} (only for ${granted_to})` : name,
    })) ?? [];
  const none = (
    <>
      There are none yet:{" "}
      <TextLink to="/cluster/node-pools" underline="always">
        create one
      </TextLink>
      .
    </>
  );
  return (
    <FormDialog title={`Move ${nameOf(props)}`} action="Move" onSubmit={move}>
      <NativeSelect
        label="Node pool"
        description={pools?.length === 0 ? none : "What runs there now carries on."}
        data={[{ value: "", label: "No pool" }, ...choices]}
        data-autofocus
        {...form.getInputProps("pool")}
      />
    </FormDialog>
  );
}

/** A fault or a silent cluster hides whether a node is cordoned, so then both are on offer. */
export function actionsFor(
  nodes: (NodesProps["nodes"][number] & { state: string })[],
  onDone?: () => void,
) {
  const props = { nodes, onDone };
  const isCordoned = ({ state }: { state: string }) => state === "cordoned" || state === "draining";
  return [
    ...(nodes.every(isCordoned) ? [] : [{ label: "Cordon", dialog: <CordonDialog {...props} /> }]),
    ...(nodes.every(({ state }) => state === "ready")
      ? []
      : [{ label: "Uncordon", dialog: <UncordonDialog {...props} /> }]),
    { label: "Drain", dialog: <DrainDialog {...props} /> },
    { label: "Move to a pool", dialog: <MoveDialog {...props} /> },
  ];
}
