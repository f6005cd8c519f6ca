import { Text } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { CircleCheck } from "lucide-react";
import { usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { RowLink } from "../../components/links";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { When } from "../../components/values";
import { formatNumber } from "../../format/quantities";
import { SessionActions } from "../../user/sessions/Actions";
import { describeCards, type Session } from "../../user/sessions/describe";

const COLUMNS: Column<Session>[] = [
  {
    header: "Place",
    width: 64,
    cell: ({ wait }) => (
      <Text className="figure" c="dimmed">
        {wait?.position ? formatNumber(wait.position) : "–"}
      </Text>
    ),
  },
  { header: "Session", cell: (session) => <Waiting session={session} /> },
  {
    header: "Asks for",
    from: "md",
    width: 200,
    cell: (session) => (
      <Stacked
        below={
          <>
            {session.priority !== 0 && `priority ${session.priority} · `}made{" "}
            <When at={session.created_at} />
          </>
        }
      >
        {describeCards(session)}
      </Stacked>
    ),
  },
  {
    header: "Actions",
    hideHeader: true,
    from: "sm",
    width: 88,
    cell: (session) => <SessionActions session={session} asAdmin />,
  },
];

const placeOf = ({ wait }: Session) => wait?.position ?? Number.MAX_SAFE_INTEGER;

export function QueuePage() {
  const navigate = useNavigate();
  const queue = usePages("/queue");
  // The server pages by age, so only a queue that came whole can be put in its order of service.
  const isWhole = !queue.loadMore && (queue.data?.length ?? 0) <= 100;
  const data = isWhole ? queue.data?.toSorted((a, b) => placeOf(a) - placeOf(b)) : queue.data;
  return (
    <Page
      title="Queue"
      description={`Served by priority, then fair share, then age. One without a place waits on its own limits or wallet. Each reason is as its owner reads it.${isWhole ? "" : " Listed oldest first."}`}
    >
      <DataTable
        label="Queue"
        rows={{ ...queue, data }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        rowHeight={76}
        onOpen={({ id }) => navigate({ to: "/sessions/$session", params: { session: id } })}
        empty={
          <Empty icon={CircleCheck} tone="good" title="Nobody is waiting">
            A session that cannot start at once is listed here, with the reason.
          </Empty>
        }
      />
    </Page>
  );
}

function Waiting({ session }: { session: Session }) {
  const reason = session.wait?.message ?? session.message ?? undefined;
  return (
    <>
      <Text truncate c="dimmed" lh={1.4}>
        <RowLink to="/sessions/$session" params={{ session: session.id }} preload={false}>
          {session.name}
        </RowLink>{" "}
        · {session.owner}
      </Text>
      <Text size="xs" lineClamp={2} title={reason} style={{ whiteSpace: "normal" }}>
        {reason}
      </Text>
    </>
  );
}
