/** What will come into a wallet or leave it by itself, and asking for more. */

import { NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { formatDay } from "../../components/calendar";
import { RowButton } from "../../components/DataTable";
import { FormDialog } from "../../components/dialogs";
import { CreditsInput } from "../../components/fields";
import { Notice } from "../../components/states";
import { formatCredits } from "../../format/credits";
import { formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";

export function describeAllowance({ mode, amount, every }: Schemas["Allowance"]): string {
  return `${mode === "add" ? "adds" : "tops up to"} ${formatCredits(amount)} every ${every}`;
}

export function Funding() {
  const allowances = useAll("/credits/allowances", { query: { mine: true } }).data ?? [];
  const [expiry] = useAll("/credits/expiries", { query: { mine: true } }).data ?? [];
  const asked = useAll("/credits/requests", { query: { mine: true, state: "pending" } }).data ?? [];
  const withdraw = useAction((id: string) =>
    api.POST("/credits/requests/{credit_request}/withdraw", {
      params: { path: { credit_request: id } },
    }),
  );
  return (
    <>
      {allowances.map(
        (it) =>
          it.next_at && (
            <Notice key={it.id} tone={it.state === "short" ? "warn" : "accent"}>
              An allowance {describeAllowance(it)}.{" "}
              {it.state === "short"
                ? `It is late, because ${it.source} has too few credits.`
                : `It renews ${formatTime(it.next_at)}.`}
            </Notice>
          ),
      )}
      {expiry && (
        <Notice tone="warn">
          Credits from {expiry.pool} that you have not spent by the end of{" "}
          {formatDay(expiry.last_day)} return to it.
        </Notice>
      )}
      {asked.map(({ id, source, amount }) => (
        <Notice
          key={id}
          action={<RowButton onClick={() => withdraw.mutate(id)}>Withdraw</RowButton>}
        >
          You have asked {source} for {formatCredits(amount)} credits.
        </Notice>
      ))}
    </>
  );
}

/** For one's own wallet, or else for one of `pools`. */
export function AskForCredits({ pools }: { pools?: string[] }) {
  const me = useMe();
  const choices = pools ?? me.groups.map(({ group }) => group);
  const form = useForm({ initialValues: { amount: "", reason: "", choice: choices[0] } });
  const { amount, reason, choice } = form.values;
  const whose = pools ? { target: choice } : { group: choice };
  return (
    <FormDialog
      title="Ask for credits"
      action="Send request"
      onSubmit={() => api.POST("/credits/requests", { body: { amount, reason, ...whose } })}
    >
      {(pools || choices.length > 1) && (
        <NativeSelect
          label={pools ? "For the pool of" : "From"}
          data={choices}
          {...form.getInputProps("choice")}
        />
      )}
      <CreditsInput
        label="Amount"
        required
        data-autofocus
        {...form.getInputProps("amount")}
        value={amount}
      />
      <TextInput label="What for" maxLength={500} {...form.getInputProps("reason")} />
    </FormDialog>
  );
}
