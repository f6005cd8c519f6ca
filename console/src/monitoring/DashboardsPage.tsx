import { SimpleGrid, Text } from "@mantine/core";
import { ChartLine } from "lucide-react";
import { useAll } from "../api/queries";
import { AddButton } from "../components/controls";
import { type Column, DataTable } from "../components/DataTable";
import { RowLink } from "../components/links";
import { Page, Section, Surface } from "../components/Page";
import { Empty } from "../components/states";
import { When } from "../components/values";
import { known, type Dashboard } from "./charts";
import { DashboardDialog, describeAudience } from "./dialogs";

export const READY: Record<string, string> = {
  fleet: "Cards booked beside cards in use, the queue, and spend.",
  node: "Each card's load, heat, power and errors.",
  tenant: "What a group holds, uses, waits for and spends.",
  session: "What a session holds beside what it uses.",
};

function Name({ id, name }: Dashboard) {
  return (
    <RowLink to="/dashboards/$dashboard" params={{ dashboard: id }}>
      {name}
    </RowLink>
  );
}

const COLUMNS: Column<Dashboard>[] = [
  { header: "Name", cell: (row) => <Name {...row} /> },
  { header: "Owner", from: "sm", cell: (row) => (row.can_edit ? "You" : row.owner) },
  { header: "Shared with", cell: (row) => describeAudience(row.shared_with) },
  { header: "Widgets", from: "md", width: 90, align: "right", cell: (row) => row.widgets.length },
  { header: "Changed", from: "md", width: 120, cell: (row) => <When at={row.updated_at!} /> },
];

export function DashboardsPage() {
  const { data, error, refetch } = useAll("/dashboards");
  return (
    <Page
      title="Dashboards"
      actions={<AddButton opens={<DashboardDialog />}>New dashboard</AddButton>}
    >
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing={12}>
        {data
          ?.filter(({ owner }) => !owner)
          .map((ready) => (
            <Surface key={ready.id}>
              <Text size="lg">
                <Name {...known(ready)} />
              </Text>
              <Text c="dimmed">{READY[ready.id]}</Text>
            </Surface>
          ))}
      </SimpleGrid>
      <Section title="Yours, and shared with you">
        <DataTable
          label="Dashboards"
          rows={{ data: data?.filter(({ owner }) => owner).map(known), error, refetch }}
          columns={COLUMNS}
          rowKey={({ id }) => id}
          empty={
            <Empty icon={ChartLine} tone="plain" title="None yet">
              Make one from widgets, or copy a ready one and change it.
            </Empty>
          }
        />
      </Section>
    </Page>
  );
}
