import { List, Text } from "@mantine/core";
import type { Schemas } from "../../api/client";
import { formatDay } from "../../components/calendar";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Surface } from "../../components/Page";
import { Notice } from "../../components/states";
import { Credits, Pill, type Tone } from "../../components/values";
import { isZero } from "../../format/credits";
import { capitalised, formatNumber } from "../../format/quantities";

const PROBLEMS_SHOWN = 500;

const ACTIONS: Record<string, { label: string; tone: Tone }> = {
  remove: { label: "Removed", tone: "bad" },
  skip: { label: "Skipped", tone: "warn" },
  update: { label: "Updated", tone: "accent" },
  restore: { label: "Restored", tone: "good" },
  join: { label: "Joins", tone: "good" },
  create: { label: "New", tone: "good" },
  keep: { label: "Unchanged", tone: "plain" },
};

const COLUMNS: Column<Schemas["RosterRow"]>[] = [
  { header: "Line", from: "sm", width: 70, cell: ({ line }) => <Text c="dimmed">{line}</Text> },
  { header: "Person", cell: ({ name, email }) => <Stacked below={email}>{name}</Stacked> },
  {
    header: "Group",
    from: "md",
    cell: ({ group, role, last_day }) => (
      <Stacked below={capitalised(role) + (last_day ? ` until ${formatDay(last_day)}` : "")}>
        {group}
      </Stacked>
    ),
  },
  {
    header: "Change",
    cell: ({ action, remark }) => (
      <Stacked below={remark}>
        <Pill tone={ACTIONS[action]?.tone}>{ACTIONS[action]?.label ?? action}</Pill>
      </Stacked>
    ),
  },
  {
    header: "Credits",
    width: 96,
    align: "right",
    cell: ({ credits }) => !isZero(credits) && <Credits amount={credits} />,
  },
];

export function RosterPreview({ roster }: { roster: Schemas["Roster"] }) {
  const { problems, notes, new_groups } = roster;
  // What an admin would least expect comes first, since few read 2,000 rows.
  const order = Object.keys(ACTIONS);
  const rows = roster.rows.toSorted((a, b) => order.indexOf(a.action) - order.indexOf(b.action));
  return (
    <>
      {notes.length > 0 && <Notice>{notes.join(" ")}</Notice>}
      {new_groups.length > 0 && <Notice>New groups: {new_groups.join(", ")}.</Notice>}
      {problems.length > 0 ? (
        <Surface>
          <List aria-label="Problems" spacing={6} c="var(--bad)">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ message }) => (
              <List.Item key={message}>{message}</List.Item>
            ))}
          </List>
          {problems.length > PROBLEMS_SHOWN && (
            <Text mt="xs">And {formatNumber(problems.length - PROBLEMS_SHOWN)} more.</Text>
          )}
        </Surface>
      ) : (
        <DataTable
          label="Roster"
          rows={rows}
          columns={COLUMNS}
          rowKey={({ line, email, group }) => line ?? `${group} ${email}`}
          empty={null}
        />
      )}
    </>
  );
}
