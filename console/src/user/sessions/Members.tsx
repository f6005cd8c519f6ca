import { NativeSelect } from "@mantine/core";
import type { Schemas } from "../../api/client";
import { type Column, DataTable } from "../../components/DataTable";
import { Section } from "../../components/Page";
import type { Session } from "./describe";

interface PickerProps {
  session: Session;
  value: number;
  onChange: (rank: number) => void;
}

/** Nothing, for a session with one member. */
export function MemberPicker({ session, value, onChange }: PickerProps) {
  if (session.members === 1) return null;
  return (
    <NativeSelect
      aria-label="Member"
      size="xs"
      data={Array.from({ length: session.members }, (_, rank) => ({
        value: `${rank}`,
        label: `Member ${rank}`,
      }))}
      value={value}
      onChange={({ target }) => onChange(+target.value)}
    />
  );
}

const COLUMNS: Column<Schemas["MemberPlacement"]>[] = [
  { header: "Rank", width: 90, cell: ({ rank }) => `${rank}` },
  { header: "Node", cell: ({ node }) => node },
  { header: "Cards", from: "sm", cell: ({ cards }) => cards.join(", ") || "None" },
];

export function Members({ session: { placements } }: { session: Session }) {
  if (placements.length < 2) return null;
  return (
    <Section title="Members">
      <DataTable
        label="Members"
        rows={placements}
        columns={COLUMNS}
        rowKey={({ rank }) => `${rank}`}
        empty={null}
      />
    </Section>
  );
}
