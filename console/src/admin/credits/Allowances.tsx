import { Text } from "@mantine/core";
import { CalendarSync } from "lucide-react";
import { api, type Schemas } from "../../api/client";
import { useGet, usePages } from "../../api/queries";
import { formatDay } from "../../components/calendar";
import { AddButton, DialogItem, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, Dialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty, Notice } from "../../components/states";
import { Credits, Pill, type Tone, When } from "../../components/values";
import { formatCredits, isZero } from "../../format/credits";
import { capitalised, formatTime, plural } from "../../format/quantities";
import { describeAllowance } from "../../user/account/Funding";
import { levelOf } from "../tenants";
import { EditAllowance, NewAllowance } from "./allowanceDialogs";
import { Expiries } from "./Expiries";

type Allowance = Schemas["Allowance"];

const TONES: Record<string, Tone> = { active: "good", paid: "good", short: "bad", missed: "bad" };
// As many as a dialog's table draws without following the window's scrolling.
const RENEWALS_SHOWN = 50;

function receiversOf({ target, each }: Allowance): string {
  return each ? `Each ${levelOf(target) === "group" ? "member" : "group"} of ${target}` : target;
}

const COLUMNS: Column<Allowance>[] = [
  { header: "To", cell: (it) => <Stacked below={`from ${it.source}`}>{receiversOf(it)}</Stacked> },
  {
    header: "Gives",
    from: "sm",
    cell: (it) => (
      <Stacked below={it.last_day ? `until ${formatDay(it.last_day)}` : it.note}>
        {capitalised(describeAllowance(it))}
      </Stacked>
    ),
  },
  {
    header: "State",
    width: 150,
    cell: ({ state, next_at }) => (
      <Stacked
        below={
          next_at && (
            <>
              {state === "short" ? "due" : "renews"} <When at={next_at} />
            </>
          )
        }
      >
        <Pill tone={TONES[state]}>{capitalised(state)}</Pill>
      </Stacked>
    ),
  },
  menuColumn(receiversOf, (it) => (
    <>
      <DialogItem opens={<Renewals allowance={it} />}>Renewals</DialogItem>
      <DialogItem needs="manage_credits" opens={<EditAllowance allowance={it} />}>
        Change
      </DialogItem>
      <DialogItem needs="manage_credits" danger opens={<DeleteAllowance allowance={it} />}>
        Delete
      </DialogItem>
    </>
  )),
];

export function Allowances() {
  const allowances = usePages("/credits/allowances");
  const short = allowances.data?.filter(({ message }) => message) ?? [];
  return (
    <>
      <Section
        title="Allowances"
        description="Credits that come by themselves every day, week or month."
        actions={
          <AddButton needs="manage_credits" opens={<NewAllowance />}>
            New allowance
          </AddButton>
        }
      >
        {short.slice(0, 3).map((it) => (
          <Notice key={it.id} tone="warn">
            The allowance for {it.target} waits for its pool. {it.message}
          </Notice>
        ))}
        <DataTable
          label="Allowances"
          rows={allowances}
          columns={COLUMNS}
          rowKey={({ id }) => id}
          empty={
            <Empty icon={CalendarSync} title="No allowances yet">
              Top every member of a group up to the same amount each week, for example.
            </Empty>
          }
        />
      </Section>
      <Expiries />
    </>
  );
}

const RENEWAL_COLUMNS: Column<Schemas["Renewal"]>[] = [
  { header: "Due", cell: ({ due_at }) => formatTime(due_at) },
  {
    header: "State",
    cell: ({ state, shortfall }) => (
      <Stacked below={!isZero(shortfall) && `short by ${formatCredits(shortfall)}`}>
        <Pill tone={TONES[state]}>{capitalised(state)}</Pill>
      </Stacked>
    ),
  },
  {
    header: "Credits",
    align: "right",
    cell: ({ amount, receivers }) => (
      <Stacked below={plural(receivers, "wallet")}>
        <Credits amount={amount} />
      </Stacked>
    ),
  },
];

function Renewals({ allowance }: { allowance: Allowance }) {
  const { data, error, refetch } = useGet("/credits/allowances/{allowance}/renewals", {
    path: { allowance: allowance.id },
    query: { limit: RENEWALS_SHOWN },
  });
  return (
    <Dialog title={`Latest renewals for ${allowance.target}`} size="lg">
      <DataTable
        label="Renewals"
        rows={{ data: data?.items, error, refetch }}
        columns={RENEWAL_COLUMNS}
        rowKey={({ number }) => number}
        empty={<Text p="md">None has been due yet.</Text>}
      />
    </Dialog>
  );
}

function DeleteAllowance({ allowance }: { allowance: Allowance }) {
  const params = { path: { allowance: allowance.id } };
  return (
    <Confirm
      title={`Delete the allowance for ${allowance.target}?`}
      action="Delete allowance"
      onSubmit={() => api.DELETE("/credits/allowances/{allowance}", { params })}
    >
      What it has given stays where it is.
    </Confirm>
  );
}
