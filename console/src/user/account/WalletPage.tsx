import { Button, Switch, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { ReceiptText } from "lucide-react";
import { useMemo } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useGet, usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { TextLink } from "../../components/links";
import { Page, Section } from "../../components/Page";
import { Empty, Loaded, Notice } from "../../components/states";
import { Credits, Stat, Stats, When } from "../../components/values";
import { addCredits, exactCredits, formatCredits, isZero } from "../../format/credits";
import { capitalised, formatDuration, formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { AskForCredits, Funding } from "./Funding";

type Entry = Schemas["LedgerEntry"];

const route = getRouteApi("/signed-in/wallet");

/** A hold and its release move credits within the wallet, so they have no sign. */
const KINDS: Record<string, { label: string; sign: string }> = {
  allocate: { label: "Received", sign: "+" },
  reclaim: { label: "Taken back", sign: "−" },
  charge: { label: "Running time", sign: "−" },
  correction: { label: "Correction", sign: "+" },
  refund: { label: "Refund", sign: "+" },
  hold: { label: "Held", sign: "" },
  release: { label: "Hold released", sign: "" },
};

const COLUMNS: Column<Entry>[] = [
  {
    header: "Entry",
    cell: (entry) => (
      <Stacked below={<When at={entry.at} />}>
        {KINDS[entry.kind]?.label ?? capitalised(entry.kind)}
      </Stacked>
    ),
  },
  {
    header: "For",
    cell: (entry) => <Stacked below={entry.note}>{<Subject entry={entry} />}</Stacked>,
  },
  {
    header: "Time",
    from: "md",
    width: 220,
    cell: ({ at }) => (
      <Text c="dimmed" className="figure">
        {formatTime(at)}
      </Text>
    ),
  },
  { header: "Credits", width: 128, align: "right", cell: (entry) => <Amount entry={entry} /> },
];

export function WalletPage() {
  const show = useDialog();
  return (
    <Page
      title="Wallet"
      description="Only cards cost credits, and only while a session runs."
      actions={
        <Button variant="default" onClick={() => show(<AskForCredits />)}>
          Ask for credits
        </Button>
      }
    >
      <Loaded query={useGet("/wallet")}>{(wallet) => <Balance wallet={wallet} />}</Loaded>
      <Funding />
      <Statement />
    </Page>
  );
}

function Balance({ wallet }: { wallet: Schemas["Wallet"] }) {
  const { isAdmin } = useMe();
  const balance = addCredits(wallet.available, wallet.held);
  const lasts = wallet.seconds_left;
  return (
    <>
      {isZero(balance) && (
        <Notice tone="warn">
          Your wallet is empty, so sessions on priced cards wait in the queue.{" "}
          {isAdmin
            ? "Allocate credits in the Admin panel."
            : "Ask an admin of your group for credits."}
        </Notice>
      )}
      <Stats>
        <Stat
          label="Balance"
          note={
            isZero(wallet.held)
              ? "credits"
              : `${formatCredits(wallet.held)} of it held for sessions`
          }
        >
          <Credits amount={balance} />
        </Stat>
        <Stat label="Spending now" note="credits an hour">
          <Credits amount={wallet.price_per_hour} />
        </Stat>
        <Stat
          label="Lasts"
          note={lasts === null ? "nothing that costs is running" : "at this rate"}
        >
          {lasts === null ? "–" : formatDuration(lasts)}
        </Stat>
        <Stat label="Spent" note="in all">
          <Credits amount={wallet.spent} />
        </Stat>
      </Stats>
    </>
  );
}

function Statement() {
  const { holds } = route.useSearch();
  const navigate = useNavigate();
  const entries = usePages("/wallet/statement");
  const data = useMemo(
    () => entries.data?.filter(({ kind }) => holds || KINDS[kind]?.sign !== ""),
    [entries.data, holds],
  );
  const toggle = (
    <Switch
      label="Show holds"
      checked={!!holds}
      onChange={({ target }) =>
        navigate({
          to: "/wallet",
          search: { holds: target.checked || undefined },
          replace: true,
          resetScroll: false,
        })
      }
    />
  );
  return (
    <Section
      title="Statement"
      description="A running session's time is entered now and then, and when it ends."
      actions={toggle}
    >
      <DataTable
        label="Statement"
        rows={{ ...entries, data }}
        columns={COLUMNS}
        rowKey={(entry) => entry.id}
        empty={
          <Empty icon={ReceiptText} title="Nothing here yet">
            Credits that you are given, and what your sessions cost, are listed here.
          </Empty>
        }
      />
    </Section>
  );
}

function Subject({ entry }: { entry: Entry }) {
  if (entry.session_id) return <SessionName id={entry.session_id} />;
  return entry.kind === "allocate" ? `From ${entry.source}` : `To ${entry.target}`;
}

function SessionName({ id }: { id: string }) {
  const { data: name } = useQuery({
    // A name never changes, so this key is not one that the event stream refreshes.
    queryKey: ["session name", id],
    queryFn: async ({ signal }) =>
      (await call(api.GET("/sessions/{session}", { params: { path: { session: id } }, signal })))
        .name,
  });
  return (
    <TextLink to="/sessions/$session" params={{ session: id }}>
      {name ?? id}
    </TextLink>
  );
}

function Amount({ entry }: { entry: Entry }) {
  const sign = KINDS[entry.kind]?.sign ?? "";
  return (
    <Text
      span
      className="figure"
      fw={sign ? 550 : undefined}
      c={sign === "+" ? "var(--good)" : sign ? undefined : "dimmed"}
    >
      {sign}
      {exactCredits(entry.amount)}
    </Text>
  );
}
