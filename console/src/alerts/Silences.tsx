import { TagsInput, TextInput } from "@mantine/core";
import { BellOff } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAction, usePages } from "../api/queries";
import { AddButton } from "../components/controls";
import { type Column, DataTable, RowButton, Stacked } from "../components/DataTable";
import { FormDialog } from "../components/dialogs";
import { DurationInput } from "../components/fields";
import { Section } from "../components/Page";
import { Empty } from "../components/states";
import { Pill } from "../components/values";
import { capitalised, formatTime } from "../format/quantities";
import { useMe } from "../shell/me";
import { parsed, written } from "./matchers";

export function Silences() {
  const { can } = useMe();
  const end = useAction((silence: string) =>
    call(api.DELETE("/silences/{silence}", { params: { path: { silence } } })),
  );
  const columns: Column<Schemas["Silence"]>[] = [
    {
      header: "Matches",
      cell: ({ matchers, note, created_by }) => (
        <Stacked below={[note, created_by].filter(Boolean).join(" · ")}>
          {written(matchers).join(" ")}
        </Stacked>
      ),
    },
    {
      header: "Until",
      from: "sm",
      width: 220,
      cell: (one) => (
        <Stacked below={`from ${formatTime(one.starts_at)}`}>{formatTime(one.ends_at)}</Stacked>
      ),
    },
    {
      header: "State",
      width: 96,
      cell: ({ state }) => (
        <Pill tone={state === "active" ? "accent" : "plain"}>{capitalised(state)}</Pill>
      ),
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 76,
      align: "right",
      cell: ({ id, state }) =>
        can("manage_fleet") &&
        state !== "expired" && <RowButton onClick={() => end.mutate(id)}>End</RowButton>,
    },
  ];
  return (
    <Section
      title="Silences"
      description="A silenced alert still fires and resolves, but nobody is told."
      actions={
        <AddButton needs="manage_fleet" opens={<SilenceDialog matchers={{}} />}>
          New silence
        </AddButton>
      }
    >
      <DataTable
        label="Silences"
        rows={usePages("/silences", { query: { expired: true } })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<Empty icon={BellOff} tone="plain" title="No silences" />}
      />
    </Section>
  );
}

export function SilenceDialog({ matchers }: { matchers: Record<string, string> }) {
  const [pairs, setPairs] = useState(written(matchers));
  const [seconds, setSeconds] = useState<number | null>(2 * 3600);
  const [start, setStart] = useState("");
  const [note, setNote] = useState("");
  const save = async () => {
    const starts_at = start ? new Date(start).toISOString() : null;
    const body = { matchers: parsed(pairs), duration_seconds: seconds ?? 0, starts_at, note };
    await call(api.POST("/silences", { body }));
  };
  return (
    <FormDialog title="New silence" action="Silence" onSubmit={save}>
      <TagsInput
        label="Alerts that match"
        description="All must match. * stands for any text."
        placeholder="node=gpu-7"
        value={pairs}
        onChange={setPairs}
      />
      <DurationInput label="For" required data-autofocus value={seconds} onChange={setSeconds} />
      <TextInput
        label="From"
        description="Left empty, from now."
        type="datetime-local"
        value={start}
        onChange={({ target }) => setStart(target.value)}
      />
      <TextInput
        label="Why"
        maxLength={500}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </FormDialog>
  );
}
