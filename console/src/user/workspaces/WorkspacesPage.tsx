import { Button, Switch } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { FolderKanban, Plus } from "lucide-react";
import { useState } from "react";
import { usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { RowLink } from "../../components/links";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { plural } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { NewWorkspace } from "./dialogs";
import { Spent, type Workspace, WorkspaceState } from "./parts";

const COLUMNS: Column<Workspace>[] = [
  {
    header: "Workspace",
    cell: ({ id, name, group }) => (
      <Stacked below={group}>
        <RowLink to="/workspaces/$workspace" params={{ workspace: id }}>
          {name}
        </RowLink>
      </Stacked>
    ),
  },
  {
    header: "State",
    from: "sm",
    cell: (it) => (
      <Stacked below={`${plural(it.sessions, "session")}, ${plural(it.volumes, "volume")}`}>
        <WorkspaceState workspace={it} />
      </Stacked>
    ),
  },
  { header: "Credits", cell: (it) => <Spent workspace={it} /> },
];

export function WorkspacesPage() {
  const { isAdmin } = useMe();
  const show = useDialog();
  const navigate = useNavigate();
  const [archived, setArchived] = useState(false);
  const workspaces = usePages("/workspaces", { query: { archived } }, { keepPrevious: true });
  const actions = (
    <>
      <Switch
        label="Show the archived"
        checked={archived}
        onChange={({ target }) => setArchived(target.checked)}
      />
      {isAdmin && (
        <Button leftSection={<Plus size={16} />} onClick={() => show(<NewWorkspace />)}>
          New workspace
        </Button>
      )}
    </>
  );
  return (
    <Page
      title="Workspaces"
      description="Each gathers the sessions, volumes and costs of one of a group's projects."
      actions={actions}
    >
      <DataTable
        label="Workspaces"
        rows={workspaces}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        rowHeight={60}
        onOpen={({ id }) => navigate({ to: "/workspaces/$workspace", params: { workspace: id } })}
        empty={
          <Empty icon={FolderKanban} title="No workspaces yet">
            An admin of a group makes them, and can give each a budget.
          </Empty>
        }
      />
    </Page>
  );
}
