import { ActionIcon, Button, type ButtonProps, Group, Tooltip } from "@mantine/core";
import {
  ArrowUpRight,
  type LucideIcon,
  Pause,
  Play,
  Scaling,
  CircleStop,
  Undo2,
} from "lucide-react";
import { RefundDialog } from "../../admin/sessions/RefundDialog";
import { api, call } from "../../api/client";
import { useAction } from "../../api/queries";
import { Confirm, useDialog } from "../../components/dialogs";
import { isZero } from "../../format/credits";
import { useMe } from "../../shell/me";
import type { Session } from "./describe";
import { ResumeDialog } from "./ResumeDialog";

export function change(session: Session, verb: "pause" | "resume" | "stop") {
  return call(
    api.POST(`/sessions/{session}/${verb}`, { params: { path: { session: session.id } } }),
  );
}

interface OpenButtonProps extends ButtonProps {
  sessionId: string;
  app?: string;
}

/** A plain link, so no pop-up blocker objects. The new tab fetches its own ticket. */
export function OpenButton({ sessionId, app, children = "Open", ...look }: OpenButtonProps) {
  const query = new URLSearchParams({ open: "1", ...(app && { app }) });
  return (
    <Button
      component="a"
      href={`/sessions/${sessionId}?${query}`}
      target="_blank"
      rel="noopener noreferrer"
      rightSection={<ArrowUpRight size={15} />}
      {...look}
    >
      {children}
    </Button>
  );
}

interface SessionActionsProps {
  session: Session;
  /** Spells the buttons out, for a page's heading. */
  roomy?: boolean;
  /** Only what an admin can do to anyone's session: two icons at most. */
  asAdmin?: boolean;
}

/** What can be done to a session now. */
export function SessionActions({ session, roomy, asAdmin }: SessionActionsProps) {
  const me = useMe();
  const isMine = !asAdmin && me.email === session.owner;
  const canRefund =
    me.can("manage_platform") &&
    ["paused", "terminated"].includes(session.state) &&
    !isZero(session.cost);
  const canControl = me.email === session.owner || me.can("manage_sessions");
  const show = useDialog();
  const pause = useAction(() => change(session, "pause"));
  const resume = useAction(() => change(session, "resume"));
  const isLive = ["queued", "starting", "running"].includes(session.state);
  const canResume = isMine && session.state === "paused";
  const main = roomy ? {} : ({ size: "compact-sm", variant: "light", h: 30, px: 10 } as const);
  const minor = { name: session.name, roomy };
  return (
    <Group
      gap={roomy ? "xs" : 2}
      justify={roomy ? undefined : "flex-end"}
      wrap={roomy ? "wrap" : "nowrap"}
    >
      {isMine && isLive && session.kind === "interactive" && (
        <OpenButton sessionId={session.id} {...main} mr={roomy ? 0 : 4} />
      )}
      {canResume && (
        <>
          <Button
            {...main}
            mr={roomy ? 0 : 4}
            leftSection={roomy && <Play size={14} />}
            loading={resume.isPending}
            onClick={() => resume.mutate()}
          >
            Resume
          </Button>
          <Minor
            {...minor}
            label="Change size"
            icon={Scaling}
            onClick={() => show(<ResumeDialog session={session} />)}
          />
        </>
      )}
      {canControl && isLive && session.kind !== "browse" && (
        <Minor
          {...minor}
          label="Pause"
          hint="Ends its programs and frees its cards. Files on volumes are kept."
          icon={Pause}
          loading={pause.isPending}
          onClick={() => pause.mutate()}
        />
      )}
      {canRefund && (roomy || !canResume) && (
        <Minor
          {...minor}
          label="Refund"
          icon={Undo2}
          onClick={() => show(<RefundDialog session={session} />)}
        />
      )}
      {canControl && !session.state.startsWith("terminat") && (
        <Minor
          {...minor}
          label="Stop"
          icon={CircleStop}
          onClick={() => show(<ConfirmStop session={session} />)}
        />
      )}
    </Group>
  );
}

interface MinorProps {
  label: string;
  name: string;
  hint?: string;
  icon: LucideIcon;
  roomy?: boolean;
  loading?: boolean;
  onClick: () => void;
}

function Minor({ label, name, hint, icon: Icon, roomy, ...button }: MinorProps) {
  if (roomy) {
    return (
      <Button variant="default" title={hint} leftSection={<Icon size={15} />} {...button}>
        {label}
      </Button>
    );
  }
  return (
    <Tooltip label={hint ? `${label}. ${hint}` : label} openDelay={300}>
      <ActionIcon aria-label={`${label}: ${name}`} {...button}>
        <Icon size={15} />
      </ActionIcon>
    </Tooltip>
  );
}

function ConfirmStop({ session }: { session: Session }) {
  return (
    <Confirm
      title={`Stop ${session.name}?`}
      action="Stop session"
      onSubmit={() => change(session, "stop")}
    >
      A stopped session cannot be resumed. Only files on its volumes, such as its home, are kept.
    </Confirm>
  );
}
