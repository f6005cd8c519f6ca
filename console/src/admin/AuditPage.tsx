import { Anchor, Text, TextInput } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { ScrollText } from "lucide-react";
import type { Schemas } from "../api/client";
import { usePages } from "../api/queries";
import { Choice, NoMatch, Toolbar } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Dialog, useDialog } from "../components/dialogs";
import { SearchInput } from "../components/fields";
import { Page } from "../components/Page";
import { Empty } from "../components/states";
import { Facts, When } from "../components/values";
import { formatTime } from "../format/quantities";
import { useMe } from "../shell/me";
import { useFilter } from "../shell/routes";

type Entry = Schemas["AuditEntry"];

const route = getRouteApi("/signed-in/admin/audit");

const SUBJECTS = {
  "session.": "Sessions",
  "credits.": "Credits",
  "user.": "Users",
  "group.": "Groups",
  "policy.": "Policies",
  "key.": "API keys",
  "volume.": "Volumes",
};
const PLATFORM_SUBJECTS = {
  "offering.": "Offerings",
  node: "Nodes and their pools",
  "cluster.": "Clusters",
};

/** The start of a day in the browser's time zone, `later` days on. */
function startOf(day: string | undefined, later = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  // A year that is still being typed reads as 0002, then 0020.
  return date.getFullYear() >= 1971 && date.getFullYear() < 9999 ? date.toISOString() : undefined;
}

function detailsOf({ details }: Entry): [string, string][] {
  const given = Object.entries(details).filter(([, value]) => value !== "");
  return given.map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
}

export function AuditPage() {
  const { isPlatformAdmin } = useMe();
  const { search, action, from, to } = route.useSearch();
  const filter = useFilter();
  const show = useDialog();
  const entries = usePages(
    "/audit",
    { query: { search, action, since: startOf(from), until: startOf(to, 1) } },
    { keepPrevious: true },
  );
  const open = (entry: Entry) => show(<EntryDialog entry={entry} />);
  const columns: Column<Entry>[] = [
    {
      header: "Action",
      cell: (entry) => (
        <Stacked below={entry.target}>
          <Anchor component="button" c="var(--text)" fw={550} onClick={() => open(entry)}>
            {entry.action}
          </Anchor>
        </Stacked>
      ),
    },
    {
      header: "Details",
      from: "md",
      width: 340,
      cell: (entry) => (
        <Text c="dimmed" size="xs" truncate>
          {detailsOf(entry)
            .map((pair) => pair.join(": "))
            .join(" · ")}
        </Text>
      ),
    },
    {
      header: "By",
      align: "right",
      cell: ({ actor, at }) => <Stacked below={<When at={at} />}>{actor}</Stacked>,
    },
  ];
  const subjects = Object.entries({ ...SUBJECTS, ...(isPlatformAdmin && PLATFORM_SUBJECTS) });
  const day = (label: string, name: string, value = "") => (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={
        <Text size="xs" c="dimmed">
          {label}
        </Text>
      }
      leftSectionWidth={44}
      defaultValue={value}
      onChange={({ target }) => filter(name)(target.value)}
    />
  );
  return (
    <Page title="Audit log" description="Every change, who made it and when. Newest first.">
      <Toolbar>
        <SearchInput label="Search the log" value={search ?? ""} onChange={filter("search")} />
        <Choice
          label="Subject"
          all="Every subject"
          choices={subjects.map(([value, label]) => ({ value, label }))}
          value={action}
          onChange={filter("action")}
        />
        {day("From", "from", from)}
        {day("To", "to", to)}
      </Toolbar>
      <DataTable
        label="Audit log"
        rows={entries}
        columns={columns}
        rowKey={({ id }) => id}
        onOpen={open}
        empty={
          search || action || from || to ? (
            <NoMatch what="entry" />
          ) : (
            <Empty icon={ScrollText} title="Nothing has happened yet" />
          )
        }
      />
    </Page>
  );
}

function EntryDialog({ entry }: { entry: Entry }) {
  const { action, at, actor, target, target_id } = entry;
  return (
    <Dialog title={action} size="lg">
      <Facts
        items={{
          When: formatTime(at),
          By: actor,
          Target: target,
          "Its id": target_id,
          ...Object.fromEntries(detailsOf(entry)),
        }}
      />
    </Dialog>
  );
}
