import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, call, type Schemas } from "../../api/client";
import { notify } from "../../api/queries";
import { FormDialog } from "../../components/dialogs";
import { CreditsInput } from "../../components/fields";
import { exactCredits } from "../../format/credits";

export function RefundDialog({ session }: { session: Schemas["Session"] }) {
  const form = useForm({ initialValues: { amount: "", note: "" } });
  const { amount, note } = form.values;
  const refund = async () => {
    await call(
      api.POST("/sessions/{session}/refund", {
        params: { path: { session: session.id } },
        body: { amount: amount || null, note },
      }),
    );
    notify(`The refund is in the wallet of ${session.owner}.`);
  };
  return (
    <FormDialog title={`Refund ${session.name}`} action="Refund credits" onSubmit={refund}>
      <CreditsInput
        label="Amount"
        description={`It has cost ${session.owner} ${exactCredits(session.cost)} credits.`}
        placeholder="All that is not yet refunded"
        data-autofocus
        {...form.getInputProps("amount")}
        value={amount}
      />
      <TextInput
        label="Note"
        description="Shown in their statement."
        maxLength={500}
        autoComplete="off"
        {...form.getInputProps("note")}
      />
    </FormDialog>
  );
}
