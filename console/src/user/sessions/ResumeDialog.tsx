import { useState } from "react";
import { api, call } from "../../api/client";
import { FormDialog } from "../../components/dialogs";
import { type Size, SizePicker } from "../start/SizePicker";
import { isSlice, type Session } from "./describe";

export function resumeAs(session: Session, body: Size) {
  return call(
    api.POST("/sessions/{session}/resume", { params: { path: { session: session.id } }, body }),
  );
}

export function ResumeDialog({ session }: { session: Session }) {
  const { preset, gpus, vram_mib } = session;
  const [size, setSize] = useState<Size>(
    preset && gpus < 2 ? { preset } : { gpus, vram_mib: isSlice(session) ? vram_mib : null },
  );
  return (
    <FormDialog
      title={`Resume ${session.name} at another size`}
      size="xl"
      action="Resume"
      onSubmit={() => resumeAs(session, size)}
    >
      <SizePicker value={size} onChange={setSize} group={session.group} />
    </FormDialog>
  );
}
