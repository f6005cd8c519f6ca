import { Checkbox, Group, Switch, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Inbox } from "lucide-react";
import { useState } from "react";
import { api, type Schemas } from "../../api/client";
import { useGet, usePages } from "../../api/queries";
import { DialogButton } from "../../components/controls";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { FormDialog, useDialog } from "../../components/dialogs";
import { CreditsInput } from "../../components/fields";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Credits, Pill, When } from "../../components/values";
import { formatCredits } from "../../format/credits";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { AskForCredits } from "../../user/account/Funding";
import { isAbove, levelOf, useTenantPaths } from "../tenants";

type Request = Schemas["CreditRequest"];

const COLUMNS: Column<Request>[] = [
  { header: "For", cell: (it) => <Stacked below={`from ${it.source}`}>{it.target}</Stacked> },
  {
    header: "Reason",
    from: "md",
    cell: (it) => <Stacked below={<When at={it.created_at} />}>{it.reason || "–"}</Stacked>,
  },
  {
    header: "Credits",
    width: 100,
    align: "right",
    cell: ({ amount, granted }) => <Credits amount={granted ?? amount} />,
  },
  { header: "Answer", width: 190, align: "right", cell: (it) => <Answer request={it} /> },
];

export function Requests() {
  const me = useMe();
  const [showsAll, setShowsAll] = useState(false);
  const query = { state: showsAll ? undefined : ("pending" as const) };
  const requests = usePages("/credits/requests", { query }, { keepPrevious: true });
  const pools = useTenantPaths().filter((path) => !isAbove(me, path));
  const actions = (
    <>
      <Switch
        label="Show the answered"
        checked={showsAll}
        onChange={({ target }) => setShowsAll(target.checked)}
      />
      {pools.length > 0 && (
        <DialogButton opens={<AskForCredits pools={pools} />}>Ask for your pool</DialogButton>
      )}
    </>
  );
  return (
    <Section title="Requests" description="People ask from their wallet page." actions={actions}>
      <DataTable
        label="Requests"
        rows={requests}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={<Empty icon={Inbox} tone="good" title="No request waits" />}
      />
    </Section>
  );
}

function Answer({ request }: { request: Request }) {
  const show = useDialog();
  if (!request.can_decide) {
    return (
      <Stacked below={request.decided_by}>
        <Pill tone={request.state === "approved" ? "good" : "plain"}>
          {capitalised(request.state)}
        </Pill>
      </Stacked>
    );
  }
  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      <RowButton onClick={() => show(<Decline request={request} />)}>Decline</RowButton>
      <RowButton onClick={() => show(<Approve request={request} />)}>Approve</RowButton>
    </Group>
  );
}

function about(request: Request) {
  return { path: { credit_request: request.id } };
}

function Approve({ request }: { request: Request }) {
  const me = useMe();
  const { source, target } = request;
  const form = useForm({ initialValues: { amount: request.amount, through: false, answer: "" } });
  const isPool = levelOf(source) !== "platform";
  const pool = useGet("/wallet", { query: { owner: source } }, { enabled: isPool }).data;
  const approve = () =>
    api.POST("/credits/requests/{credit_request}/approve", {
      params: about(request),
      body: form.values,
    });
  return (
    <FormDialog title={`Give credits to ${target}`} action="Approve request" onSubmit={approve}>
      {request.reason && <Text>{request.reason}</Text>}
      <CreditsInput
        label="Amount"
        description={pool && `${source} has ${formatCredits(pool.available)} to give.`}
        required
        data-autofocus
        {...form.getInputProps("amount")}
        value={form.values.amount}
      />
      <TextInput label="Answer" placeholder="Optional" {...form.getInputProps("answer")} />
      {isAbove(me, source) && (
        <Checkbox
          label={me.isPlatformAdmin ? "Issue new credits for it" : `Pay it from ${me.organization}`}
          {...form.getInputProps("through", { type: "checkbox" })}
        />
      )}
    </FormDialog>
  );
}

function Decline({ request }: { request: Request }) {
  const form = useForm({ initialValues: { answer: "" } });
  const decline = () =>
    api.POST("/credits/requests/{credit_request}/decline", {
      params: about(request),
      body: form.values,
    });
  return (
    <FormDialog
      title={`Decline the request of ${request.requester}?`}
      action="Decline request"
      onSubmit={decline}
    >
      <TextInput
        label="Answer"
        placeholder="Optional"
        data-autofocus
        {...form.getInputProps("answer")}
      />
    </FormDialog>
  );
}
