import { Button, Group, Skeleton, Stack, Text } from "@mantine/core";
import { CircleAlert, Info, Lock, type LucideIcon, SearchX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError, messageOf } from "../api/problems";
import type { Loadable } from "../api/queries";
import classes from "./components.module.css";
import type { Tone } from "./values";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  tone?: Tone;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, tone = "accent", children }: EmptyProps) {
  return (
    <div className={classes.state}>
      <div className={classes.stateIcon} data-tone={tone}>
        <Icon size={22} />
      </div>
      <Text fw={600} size="lg">
        {title}
      </Text>
      <Text component="div" c="dimmed" maw={440}>
        {children}
      </Text>
      {action && (
        <Group mt="sm" gap="xs" justify="center">
          {action}
        </Group>
      )}
    </div>
  );
}

export function Loading({ lines = 4 }: { lines?: number }) {
  return (
    <Stack p="md" role="status" aria-label="Loading" className={classes.loading}>
      {Array.from({ length: lines }, (_, line) => (
        <Skeleton key={line} height={20} width={`${95 - ((line * 17) % 40)}%`} />
      ))}
    </Stack>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }) {
  const status = error instanceof ApiError ? error.status : 0;
  const again = retry && (
    <Button variant="default" onClick={() => retry()}>
      Try again
    </Button>
  );
  const look =
    status === 404
      ? { icon: SearchX, title: "Not found", tone: "plain" as const }
      : status === 403
        ? { icon: Lock, title: "Not open to you", tone: "plain" as const }
        : { icon: CircleAlert, title: "This did not load", tone: "bad" as const, action: again };
  return (
    <div role="alert">
      <Empty {...look}>{messageOf(error)}</Empty>
    </div>
  );
}

interface LoadedProps<T> {
  query: Loadable<T>;
  children: (data: T) => ReactNode;
}

/** Shows loading and failure. What has loaded stays through an outage, but not a refusal. */
export function Loaded<T>({ query: { data, error, refetch }, children }: LoadedProps<T>) {
  const isGone = error instanceof ApiError && [403, 404].includes(error.status);
  if (data !== undefined && !isGone) return children(data);
  return error ? <Failure error={error} retry={refetch} /> : <Loading />;
}

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "accent", action, children }: NoticeProps) {
  const Icon = tone === "bad" ? CircleAlert : tone === "warn" ? TriangleAlert : Info;
  return (
    <div className={classes.notice} data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <div className={classes.noticeText}>
        <Icon size={16} />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}
