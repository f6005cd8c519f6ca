import { useState } from "react";
import { api, type Schemas } from "../../api/client";
import { FormDialog } from "../../components/dialogs";
import { WorkspaceInput } from "./parts";

export function MoveVolume({ volume }: { volume: Schemas["Volume"] }) {
  const [workspace, setWorkspace] = useState(volume.workspace_id ?? "");
  const move = () =>
    api.PATCH("/volumes/{volume}", {
      params: { path: { volume: volume.id } },
      body: { workspace: workspace || null },
    });
  return (
    <FormDialog title={`Workspace of ${volume.name}`} action="Save" onSubmit={move}>
      It changes where the volume is listed, not who can mount it.
      <WorkspaceInput value={workspace} onChange={(chosen) => setWorkspace(chosen?.id ?? "")} />
    </FormDialog>
  );
}
