import { Checkbox, NumberInput, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAll, useGet } from "../api/queries";
import { Confirm, FormDialog } from "../components/dialogs";
import { Notice } from "../components/states";
import { formatCredits } from "../format/credits";
import { useMe } from "../shell/me";
import { describeOfferings, formatMoney } from "./parts";
import { PartyFields, TaxesInput, withoutBlankLines } from "./partyFields";

interface Props {
  account: Schemas["BillingAccount"];
}

const of = ({ organization }: Props["account"]) => ({ params: { path: { organization } } });

export function ChoosePlan({ account }: Props) {
  const plans = useAll("/plans").data;
  const [plan, setPlan] = useState(account.plan ?? "");
  const [later, setLater] = useState(false);
  const isChange = Boolean(plan) && plan !== account.plan;
  const isWaiting = account.cancelled || Boolean(account.next_plan);
  const quote = useGet(
    "/billing/accounts/{organization}/proration",
    { ...of(account).params, query: { plan } },
    { enabled: isChange },
  );
  const subscribe = () =>
    call(
      api.POST("/billing/accounts/{organization}/subscribe", {
        ...of(account),
        body: { plan, at_month_end: later },
      }),
    );
  return (
    <FormDialog
      title="Choose a plan"
      action={isChange || !account.plan ? "Subscribe" : "Keep this plan"}
      disabled={!isChange && !isWaiting}
      onSubmit={subscribe}
    >
      {plans?.length === 0 && <Text c="dimmed">No plan is on sale.</Text>}
      <Radio.Group aria-label="Plan" value={plan} onChange={setPlan}>
        <Stack gap="sm">
          {plans?.map(({ name, price, currency, credits, offerings, description }) => (
            <Radio
              key={name}
              value={name}
              label={`${name}: ${formatMoney(price, currency)} a month`}
              description={[`${formatCredits(credits)} credits`, describeOfferings(offerings)]
                .concat(description || [])
                .join(" · ")}
            />
          ))}
        </Stack>
      </Radio.Group>
      {isChange && account.plan && (
        <Checkbox
          label="Change when the month ends"
          checked={later}
          onChange={({ target }) => setLater(target.checked)}
        />
      )}
      {isChange && !later && quote.data && (
        <Notice>
          For the rest of this month that adds {formatMoney(quote.data.amount, quote.data.currency)}{" "}
          before tax, and {formatCredits(quote.data.credits)} credits.
        </Notice>
      )}
    </FormDialog>
  );
}

export function BuyPack({ account }: Props) {
  const packs = useAll("/packs").data;
  const [pack, setPack] = useState("");
  const [quantity, setQuantity] = useState<string | number>(1);
  const buy = () =>
    call(
      api.POST("/billing/accounts/{organization}/purchases", {
        ...of(account),
        body: { pack, quantity: Number(quantity) },
      }),
    );
  return (
    <FormDialog title="Buy credits" action="Buy" disabled={!pack} onSubmit={buy}>
      <Text c="dimmed">
        {packs?.length === 0
          ? "No credit pack is on sale."
          : "The credits arrive at once, and the price goes on this month's invoice."}
      </Text>
      <Radio.Group aria-label="Pack" value={pack} onChange={setPack}>
        <Stack gap="sm">
          {packs?.map(({ name, price, currency, credits }) => (
            <Radio
              key={name}
              value={name}
              label={`${formatCredits(credits)} credits for ${formatMoney(price, currency)}`}
              description={name}
            />
          ))}
        </Stack>
      </Radio.Group>
      <NumberInput
        label="How many"
        required
        min={1}
        allowDecimal={false}
        value={quantity}
        onChange={setQuantity}
      />
    </FormDialog>
  );
}

export function Cancel({ account }: Props) {
  const [when, setWhen] = useState("later");
  const cancel = () =>
    call(
      api.POST("/billing/accounts/{organization}/cancel", {
        ...of(account),
        body: { now: when === "now" },
      }),
    );
  return (
    <FormDialog title={`End the plan ${account.plan}`} action="End plan" danger onSubmit={cancel}>
      <Radio.Group aria-label="When" value={when} onChange={setWhen}>
        <Stack gap="sm">
          <Radio value="later" label="When the month ends" />
          <Radio
            value="now"
            label="Now"
            description="The days after today are not charged, and their credits are taken back."
          />
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}

export function Suspend({ account }: Props) {
  const [reason, setReason] = useState("");
  const suspend = () =>
    call(
      api.PUT("/billing/accounts/{organization}/suspension", { ...of(account), body: { reason } }),
    );
  return (
    <FormDialog
      title={`Suspend ${account.organization}`}
      action="Suspend"
      danger
      onSubmit={suspend}
    >
      <Text>Its sessions are paused, and none can start. Its volumes are kept.</Text>
      <TextInput
        label="Reason"
        description="Its members see this."
        required
        data-autofocus
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}

export function Unsuspend({ account }: Props) {
  const lift = () => call(api.DELETE("/billing/accounts/{organization}/suspension", of(account)));
  return (
    <Confirm title="Lift the suspension" action="Lift suspension" danger={false} onSubmit={lift}>
      The members of {account.organization} can then resume their sessions.
    </Confirm>
  );
}

export function EditDetails({ account }: Props) {
  const setsTerms = useMe().can("manage_billing");
  const [buyer, setBuyer] = useState(account.buyer);
  const [taxes, setTaxes] = useState(account.taxes);
  const [tax_note, setNote] = useState(account.tax_note);
  const [self_service, setSelfService] = useState<boolean>();
  const save = () =>
    call(
      api.PATCH("/billing/accounts/{organization}", {
        ...of(account),
        body: {
          ...withoutBlankLines(buyer),
          ...(setsTerms && { taxes, tax_note, self_service }),
        },
      }),
    );
  return (
    <FormDialog title="Billing details" action="Save" onSubmit={save}>
      <PartyFields value={buyer} onChange={setBuyer} />
      {setsTerms && (
        <>
          <Checkbox
            label="It pays other taxes than those in the settings"
            checked={taxes !== null}
            onChange={({ target }) => setTaxes(target.checked ? [] : null)}
          />
          {taxes && <TaxesInput value={taxes} onChange={setTaxes} />}
          <TextInput
            label="Tax note"
            placeholder="Reverse charge"
            value={tax_note}
            onChange={({ target }) => setNote(target.value)}
          />
          <Checkbox
            label="Its own admins can subscribe and buy credits"
            checked={self_service ?? account.can_buy}
            onChange={({ target }) => setSelfService(target.checked)}
          />
        </>
      )}
    </FormDialog>
  );
}
