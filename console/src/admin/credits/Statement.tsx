import { Text } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { ReceiptText } from "lucide-react";
import { useMemo } from "react";
import type { Schemas } from "../../api/client";
import { usePages } from "../../api/queries";
import { DialogButton, Toolbar } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { TextLink } from "../../components/links";
import { Empty } from "../../components/states";
import { When } from "../../components/values";
import { exactCredits } from "../../format/credits";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { useFilter } from "../../shell/routes";
import { TargetPicker } from "../TargetPicker";
import { homeOf, isAbove } from "../tenants";
import { TransferDialog } from "./TransferDialog";

type Entry = Schemas["LedgerEntry"];

const route = getRouteApi("/signed-in/admin/credits/statement");

const KINDS: Record<string, string> = {
  allocate: "Allocated",
  reclaim: "Reclaimed",
  charge: "Running time",
};
// They move credits within one wallet.
const INTERNAL = ["hold", "release"];

export function Statement() {
  const me = useMe();
  const { owner = me.isOrganizationAdmin ? me.organization : homeOf(me) } = route.useSearch();
  const filter = useFilter();
  const entries = usePages("/wallet/statement", { query: { owner } });
  const data = useMemo(
    () => entries.data?.filter(({ kind }) => !INTERNAL.includes(kind)),
    [entries.data],
  );
  const columns: Column<Entry>[] = [
    {
      header: "Entry",
      cell: (entry) => (
        <Stacked
          below={
            <>
              {KINDS[entry.kind] ?? capitalised(entry.kind)} · <When at={entry.at} />
            </>
          }
        >
          <Subject entry={entry} owner={owner} />
        </Stacked>
      ),
    },
    {
      header: "Note",
      from: "sm",
      cell: ({ note }) => (
        <Text c="dimmed" truncate title={note}>
          {note}
        </Text>
      ),
    },
    {
      header: "Credits",
      width: 116,
      align: "right",
      cell: (entry) => <Amount entry={entry} owner={owner} />,
    },
  ];
  return (
    <>
      <Toolbar>
        <TargetPicker label="Whose statement" value={owner} onChange={filter("owner")} />
        {isAbove(me, owner) && (
          <DialogButton
            needs="manage_credits"
            opens={<TransferDialog direction="allocate" targets={[owner]} />}
          >
            Allocate credits
          </DialogButton>
        )}
      </Toolbar>
      <DataTable
        label="Statement"
        rows={{ ...entries, data }}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={ReceiptText} title="No entries">
            No credits have moved to or from {owner} yet.
          </Empty>
        }
      />
    </>
  );
}

function Subject({
  entry: { session_id, source, target },
  owner,
}: {
  entry: Entry;
  owner: string;
}) {
  if (!session_id) return target === owner ? `From ${source}` : `To ${target}`;
  return (
    <TextLink to="/sessions/$session" params={{ session: session_id }} preload={false}>
      {session_id}
    </TextLink>
  );
}

function Amount({ entry, owner }: { entry: Entry; owner: string }) {
  const isGain = entry.session_id ? entry.kind !== "charge" : entry.target === owner;
  return (
    <Text span className="figure" fw={550} c={isGain ? "var(--good)" : undefined}>
      {isGain ? "+" : "−"}
      {exactCredits(entry.amount)}
    </Text>
  );
}
