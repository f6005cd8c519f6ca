import { Checkbox, NativeSelect, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Confirm, FormDialog } from "../../components/dialogs";
import { SizeInput } from "../../components/fields";
import { formatSize } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { WorkspaceInput } from "../workspaces/parts";

export type Volume = Schemas["Volume"];

const USUAL_SIZE_MIB = 10 * 1024;

function about(volume: Volume) {
  return { params: { path: { volume: volume.id } } };
}

export function NewVolume() {
  const pools = useAll("/storage-pools").data ?? [];
  const [name, setName] = useState("");
  const [size, setSize] = useState<number | null>(USUAL_SIZE_MIB);
  const [pool, setPool] = useState("");
  const [workspace, setWorkspace] = useState<string>();
  const create = () =>
    call(
      api.POST("/volumes", {
        body: { name, size_mib: size ?? 0, pool: pool || undefined, workspace },
      }),
    );
  return (
    <FormDialog title="New volume" action="Create volume" onSubmit={create}>
      <TextInput
        label="Name"
        description={`Sessions that mount it find it at ~/${name || "NAME"}.`}
        required
        data-autofocus
        autoComplete="off"
        autoCapitalize="none"
        value={name}
        onChange={(event) => setName(event.target.value.trim())}
      />
      <SizeInput
        label="Size"
        description="It can grow later, but not shrink."
        required
        value={size}
        onChange={setSize}
      />
      <WorkspaceInput value={workspace ?? ""} onChange={(chosen) => setWorkspace(chosen?.id)} />
      {pools.length > 1 && (
        <NativeSelect
          label="Storage pool"
          data={[
            { value: "", label: "The default" },
            ...pools.map(({ id, name, cluster }) => ({ value: id, label: `${name} (${cluster})` })),
          ]}
          value={pool}
          onChange={(event) => setPool(event.target.value)}
        />
      )}
    </FormDialog>
  );
}

export function GrowVolume({ volume }: { volume: Volume }) {
  const [size, setSize] = useState<number | null>(volume.size_mib * 2);
  const grow = () =>
    call(api.PATCH("/volumes/{volume}", { ...about(volume), body: { size_mib: size ?? 0 } }));
  return (
    <FormDialog title={`Grow ${volume.name}`} action="Grow volume" onSubmit={grow}>
      <SizeInput
        label="New size"
        description={`It has ${formatSize(volume.size_mib)} now, and cannot shrink again.`}
        required
        data-autofocus
        value={size}
        onChange={setSize}
      />
    </FormDialog>
  );
}

export function ShareVolume({ volume }: { volume: Volume }) {
  const groups = useMe().groups.map(({ group }) => group);
  const [group, setGroup] = useState(volume.group ?? groups[0] ?? "");
  const [writable, setWritable] = useState(!!volume.group && !volume.read_only);
  const share = () =>
    call(
      api.PATCH("/volumes/{volume}", {
        ...about(volume),
        body: group ? { group, read_only: !writable } : { group: null },
      }),
    );
  return (
    <FormDialog title={`Share ${volume.name}`} action="Save" onSubmit={share}>
      <NativeSelect
        label="Share with"
        data-autofocus
        data={[{ value: "", label: "Nobody" }, ...groups]}
        value={group}
        onChange={(event) => setGroup(event.target.value)}
      />
      {group && (
        <Checkbox
          label="Its members may change and delete files"
          checked={writable}
          onChange={(event) => setWritable(event.target.checked)}
        />
      )}
    </FormDialog>
  );
}

export function DeleteVolume({ volume }: { volume: Volume }) {
  return (
    <Confirm
      title={`Delete ${volume.name}?`}
      action="Delete volume"
      onSubmit={() => call(api.DELETE("/volumes/{volume}", about(volume)))}
    >
      You can restore it for seven days. After that its files are gone for good.
    </Confirm>
  );
}

export function RestoreVolume({ volume }: { volume: Volume }) {
  const [name, setName] = useState(volume.name);
  const restore = () =>
    call(
      api.POST("/volumes/{volume}/restore", {
        ...about(volume),
        body: name === volume.name ? {} : { name },
      }),
    );
  return (
    <FormDialog title={`Restore ${volume.name}`} action="Restore volume" onSubmit={restore}>
      <Text>It comes back with its files.</Text>
      <TextInput
        label="Name"
        required
        data-autofocus
        value={name}
        onChange={(event) => setName(event.target.value.trim())}
      />
    </FormDialog>
  );
}
