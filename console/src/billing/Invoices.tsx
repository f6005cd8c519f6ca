import { useNavigate, useSearch } from "@tanstack/react-router";
import { ReceiptText } from "lucide-react";
import { useTenantPaths } from "../admin/tenants";
import type { Schemas } from "../api/client";
import { usePages } from "../api/queries";
import { Choice, NoMatch, Toolbar } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { RowLink } from "../components/links";
import { Empty } from "../components/states";
import { Pill } from "../components/values";
import { capitalised } from "../format/quantities";
import { useFilter } from "../shell/routes";
import { Money, Standing } from "./parts";

type Invoice = Schemas["Invoice"];

const STATES = ["open", "overdue", "settled", "overpaid"] as const;

const COLUMNS: Column<Invoice>[] = [
  {
    header: "Number",
    cell: ({ number, organization }) => (
      <Stacked below={organization}>
        <RowLink to="/billing/invoices/$invoice" params={{ invoice: number }}>
          {number}
        </RowLink>
      </Stacked>
    ),
  },
  { header: "Month", from: "sm", width: 110, cell: ({ month }) => month },
  { header: "Due", from: "md", width: 130, cell: ({ due_on }) => due_on },
  {
    header: "State",
    width: 110,
    cell: ({ corrects, state }) =>
      corrects ? <Pill>Credit note</Pill> : <Standing state={state} />,
  },
  {
    header: "Total",
    width: 130,
    align: "right",
    cell: ({ total, currency }) => <Money amount={total} currency={currency} />,
  },
];

export function Invoices() {
  const search = useSearch({ strict: false });
  const { organization } = search;
  const state = STATES.find((known) => known === search.state);
  const organizations = useTenantPaths("organization");
  const filter = useFilter();
  const navigate = useNavigate();
  return (
    <div>
      <Toolbar>
        <Choice
          label="Organization"
          all="All organizations"
          choices={organizations.length > 1 ? organizations : []}
          value={organization}
          onChange={filter("organization")}
        />
        <Choice
          label="State"
          all="Any state"
          choices={STATES.map((value) => ({ value, label: capitalised(value) }))}
          value={state}
          onChange={filter("state")}
        />
      </Toolbar>
      <DataTable
        label="Invoices"
        rows={usePages("/invoices", { query: { organization, state } }, { keepPrevious: true })}
        columns={COLUMNS}
        rowKey={({ number }) => number}
        onOpen={({ number }) =>
          void navigate({ to: "/billing/invoices/$invoice", params: { invoice: number } })
        }
        empty={
          state ? (
            <NoMatch what="invoice" />
          ) : (
            <Empty icon={ReceiptText} title="No invoices">
              The first comes when a month with a plan or a credit pack has ended.
            </Empty>
          )
        }
      />
    </div>
  );
}
