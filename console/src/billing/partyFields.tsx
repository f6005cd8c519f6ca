/** The fields that a seller and a buyer both have. */

import { ActionIcon, Button, Group, Input, Stack, Textarea, TextInput } from "@mantine/core";
import { X } from "lucide-react";
import type { Schemas } from "../api/client";

type Party = Schemas["Party"];
type Tax = Schemas["Tax"];

export function PartyFields(props: { value: Party; onChange: (party: Party) => void }) {
  const { value, onChange } = props;
  return (
    <>
      <TextInput
        label="Legal name"
        data-autofocus
        value={value.name}
        onChange={({ target }) => onChange({ ...value, name: target.value })}
      />
      <Textarea
        label="Address"
        rows={3}
        value={value.address.join("\n")}
        onChange={({ target }) => onChange({ ...value, address: target.value.split("\n") })}
      />
      <TextInput
        label="Tax ID"
        value={value.tax_id}
        onChange={({ target }) => onChange({ ...value, tax_id: target.value })}
      />
    </>
  );
}

export function withoutBlankLines(party: Party): Party {
  return { ...party, address: party.address.filter((line) => line.trim()) };
}

export function describeTaxes(taxes: Tax[]): string {
  return taxes.map(({ name, percent }) => `${name} ${percent}%`).join(", ") || "None";
}

export function TaxesInput({ value, onChange }: { value: Tax[]; onChange: (to: Tax[]) => void }) {
  const change = (at: number, part: Partial<Tax>) =>
    onChange(value.map((tax, index) => (index === at ? { ...tax, ...part } : tax)));
  return (
    <Input.Wrapper label="Taxes" description="Each is a share of the subtotal." labelElement="div">
      <Stack gap="xs" mt={6} align="flex-start">
        {value.map(({ name, percent }, index) => (
          <Group key={index} gap="xs" wrap="nowrap">
            <TextInput
              aria-label="Name of the tax"
              placeholder="VAT"
              required
              value={name}
              onChange={({ target }) => change(index, { name: target.value })}
            />
            <TextInput
              aria-label="Percent"
              inputMode="decimal"
              rightSection="%"
              w={110}
              required
              value={percent}
              onChange={({ target }) => change(index, { percent: target.value })}
            />
            <ActionIcon
              aria-label={`Remove tax ${name}`}
              onClick={() => onChange(value.filter((_, other) => other !== index))}
            >
              <X size={15} />
            </ActionIcon>
          </Group>
        ))}
        <Button variant="default" onClick={() => onChange([...value, { name: "", percent: "" }])}>
          Add a tax
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
