import { Button } from "@mantine/core";
import { api, call, type Schemas } from "../api/client";
import { useAction, useGet } from "../api/queries";
import { Confirm, useDialog } from "../components/dialogs";
import { Notice } from "../components/states";
import { formatCredits } from "../format/credits";
import { useMe } from "../shell/me";

export function AdviceNotice({ session }: { session: Schemas["Session"] }) {
  const params = { path: { session: session.id } };
  const advice = useGet("/sessions/{session}/advice", params).data?.advice;
  const isMine = useMe().email === session.owner;
  const show = useDialog();
  const apply = () =>
    call(
      api.POST("/sessions/{session}/advice/apply", { params, body: { preset: advice?.preset } }),
    );
  const resume = useAction(apply);
  if (!advice) return null;
  const isRunning = session.state === "running";
  const label = `${isRunning ? "Restart" : "Resume"} as ${advice.preset}`;
  const confirm = (
    <Confirm title={`${label}?`} action="Restart" danger={false} onSubmit={apply}>
      It is paused, and its command runs again. Only files in its home and other volumes survive.
    </Confirm>
  );
  const action = isMine && advice.can_apply && (
    <Button
      size="xs"
      variant="default"
      loading={resume.isPending}
      onClick={() => (isRunning ? show(confirm) : resume.mutate())}
    >
      {label}, at {formatCredits(advice.price_per_hour)}/h
    </Button>
  );
  return <Notice action={action}>{advice.message}</Notice>;
}
