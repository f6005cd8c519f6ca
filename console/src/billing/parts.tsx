import { Button, MultiSelect, Radio, Stack, Text, TextInput } from "@mantine/core";
import type { TextInputProps } from "@mantine/core";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { API_PREFIX, fetchSignedIn, type Schemas } from "../api/client";
import { useAction, useAll } from "../api/queries";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Credits, Pill, type Tone } from "../components/values";
import { isZero } from "../format/credits";
import { capitalised } from "../format/quantities";
import { saveAs } from "../gateway/saving";
import { describeDays } from "./days";

export function formatMoney(amount: string, currency: string): string {
  return `${amount.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","))} ${currency}`;
}

export function Money({ amount, currency }: { amount: string; currency: string }) {
  return <span className="figure">{formatMoney(amount, currency)}</span>;
}

export function MoneyInput({ currency, ...input }: TextInputProps & { currency: string }) {
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      pattern={String.raw`\d+(\.\d*)?`}
      title="An amount such as 1200 or 49.90"
      rightSection={<Text c="dimmed">{currency.toUpperCase()}</Text>}
      rightSectionWidth={52}
      {...input}
    />
  );
}

const TONES: Record<string, Tone> = {
  active: "good",
  settled: "good",
  open: "accent",
  cancelling: "warn",
  overpaid: "warn",
  overdue: "bad",
  suspended: "bad",
};

/** Of an account or an invoice. */
export function Standing({ state }: { state: string }) {
  return <Pill tone={TONES[state]}>{capitalised(state.replace("_", " "))}</Pill>;
}

/** A link cannot carry the API key, so the file is fetched first. */
export function DownloadButton(props: { path: string; name: string; children: ReactNode }) {
  const download = useAction(async () => {
    const reply = await fetchSignedIn(new Request(API_PREFIX + props.path));
    saveAs(props.name, [await reply.blob()]);
  });
  return (
    <Button
      variant="default"
      leftSection={<Download size={16} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {props.children}
    </Button>
  );
}

type Charge = Schemas["Charge"];

export function Charges(props: { charges: Charge[]; currency: string; empty: ReactNode }) {
  const columns: Column<Charge>[] = [
    {
      header: "Item",
      cell: (charge) => <Stacked below={describeDays(charge)}>{charge.description}</Stacked>,
    },
    {
      header: "Credits",
      from: "sm",
      width: 150,
      align: "right",
      cell: ({ credits }) => !isZero(credits) && <Credits amount={credits} />,
    },
    {
      header: "Amount",
      width: 150,
      align: "right",
      cell: ({ amount }) => <Money amount={amount} currency={props.currency} />,
    },
  ];
  return (
    <DataTable
      label="Charges"
      rows={props.charges}
      columns={columns}
      rowKey={(charge) => props.charges.indexOf(charge)}
      empty={props.empty}
    />
  );
}

export function PartyLines({ party }: { party: Schemas["Party"] }) {
  const lines = [party.name, ...party.address, party.tax_id && `Tax ID: ${party.tax_id}`];
  return <div style={{ whiteSpace: "pre-line" }}>{lines.filter(Boolean).join("\n")}</div>;
}

export function describeOfferings(names: string[] | null): string {
  return names ? names.join(", ") || "No cards" : "All cards";
}

/** Null is all of them, those that come later included. */
export function OfferingsInput(props: {
  label: string;
  value: string[] | null;
  onChange: (names: string[] | null) => void;
}) {
  const names = useAll("/offerings").data?.map(({ name }) => name) ?? [];
  return (
    <Radio.Group
      label={props.label}
      value={props.value ? "some" : "all"}
      onChange={(choice) => props.onChange(choice === "all" ? null : [])}
    >
      <Stack gap="xs" mt={6}>
        <Radio value="all" label="All offerings" />
        <Radio value="some" label="Only these" />
        {props.value && (
          <MultiSelect
            aria-label="Offerings"
            data={names}
            value={props.value}
            onChange={props.onChange}
          />
        )}
      </Stack>
    </Radio.Group>
  );
}
