import { Button, Loader, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { ArrowUpRight, Hourglass, Pause, CircleStop } from "lucide-react";
import { ApiError } from "../../api/problems";
import { type Loadable, useAction } from "../../api/queries";
import { useDialog } from "../../components/dialogs";
import { ButtonLink } from "../../components/links";
import { Empty, Failure, Loaded } from "../../components/states";
import { formatCredits } from "../../format/credits";
import { getTicket } from "../../gateway/tickets";
import { useMe } from "../../shell/me";
import { useTitle } from "../../shell/brand";
import { change } from "./Actions";
import type { Session } from "./describe";
import { ResumeDialog } from "./ResumeDialog";
import { StateNotices } from "./StateNotices";

interface OpeningProps {
  reference: string;
  query: Loadable<Session>;
  app?: string;
}

/** `?open=1`: goes on to the session as soon as it runs, and offers to resume a paused one. */
export function Opening({ reference, query, app }: OpeningProps) {
  const me = useMe();
  const session = query.data;
  useTitle(session?.name ?? "Opening");
  // A group member cannot see the session, but may still open an app that it shares.
  const isHidden = query.error instanceof ApiError && query.error.status === 404;
  const isSomeoneElses = isHidden || (session && session.owner !== me.email);
  return (
    <Stack maw={620} mx="auto" mt="12vh">
      {isSomeoneElses || session?.state === "running" ? (
        <Leaving reference={reference} name={app ?? session?.name ?? ""} app={app} />
      ) : (
        <Loaded query={query}>{(found) => <NotRunning session={found} />}</Loaded>
      )}
    </Stack>
  );
}

function Leaving({ reference, name, app }: { reference: string; name: string; app?: string }) {
  const going = useQuery({
    queryKey: ["open", reference, app],
    queryFn: async () => {
      const { link } = await getTicket(reference, { purpose: "open", app });
      location.replace(link!);
      return null;
    },
    gcTime: 0,
  });
  if (going.error) return <Failure error={going.error} retry={going.refetch} />;
  return (
    <Empty
      icon={ArrowUpRight}
      title={`Opening ${name}`}
      action={<Loader size="sm" type="dots" />}
    />
  );
}

function NotRunning({ session }: { session: Session }) {
  const show = useDialog();
  const resume = useAction(() => change(session, "resume"));
  const details = (
    <ButtonLink variant="default" to="/sessions/$session" params={{ session: session.id }}>
      See the session
    </ButtonLink>
  );
  const choices = (
    <>
      <Button autoFocus loading={resume.isPending} onClick={() => resume.mutate()}>
        Resume and open
      </Button>
      <Button variant="default" onClick={() => show(<ResumeDialog session={session} />)}>
        Change size
      </Button>
      {details}
    </>
  );
  return (
    <>
      {session.state === "paused" ? (
        <Empty icon={Pause} title={`${session.name} is paused`} action={choices}>
          Resuming starts it afresh, with the files on its volumes, at{" "}
          {formatCredits(session.price_per_hour)} credits an hour.
        </Empty>
      ) : session.state.startsWith("terminat") ? (
        <Empty icon={CircleStop} tone="plain" title={`${session.name} has ended`} action={details}>
          The files on its volumes are still there for a new session.
        </Empty>
      ) : (
        <Empty icon={Hourglass} title={`${session.name} is ${session.state}`} action={details}>
          {session.state === "pausing"
            ? "It can be resumed in a moment."
            : "It opens here as soon as it runs."}
        </Empty>
      )}
      <StateNotices session={session} />
    </>
  );
}
