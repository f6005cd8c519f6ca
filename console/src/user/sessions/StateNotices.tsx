import { Button } from "@mantine/core";
import { useAction } from "../../api/queries";
import { ButtonLink } from "../../components/links";
import { Notice } from "../../components/states";
import { formatCredits } from "../../format/credits";
import { useMe } from "../../shell/me";
import type { Size } from "../start/SizePicker";
import { sizeOf } from "../start/Summary";
import { describeWait, type Session, stateLook } from "./describe";
import { resumeAs } from "./ResumeDialog";

const IDLE_WARNING = "It has been idle";

/** Why a session is in its state, and what its owner should act on. */
export function StateNotices({ session }: { session: Session }) {
  const isMine = useMe().email === session.owner;
  const resize = useAction((size: Size) => resumeAs(session, size));
  const { wait, message } = session;
  const isTrouble = ["failed", "unreachable"].includes(stateLook(session).state);
  const alternative = isMine && wait?.alternative;
  const action = alternative ? (
    <Button
      size="xs"
      variant="default"
      loading={resize.isPending}
      onClick={() => resize.mutate(sizeOf(alternative))}
    >
      Start now as {alternative.preset}, at {formatCredits(alternative.price_per_hour)}/h
    </Button>
  ) : (
    isMine &&
    session.reason?.endsWith("_credits") && (
      <ButtonLink size="xs" variant="default" to="/wallet">
        See your wallet
      </ButtonLink>
    )
  );
  const extend = (
    <ButtonLink
      size="xs"
      variant="default"
      to="/sessions/$session/extend"
      params={{ session: session.id }}
    >
      Keep it running
    </ButtonLink>
  );
  return (
    <>
      {message && (session.state !== "running" || isTrouble) && (
        <Notice tone={isTrouble ? "bad" : wait ? "warn" : "plain"} action={action}>
          {message} {wait && describeWait(wait)}
        </Notice>
      )}
      {session.warnings.map((warning) => (
        <Notice
          key={warning}
          tone="warn"
          action={isMine && warning.startsWith(IDLE_WARNING) && extend}
        >
          {warning}
        </Notice>
      ))}
    </>
  );
}
