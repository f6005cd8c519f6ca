import { Checkbox, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useParams } from "@tanstack/react-router";
import { api, call, type Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { DialogButton } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { FormDialog } from "../components/dialogs";
import { ParentLink, TextLink } from "../components/links";
import { Page, Section, Surface } from "../components/Page";
import { Loaded } from "../components/states";
import { Credits, Facts, When } from "../components/values";
import { exactCredits } from "../format/credits";
import { formatNumber } from "../format/quantities";
import { Charges, DownloadButton, Money, MoneyInput, PartyLines, Standing } from "./parts";

type Invoice = Schemas["Invoice"];

const USAGE: Column<Schemas["UsageLine"]>[] = [
  { header: "Offering", cell: (line) => <Stacked below={line.region}>{line.offering}</Stacked> },
  {
    header: "Card hours",
    from: "sm",
    width: 150,
    align: "right",
    cell: ({ card_hours }) => formatNumber(Number(card_hours)),
  },
  {
    header: "Credits",
    width: 150,
    align: "right",
    cell: ({ credits }) => <Credits amount={credits} exact />,
  },
];

const PAYMENTS: Column<Schemas["Payment"]>[] = [
  { header: "Reference", cell: (one) => <Stacked below={one.note}>{one.reference}</Stacked> },
  {
    header: "Recorded",
    from: "sm",
    cell: ({ recorded_at, recorded_by }) => (
      <Stacked below={recorded_by}>
        <When at={recorded_at} />
      </Stacked>
    ),
  },
  {
    header: "Amount",
    width: 150,
    align: "right",
    cell: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
  },
];

export function InvoicePage() {
  const { invoice = "" } = useParams({ strict: false });
  const query = useGet("/invoices/{invoice}", { path: { invoice } });
  return <Loaded query={query}>{(found) => <InvoiceView invoice={found} />}</Loaded>;
}

function linkTo(number: string) {
  return (
    <TextLink key={number} to="/billing/invoices/$invoice" params={{ invoice: number }} mr="xs">
      {number}
    </TextLink>
  );
}

function InvoiceView({ invoice }: { invoice: Invoice }) {
  const { number, currency, corrects } = invoice;
  const money = (amount: string) => <Money amount={amount} currency={currency} />;
  const taxes = invoice.taxes.map((tax) => [`${tax.name} ${tax.percent}%`, money(tax.amount)]);
  const actions = (
    <>
      {!corrects && (
        <>
          <DialogButton
            needs="record_payments"
            variant="filled"
            opens={<RecordPayment invoice={invoice} />}
          >
            Record payment
          </DialogButton>
          <DialogButton needs="manage_billing" opens={<IssueCreditNote invoice={invoice} />}>
            Credit note
          </DialogButton>
        </>
      )}
      {["pdf", "csv"].map((type) => (
        <DownloadButton key={type} path={`/invoices/${number}/${type}`} name={`${number}.${type}`}>
          {type.toUpperCase()}
        </DownloadButton>
      ))}
    </>
  );
  return (
    <Page
      title={`${corrects ? "Credit note" : "Invoice"} ${number}`}
      parent={<ParentLink to="/billing/invoices">Invoices</ParentLink>}
      badges={!corrects && <Standing state={invoice.state} />}
      actions={actions}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Surface>
          <Facts
            items={{
              From: <PartyLines party={invoice.seller} />,
              To: <PartyLines party={invoice.buyer} />,
              Month: invoice.month,
              Issued: invoice.issued_on,
              Due: invoice.due_on,
              Corrects: corrects && linkTo(corrects),
            }}
          />
        </Surface>
        <Surface>
          <Facts
            items={{
              Subtotal: money(invoice.subtotal),
              ...Object.fromEntries(taxes),
              Total: <b>{money(invoice.total)}</b>,
              "Credit notes": invoice.credit_notes.length > 0 && invoice.credit_notes.map(linkTo),
              "Still owed": !corrects && money(invoice.owed),
            }}
          />
          {invoice.notes.map((note) => (
            <Text key={note} c="dimmed" mt="sm">
              {note}
            </Text>
          ))}
        </Surface>
      </SimpleGrid>
      {invoice.lines.length > 0 && (
        <Charges charges={invoice.lines} currency={currency} empty={null} />
      )}
      {invoice.usage.length > 0 && (
        <Section
          title="Use"
          description={`${exactCredits(invoice.credits_used)} credits, which were paid for in advance.`}
        >
          <DataTable
            label="Use"
            rows={invoice.usage}
            columns={USAGE}
            rowKey={({ offering, region }) => `${offering} ${region}`}
            empty={null}
          />
        </Section>
      )}
      {invoice.payments.length > 0 && (
        <Section title="Payments">
          <DataTable
            label="Payments"
            rows={invoice.payments}
            columns={PAYMENTS}
            rowKey={({ reference }) => reference}
            empty={null}
          />
        </Section>
      )}
    </Page>
  );
}

function RecordPayment({ invoice }: { invoice: Invoice }) {
  const form = useForm({
    initialValues: {
      reference: "",
      amount: invoice.owed.replace("-", ""),
      note: "",
      paid_back: invoice.state === "overpaid",
    },
  });
  const params = { path: { invoice: invoice.number } };
  const record = () =>
    call(api.POST("/invoices/{invoice}/payments", { params, body: form.values }));
  return (
    <FormDialog title="Record a payment" action="Record payment" onSubmit={record}>
      <TextInput
        label="Reference"
        description="The bank's or payment system's. One is never counted twice."
        required
        data-autofocus
        {...form.getInputProps("reference")}
      />
      <MoneyInput
        label="Amount"
        required
        currency={invoice.currency}
        {...form.getInputProps("amount")}
      />
      <TextInput label="Note" {...form.getInputProps("note")} />
      <Checkbox
        label="The money went back to the customer"
        {...form.getInputProps("paid_back", { type: "checkbox" })}
      />
    </FormDialog>
  );
}

function IssueCreditNote({ invoice }: { invoice: Invoice }) {
  const form = useForm({ initialValues: { reason: "", amount: "" } });
  const issue = () =>
    call(
      api.POST("/invoices/{invoice}/credit-notes", {
        params: { path: { invoice: invoice.number } },
        body: { ...form.values, amount: form.values.amount || null },
      }),
    );
  return (
    <FormDialog title={`Correct ${invoice.number}`} action="Issue credit note" onSubmit={issue}>
      <Text c="dimmed">It lowers what is owed, moves no credits, and cannot be withdrawn.</Text>
      <TextInput label="Reason" required data-autofocus {...form.getInputProps("reason")} />
      <MoneyInput
        label="Amount before tax"
        placeholder="All of it"
        currency={invoice.currency}
        {...form.getInputProps("amount")}
      />
    </FormDialog>
  );
}
