import { getRouteApi } from "@tanstack/react-router";
import { lazy, Suspense, useState } from "react";
import { useGet } from "../../api/queries";
import { ParentLink } from "../../components/links";
import { Page, TabBar, TabLink } from "../../components/Page";
import { Loaded, Loading } from "../../components/states";
import { NotEnforced, Simulated, StateBadge } from "../../components/values";
import { capitalised } from "../../format/quantities";
import { AdviceNotice } from "../../monitoring/Advice";
import { SessionMetrics } from "../../monitoring/SessionMetrics";
import { useMe } from "../../shell/me";
import { SessionActions } from "./Actions";
import { Connect } from "./Connect";
import { describeCards, describeKind, isSlice, type Session, stateLook } from "./describe";
import { Logs } from "./Logs";
import { Opening } from "./Opening";
import { Overview } from "./Overview";
import { StateNotices } from "./StateNotices";
import { Terms } from "./Terms";

const Terminal = lazy(() => import("./Terminal"));

const route = getRouteApi("/signed-in/sessions/$session");

const OWNERS_TABS = ["logs", "terminal", "connect"];

export function SessionPage() {
  const { session: ref } = route.useParams();
  const { open, app, tab } = route.useSearch();
  const query = useGet("/sessions/{session}", { path: { session: ref } });
  if (open) return <Opening key={ref} reference={ref} query={query} app={app} />;
  return (
    <Loaded query={query}>
      {(session) => <Details key={session.id} session={session} reference={ref} wantedTab={tab} />}
    </Loaded>
  );
}

interface DetailsProps {
  session: Session;
  reference: string;
  wantedTab?: string;
}

function Details({ session, reference, wantedTab }: DetailsProps) {
  const isMine = useMe().email === session.owner;
  const tabs = ["metrics", ...(isMine ? OWNERS_TABS : [])];
  const tab = tabs.find((name) => name === wantedTab);
  // Once begun, the shell stays alive behind the other tabs.
  const [hasTerminal, setHasTerminal] = useState(false);
  if (tab === "terminal" && !hasTerminal) setHasTerminal(true);
  return (
    <Page
      title={session.name}
      parent={
        isMine ? (
          <ParentLink to="/sessions">Sessions</ParentLink>
        ) : (
          <ParentLink to="/admin/sessions">All sessions</ParentLink>
        )
      }
      description={`${describeKind(session)} · ${describeCards(session)}`}
      badges={
        <>
          <StateBadge {...stateLook(session)} />
          {session.simulated && <Simulated />}
          {isSlice(session) && session.enforcement === "none" && <NotEnforced />}
          <Terms of={session} />
        </>
      }
      actions={<SessionActions session={session} roomy />}
    >
      <StateNotices session={session} />
      <AdviceNotice session={session} />
      <TabBar label="Parts of the session">
        {[undefined, ...tabs].map((name) => (
          <TabLink
            key={name ?? ""}
            to="/sessions/$session"
            params={{ session: reference }}
            search={{ tab: name }}
            activeOptions={{ exact: true }}
            resetScroll={false}
          >
            {capitalised(name ?? "overview")}
          </TabLink>
        ))}
      </TabBar>
      {!tab && <Overview session={session} />}
      {tab === "metrics" && <SessionMetrics session={session} />}
      {tab === "logs" && <Logs session={session} />}
      {tab === "connect" && <Connect session={session} />}
      {hasTerminal && (
        <div hidden={tab !== "terminal"}>
          <Suspense fallback={<Loading />}>
            <Terminal session={session} visible={tab === "terminal"} />
          </Suspense>
        </div>
      )}
    </Page>
  );
}
