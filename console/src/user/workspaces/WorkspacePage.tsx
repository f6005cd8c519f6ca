import { Button, Text } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { api, type Schemas } from "../../api/client";
import { useAction, useGet, usePages } from "../../api/queries";
import { type Column, DataTable } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { TextLink } from "../../components/links";
import { Page, Section } from "../../components/Page";
import { Loaded, Notice } from "../../components/states";
import { Credits, Stat, Stats } from "../../components/values";
import { formatTime } from "../../format/quantities";
import { SessionTable } from "../sessions/SessionTable";
import { describeSpace } from "../volumes/VolumesPage";
import { about, DeleteWorkspace, EditWorkspace } from "./dialogs";
import { describePeriod, type Workspace, WorkspaceState } from "./parts";

const route = getRouteApi("/signed-in/workspaces/$workspace");

const VOLUME_COLUMNS: Column<Schemas["Volume"]>[] = [
  { header: "Volume", cell: ({ name }) => name },
  { header: "Owner", from: "sm", cell: ({ owner }) => owner },
  { header: "Space", cell: describeSpace },
];

export function WorkspacePage() {
  const query = useGet("/workspaces/{workspace}", { path: route.useParams() });
  return <Loaded query={query}>{(workspace) => <Overview workspace={workspace} />}</Loaded>;
}

function Overview({ workspace }: { workspace: Workspace }) {
  const { budget, period_ends_at: ends, can_manage } = workspace;
  const query = { workspace: workspace.id, all_users: true };
  const none = (what: string) => (
    <Text p="md" c="dimmed">
      {can_manage ? `It has no ${what}.` : `You have no ${what} in it.`} Choose it as you make one.
    </Text>
  );
  return (
    <Page
      title={workspace.name}
      parent={<TextLink to="/workspaces">Workspaces</TextLink>}
      badges={<WorkspaceState workspace={workspace} />}
      description={[workspace.group, workspace.description].filter(Boolean).join(" · ")}
      actions={can_manage && <Actions workspace={workspace} />}
    >
      {workspace.state === "stopped" && (
        <Notice tone="warn">
          It has used its budget, so no session that costs credits runs in it until an admin raises
          that{ends && `, or until ${formatTime(ends)}`}.
        </Notice>
      )}
      <Stats>
        <Stat
          label={`Spent ${describePeriod(workspace)}`}
          note={ends && `until ${formatTime(ends)}`}
        >
          <Credits amount={workspace.spent} />
        </Stat>
        <Stat
          label="Budget"
          note={
            budget && (workspace.at_budget === "stop" ? "then sessions pause" : "it only warns")
          }
        >
          {budget === null ? "–" : <Credits amount={budget} />}
        </Stat>
        <Stat label="Spending now" note="credits an hour">
          <Credits amount={workspace.price_per_hour} />
        </Stat>
        <Stat label="Ever spent" note="by all its sessions">
          <Credits amount={workspace.spent_in_all} />
        </Stat>
      </Stats>
      <Section title="Sessions">
        <SessionTable
          rows={usePages("/sessions", { query })}
          showOwner={can_manage}
          empty={none("sessions")}
        />
      </Section>
      <Section title="Volumes">
        <DataTable
          label="Volumes"
          rows={usePages("/volumes", { query })}
          columns={VOLUME_COLUMNS}
          rowKey={({ id }) => id}
          empty={none("volumes")}
        />
      </Section>
    </Page>
  );
}

function Actions({ workspace }: { workspace: Workspace }) {
  const show = useDialog();
  const isArchived = workspace.state === "archived";
  const archive = useAction(() =>
    api.PATCH("/workspaces/{workspace}", { ...about(workspace), body: { archived: !isArchived } }),
  );
  return (
    <>
      <Button variant="default" onClick={() => show(<DeleteWorkspace workspace={workspace} />)}>
        Delete
      </Button>
      <Button variant="default" loading={archive.isPending} onClick={() => archive.mutate()}>
        {isArchived ? "Reopen" : "Archive"}
      </Button>
      <Button onClick={() => show(<EditWorkspace workspace={workspace} />)}>Change</Button>
    </>
  );
}
