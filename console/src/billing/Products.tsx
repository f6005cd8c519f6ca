import { Package, Tags } from "lucide-react";
import type { ReactNode } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAll } from "../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Confirm } from "../components/dialogs";
import { Section } from "../components/Page";
import { Empty } from "../components/states";
import { Credits, Pill } from "../components/values";
import { formatLimit, limitLabel } from "../format/limits";
import { useMe } from "../shell/me";
import { describeOfferings, Money } from "./parts";
import { PackDialog, PlanDialog } from "./productDialogs";

type Plan = Schemas["Plan"];
type Pack = Schemas["Pack"];

const nameOf = ({ name, on_sale }: Pack) => (
  <Labelled name={name}>{!on_sale && <Pill tone="warn">Off sale</Pill>}</Labelled>
);

const PRICED: Column<Pack>[] = [
  {
    header: "Credits",
    from: "sm",
    width: 130,
    align: "right",
    cell: ({ credits }) => <Credits amount={credits} />,
  },
  {
    header: "Price",
    width: 140,
    align: "right",
    cell: ({ price, currency }) => <Money amount={price} currency={currency} />,
  },
];

const PLANS: Column<Plan>[] = [
  { header: "Plan", cell: (plan) => <Stacked below={plan.description}>{nameOf(plan)}</Stacked> },
  {
    header: "Includes",
    from: "md",
    cell: ({ offerings, policy }) => (
      <Stacked
        below={Object.entries(policy)
          .map(([field, value]) => `${limitLabel(field)}: ${formatLimit(field, value)}`)
          .join(" · ")}
      >
        {describeOfferings(offerings)}
      </Stacked>
    ),
  },
  ...PRICED,
];

function menu<T extends Pack>(edit: (row: T) => ReactNode, remove: (row: T) => Promise<unknown>) {
  return menuColumn<T>(
    ({ name }) => name,
    (row) => (
      <>
        <DialogItem opens={edit(row)}>Edit</DialogItem>
        <DialogItem
          danger
          opens={
            <Confirm title={`Delete ${row.name}`} action="Delete" onSubmit={() => remove(row)}>
              What has been bought and invoiced stays as it is.
            </Confirm>
          }
        >
          Delete
        </DialogItem>
      </>
    ),
  );
}

const PLAN_MENU = menu<Plan>(
  (plan) => <PlanDialog plan={plan} />,
  ({ id }) => call(api.DELETE("/plans/{plan}", { params: { path: { plan: id } } })),
);
const PACK_MENU = menu<Pack>(
  (pack) => <PackDialog pack={pack} />,
  ({ id }) => call(api.DELETE("/packs/{pack}", { params: { path: { pack: id } } })),
);

export function Products() {
  const canEdit = useMe().can("manage_billing");
  const packs = [{ header: "Pack", cell: nameOf }, ...PRICED];
  return (
    <>
      <Section
        title="Plans"
        description="Price and credits are for a calendar month. Prices are before tax."
        actions={canEdit && <AddButton opens={<PlanDialog />}>New plan</AddButton>}
      >
        <DataTable
          label="Plans"
          rows={useAll("/plans")}
          columns={canEdit ? [...PLANS, PLAN_MENU] : PLANS}
          rowKey={({ id }) => id}
          empty={<Empty icon={Tags} title="No plans" />}
        />
      </Section>
      <Section
        title="Credit packs"
        actions={canEdit && <AddButton opens={<PackDialog />}>New pack</AddButton>}
      >
        <DataTable
          label="Credit packs"
          rows={useAll("/packs")}
          columns={canEdit ? [...packs, PACK_MENU] : packs}
          rowKey={({ id }) => id}
          empty={<Empty icon={Package} title="No credit packs" />}
        />
      </Section>
    </>
  );
}
