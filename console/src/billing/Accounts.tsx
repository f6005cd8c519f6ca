import { useNavigate, useSearch } from "@tanstack/react-router";
import { Building2, ReceiptText } from "lucide-react";
import type { Schemas } from "../api/client";
import { useGet, usePages } from "../api/queries";
import { DialogButton } from "../components/controls";
import { type Column, DataTable } from "../components/DataTable";
import { RowLink, TextLink } from "../components/links";
import { Section, Surface } from "../components/Page";
import { Empty, Loaded, Notice } from "../components/states";
import { Facts, Stat, Stats } from "../components/values";
import { useMe } from "../shell/me";
import { BuyPack, Cancel, ChoosePlan, EditDetails, Suspend, Unsuspend } from "./accountDialogs";
import { Charges, formatMoney, PartyLines, Standing } from "./parts";
import { describeTaxes } from "./partyFields";

type Account = Schemas["BillingAccount"];

const owes = ({ owed }: Account) =>
  Object.entries(owed)
    .map(([currency, amount]) => formatMoney(amount, currency))
    .join(", ");

const COLUMNS: Column<Account>[] = [
  {
    header: "Organization",
    cell: ({ organization }) => (
      <RowLink to="/billing" search={{ organization }}>
        {organization}
      </RowLink>
    ),
  },
  { header: "Plan", from: "sm", cell: ({ plan }) => plan },
  { header: "State", width: 120, cell: ({ state }) => <Standing state={state} /> },
  { header: "Owes", width: 150, align: "right", cell: owes },
];

export function Accounts() {
  const me = useMe();
  const { organization } = useSearch({ strict: false });
  if (me.role === "platform_admin" && !organization) return <Customers />;
  return <OneAccount organization={organization ?? me.organization} />;
}

function Customers() {
  const navigate = useNavigate();
  return (
    <DataTable
      label="Customers"
      rows={usePages("/billing/accounts")}
      columns={COLUMNS}
      rowKey={({ organization }) => organization}
      onOpen={({ organization }) => void navigate({ to: "/billing", search: { organization } })}
      empty={<Empty icon={Building2} title="No organizations" />}
    />
  );
}

function OneAccount({ organization }: { organization: string }) {
  const query = useGet("/billing/accounts/{organization}", { path: { organization } });
  return <Loaded query={query}>{(account) => <AccountView account={account} />}</Loaded>;
}

function fateOf({ cancelled, next_plan, renews_at }: Account): string | undefined {
  const verb = cancelled ? "Ends" : next_plan ? `Changes to ${next_plan}` : "Renews";
  return renews_at ? `${verb} on ${renews_at.slice(0, 10)}` : undefined;
}

function AccountView({ account }: { account: Account }) {
  const { can } = useMe();
  const { organization, plan, suspension } = account;
  const canBuy = can("buy") && (can("manage_billing") || account.can_buy);
  const actions = (
    <>
      {canBuy && !suspension && (
        <>
          <DialogButton variant="filled" opens={<ChoosePlan account={account} />}>
            {plan ? "Change plan" : "Choose a plan"}
          </DialogButton>
          <DialogButton opens={<BuyPack account={account} />}>Buy credits</DialogButton>
        </>
      )}
      {canBuy && plan && <DialogButton opens={<Cancel account={account} />}>End plan</DialogButton>}
      {can("manage_billing") && (
        <DialogButton
          opens={suspension ? <Unsuspend account={account} /> : <Suspend account={account} />}
        >
          {suspension ? "Lift suspension" : "Suspend"}
        </DialogButton>
      )}
    </>
  );
  return (
    <>
      <Section title={organization} actions={actions}>
        <Stats>
          <Stat label="Plan" note={fateOf(account)}>
            {plan ?? "None"}
          </Stat>
          <Stat
            label="Owed"
            note={
              <TextLink to="/billing/invoices" search={{ organization }}>
                Invoices
              </TextLink>
            }
          >
            {owes(account) || "Nothing"}
          </Stat>
        </Stats>
      </Section>
      {suspension && <Notice tone="bad">Suspended, so no session can start. {suspension}</Notice>}
      <Section title="On the next invoice" description="Before tax.">
        <Charges
          charges={account.charges}
          currency={account.currency ?? ""}
          empty={<Empty icon={ReceiptText} tone="plain" title="Nothing yet" />}
        />
      </Section>
      <Section
        title="Billing details"
        actions={
          <DialogButton needs="buy" opens={<EditDetails account={account} />}>
            Edit
          </DialogButton>
        }
      >
        <Surface>
          <Facts
            items={{
              "Invoices to": <PartyLines party={account.buyer} />,
              Taxes: account.taxes && describeTaxes(account.taxes),
              "Tax note": account.tax_note,
              Buying: !account.can_buy && "Only through a platform admin",
            }}
          />
        </Surface>
      </Section>
    </>
  );
}
