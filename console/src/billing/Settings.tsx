import { Checkbox, NumberInput, SimpleGrid, TextInput } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { notify, useGet } from "../api/queries";
import { Form } from "../components/dialogs";
import { Section, Surface } from "../components/Page";
import { Loaded } from "../components/states";
import { OfferingsInput } from "./parts";
import { PartyFields, TaxesInput, withoutBlankLines } from "./partyFields";

type BillingSettings = Schemas["BillingSettings"];

export function Settings() {
  return (
    <Section
      title="Seller and terms"
      description="Invoices that have been issued stay as they are."
    >
      <Loaded query={useGet("/billing/settings")}>
        {(settings) => (
          <Surface maw={640}>
            <SettingsForm stored={settings} />
          </Surface>
        )}
      </Loaded>
    </Section>
  );
}

function SettingsForm({ stored }: { stored: BillingSettings }) {
  const [settings, setSettings] = useState(stored);
  const change = (part: Partial<BillingSettings>) => setSettings({ ...settings, ...part });
  const { seller, ...terms } = settings;
  const save = () =>
    call(api.PATCH("/billing/settings", { body: { ...withoutBlankLines(seller), ...terms } }));
  const days = { min: 0, max: 365, allowDecimal: false, allowNegative: false };
  return (
    <Form action="Save" onSubmit={save} onDone={() => notify("Saved.")}>
      <PartyFields value={seller} onChange={(to) => change({ seller: to })} />
      <TaxesInput value={terms.taxes} onChange={(taxes) => change({ taxes })} />
      <TextInput
        label="How to pay"
        description="Printed on each invoice."
        value={terms.payment_instructions}
        onChange={({ target }) => change({ payment_instructions: target.value })}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          {...days}
          label="Days to pay"
          required
          value={terms.payment_days}
          onChange={(typed) => change({ payment_days: Number(typed) })}
        />
        <NumberInput
          {...days}
          label="Suspend when overdue for (days)"
          placeholder="Never"
          value={terms.suspend_after_days ?? ""}
          onChange={(typed) => change({ suspend_after_days: typed === "" ? null : Number(typed) })}
        />
      </SimpleGrid>
      <Checkbox
        label="An organization's own admins can subscribe and buy credits"
        checked={terms.self_service}
        onChange={({ target }) => change({ self_service: target.checked })}
      />
      <OfferingsInput
        label="An organization with no plan can use"
        value={terms.offerings_without_plan}
        onChange={(names) => change({ offerings_without_plan: names })}
      />
    </Form>
  );
}
