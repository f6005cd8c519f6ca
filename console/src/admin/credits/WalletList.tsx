import { Menu, SegmentedControl, Text } from "@mantine/core";
import { getRouteApi, Link } from "@tanstack/react-router";
import { Wallet as WalletIcon } from "lucide-react";
import { useMemo } from "react";
import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Choice, DialogItem, menuColumn, NoMatch, Toolbar } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { SearchInput } from "../../components/fields";
import { RowLink } from "../../components/links";
import { Empty } from "../../components/states";
import { Credits } from "../../components/values";
import { formatCredits, isZero } from "../../format/credits";
import { capitalised, formatDuration } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { useFilter } from "../../shell/routes";
import { SelectionBar, useSelection } from "../selection";
import { GLOBAL, isAbove, useTenantPaths, within } from "../tenants";
import { TransferButtons, TransferDialog } from "./TransferDialog";
import { balanceOf } from "./wallets";

type Wallet = Schemas["Wallet"];

const route = getRouteApi("/signed-in/admin/credits/");

const SPENDING: Column<Wallet>[] = [
  {
    header: "Spending now",
    from: "md",
    width: 150,
    align: "right",
    cell: (wallet) => <Spending wallet={wallet} />,
  },
  {
    header: "Spent",
    from: "sm",
    width: 120,
    align: "right",
    cell: ({ spent }) => <Credits amount={spent} />,
  },
];

export function WalletList() {
  const me = useMe();
  const { tenant, search, ...asked } = route.useSearch();
  const filter = useFilter();
  const levels = [
    "user",
    "group",
    ...(me.isOrganizationAdmin ? (["organization"] as const) : []),
  ] as const;
  const level = levels.find((one) => one === asked.level) ?? "user";
  const scope = within(tenant ?? GLOBAL);
  const wallets = useAll("/credits/wallets", { query: { ...scope, level } });
  const data = useMemo(
    () =>
      wallets.data?.filter(({ owner }) =>
        owner.toLowerCase().includes(search?.trim().toLowerCase() ?? ""),
      ),
    [wallets.data, search],
  );
  const selection = useSelection(data, ({ owner }) => owner);
  const canGive = { user: true, group: me.isOrganizationAdmin, organization: me.isPlatformAdmin }[
    level
  ];
  const tenants = useTenantPaths();
  const columns: Column<Wallet>[] = [
    ...(canGive ? [selection.column()] : []),
    {
      header: capitalised(level),
      cell: ({ owner }) => (
        <RowLink to="/admin/credits/statement" search={{ owner }} preload={false}>
          {owner}
        </RowLink>
      ),
    },
    ...(level === "user" ? SPENDING : []),
    {
      header: level === "user" ? "Balance" : "Left to give",
      width: 110,
      align: "right",
      cell: (wallet) => <Balance wallet={wallet} />,
    },
    menuColumn(
      ({ owner }) => owner,
      ({ owner }) => (
        <>
          {isAbove(me, owner) && (
            <>
              <DialogItem
                needs="manage_credits"
                opens={
                  <TransferDialog direction="allocate" targets={[owner]} group={scope.group} />
                }
              >
                Allocate credits
              </DialogItem>
              <DialogItem
                needs="manage_credits"
                opens={<TransferDialog direction="reclaim" targets={[owner]} group={scope.group} />}
              >
                Reclaim credits
              </DialogItem>
            </>
          )}
          <Menu.Item
            renderRoot={(item) => (
              <Link to="/admin/credits/statement" search={{ owner }} {...item} />
            )}
          >
            Statement
          </Menu.Item>
        </>
      ),
    ),
  ];
  const empty = search ? (
    <NoMatch what="wallet" />
  ) : (
    <Empty icon={WalletIcon} title={`No ${level}s here`}>
      Each {level} gets a wallet as it is created, under People.
    </Empty>
  );
  return (
    <>
      <Toolbar>
        <SegmentedControl
          aria-label="Whose wallets"
          data={levels.map((value) => ({ value, label: `${capitalised(value)}s` }))}
          value={level}
          onChange={filter("level")}
        />
        <Choice
          label="Within"
          all="Everywhere"
          choices={tenants.length > 1 ? tenants : []}
          value={tenant}
          onChange={filter("tenant")}
        />
        <SearchInput label="Search wallets" value={search ?? ""} onChange={filter("search")} />
      </Toolbar>
      <DataTable
        label="Wallets"
        rows={{ data, error: wallets.error, refetch: wallets.refetch }}
        columns={columns}
        rowKey={({ owner }) => owner}
        empty={empty}
      />
      <SelectionBar selection={selection}>
        <TransferButtons
          targets={selection.chosen.map(({ owner }) => owner)}
          group={scope.group}
          onDone={selection.clear}
        />
      </SelectionBar>
    </>
  );
}

function Balance({ wallet }: { wallet: Wallet }) {
  return (
    <Stacked below={!isZero(wallet.held) && `${formatCredits(wallet.held)} held`}>
      <Text span fw={550}>
        <Credits amount={balanceOf(wallet)} />
      </Text>
    </Stacked>
  );
}

function Spending({ wallet: { price_per_hour, seconds_left } }: { wallet: Wallet }) {
  if (seconds_left === null) return <Text c="dimmed">–</Text>;
  return (
    <Stacked below={`lasts ${formatDuration(seconds_left)}`}>
      <Credits amount={price_per_hour} />
      /h
    </Stacked>
  );
}
