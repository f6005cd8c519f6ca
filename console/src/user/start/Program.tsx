import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  SegmentedControl,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { useAll } from "../../api/queries";
import { DurationInput } from "../../components/fields";
import { useMe } from "../../shell/me";
import { WorkspaceInput } from "../workspaces/parts";
import { type DraftProps, takesCommand } from "./draft";
import { SecretsInput, VolumesInput } from "./pickers";
import { Gang } from "./Gang";
import classes from "./start.module.css";

const KINDS = [
  { value: "notebook", label: "Notebook", note: "JupyterLab, with a terminal, SSH and VS Code." },
  {
    value: "job",
    label: "Job",
    note: "Runs a command to its end, and is never paused for being idle.",
  },
  {
    value: "app",
    label: "Own app",
    note: "Runs a command that stays up. Open shows what it serves on $PORT.",
  },
  { value: "ray", label: "Ray", note: "A Ray cluster of the members. Open shows its dashboard." },
];
const CODE = { input: { fontFamily: "var(--mantine-font-family-monospace)" } };

export function Program({ draft, change }: DraftProps) {
  const me = useMe();
  const clusters = useAll("/clusters").data ?? [];
  const images = useAll("/images").data ?? [];
  const runsImages = clusters.some(({ runtime }) => runtime && runtime !== "process");
  return (
    <Stack>
      <div>
        <SegmentedControl
          aria-label="Kind"
          data={KINDS}
          value={draft.kind}
          onChange={(kind) => change({ kind })}
        />
        <Text size="xs" c="dimmed" mt={6}>
          {KINDS.find(({ value }) => value === draft.kind)?.note}
        </Text>
      </div>
      {takesCommand(draft) && (
        <Textarea
          label="Command"
          placeholder={draft.kind === "job" ? "python train.py" : "python -m http.server $PORT"}
          required
          autosize
          spellCheck={false}
          autoCapitalize="none"
          styles={CODE}
          value={draft.command}
          onChange={({ target }) => change({ command: target.value })}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Name"
          placeholder="Optional"
          autoComplete="off"
          autoCapitalize="none"
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {me.groups.length > 1 && (
          <NativeSelect
            label="Group"
            data={me.groups.map(({ group }) => group)}
            value={draft.group || me.groups[0]?.group}
            onChange={({ target }) => change({ group: target.value, workspace: "" })}
          />
        )}
        <WorkspaceInput
          value={draft.workspace}
          onChange={(it) => change({ workspace: it?.id ?? "", group: it?.group ?? draft.group })}
        />
        {runsImages && (
          <Autocomplete
            label="Image"
            placeholder={images.find((image) => image.default)?.name ?? "The default"}
            data={images.map(({ name }) => name)}
            value={draft.image}
            onChange={(image) => change({ image })}
          />
        )}
        <VolumesInput
          placeholder="Besides your home"
          value={draft.volumes}
          onChange={(volumes) => change({ volumes })}
        />
        <SecretsInput
          placeholder="As variables"
          value={draft.secrets}
          onChange={(secrets) => change({ secrets })}
        />
      </SimpleGrid>
      <Gang draft={draft} change={change} />
      <Checkbox
        label="Spot"
        description="Costs less. When guaranteed work wants the room, it gets SIGTERM and is queued again."
        checked={draft.spot}
        onChange={({ target }) => change({ spot: target.checked })}
      />
      <details className={classes.more}>
        <summary>More options</summary>
        <SimpleGrid cols={{ base: 1, xs: 2 }} my="sm">
          <DurationInput
            label="Longest run"
            description="A short one may start sooner."
            placeholder="As policy allows"
            value={draft.maxRuntime}
            onChange={(maxRuntime) => change({ maxRuntime })}
          />
          <NumberInput
            label="Priority"
            description="Higher goes first in the queue."
            placeholder="0"
            allowDecimal={false}
            value={draft.priority}
            onChange={(priority) => change({ priority })}
          />
          {clusters.length > 1 && (
            <NativeSelect
              label="Cluster"
              data={[
                { value: "", label: "Where your volumes are" },
                ...clusters.map(({ name }) => name),
              ]}
              value={draft.cluster}
              onChange={({ target }) => change({ cluster: target.value })}
            />
          )}
        </SimpleGrid>
        <Textarea
          label="Variables"
          description="NAME=VALUE, one a line."
          autosize
          minRows={2}
          spellCheck={false}
          styles={CODE}
          value={draft.variables}
          onChange={({ target }) => change({ variables: target.value })}
        />
      </details>
    </Stack>
  );
}
