import { Box, NativeSelect, Text } from "@mantine/core";
import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Meter, Pill, type Tone } from "../../components/values";
import { formatCredits } from "../../format/credits";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";

export type Workspace = Schemas["Workspace"];

const TONES: Record<string, Tone> = {
  open: "good",
  near_budget: "warn",
  over_budget: "bad",
  stopped: "bad",
};

export function WorkspaceState({ workspace: { state } }: { workspace: Workspace }) {
  return <Pill tone={TONES[state]}>{capitalised(state.replace("_", " "))}</Pill>;
}

export function describePeriod({ period }: Workspace): string {
  return { total: "in all", day: "today" }[period] ?? `this ${period}`;
}

export function Spent({ workspace }: { workspace: Workspace }) {
  const { spent, budget } = workspace;
  return (
    <Box maw={260}>
      <Text truncate mb={4} className="figure">
        {formatCredits(spent)} {budget !== null && `of ${formatCredits(budget)} `}
        {describePeriod(workspace)}
      </Text>
      {budget !== null && <Meter label="Budget used" value={Number(spent)} max={Number(budget)} />}
    </Box>
  );
}

interface WorkspaceInputProps {
  /** An id, or empty. */
  value: string;
  onChange: (workspace: Workspace | undefined) => void;
}

/** It is left out where the user's groups have none. */
export function WorkspaceInput({ value, onChange }: WorkspaceInputProps) {
  const groups = useMe().groups.map(({ group }) => group);
  const usable = useAll("/workspaces").data?.filter(({ group }) => groups.includes(group)) ?? [];
  if (!usable.length && !value) return null;
  const label = ({ name, path }: Workspace) => (groups.length > 1 ? path : name);
  return (
    <NativeSelect
      label="Workspace"
      data={[
        { value: "", label: "None" },
        ...usable.map((it) => ({ value: it.id, label: label(it) })),
      ]}
      value={value}
      onChange={({ target }) => onChange(usable.find(({ id }) => id === target.value))}
    />
  );
}
