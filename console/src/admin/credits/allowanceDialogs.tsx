import { Checkbox, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, type Schemas } from "../../api/client";
import { DayInput, LOCAL_ZONE, ZoneInput } from "../../components/calendar";
import { FormDialog } from "../../components/dialogs";
import { CreditsInput, changesOf } from "../../components/fields";
import { useMe } from "../../shell/me";
import { UserInput } from "../people/userDialogs";
import { isAbove, levelOf, useTenantPaths } from "../tenants";

type Create = Schemas["AllowanceCreate"];

const MODES = [
  { value: "top_up", label: "Top up to the amount" },
  { value: "add", label: "Add the amount" },
];
const EACH = "each ";
const ONE_USER = "@";

export function NewAllowance() {
  const me = useMe();
  const tenants = useTenantPaths();
  const receivers = [
    ...tenants.map((path) => ({
      value: EACH + path,
      label: `Each ${levelOf(path) === "group" ? "member" : "group"} of ${path}`,
    })),
    ...tenants
      .filter((path) => isAbove(me, path))
      .map((path) => ({ value: `pool ${path}`, label: `The pool of ${path}` })),
    { value: ONE_USER, label: "One user" },
  ];
  const form = useForm({
    initialValues: {
      to: "",
      email: "",
      amount: "",
      mode: "top_up" as Create["mode"],
      every: "month" as Create["every"],
      starts: "",
      lastDay: "",
      zone: LOCAL_ZONE,
      through: false,
      note: "",
    },
  });
  const { email, amount, mode, every, starts, lastDay, zone, through, note } = form.values;
  const firstGroup = tenants.find((path) => levelOf(path) === "group");
  const to = form.values.to || (firstGroup ? EACH + firstGroup : ONE_USER);
  const create = () =>
    api.POST("/credits/allowances", {
      body: {
        target: to === ONE_USER ? email : to.slice(to.indexOf(" ") + 1),
        each: to.startsWith(EACH),
        starts_at: starts ? `${starts}T00:00` : null,
        last_day: lastDay || null,
        time_zone: zone,
        ...{ amount, mode, every, through, note },
      },
    });
  return (
    <FormDialog title="New allowance" action="Create allowance" size="lg" onSubmit={create}>
      <NativeSelect label="To" data={receivers} {...form.getInputProps("to")} value={to} />
      {to === ONE_USER && <UserInput label="E-mail" required {...form.getInputProps("email")} />}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CreditsInput
          label="Amount"
          required
          data-autofocus
          {...form.getInputProps("amount")}
          value={amount}
        />
        <NativeSelect label="How" data={MODES} {...form.getInputProps("mode")} />
        <NativeSelect
          label="Every"
          data={["day", "week", "month"]}
          {...form.getInputProps("every")}
        />
        <ZoneInput {...form.getInputProps("zone")} value={zone} />
        <DayInput
          label="First day"
          description="By default today, and it pays at once."
          {...form.getInputProps("starts")}
          value={starts}
        />
        <DayInput
          label="Last day"
          description="By default it does not end."
          {...form.getInputProps("lastDay")}
          value={lastDay}
        />
      </SimpleGrid>
      <TextInput label="Note" placeholder="Shown in statements" {...form.getInputProps("note")} />
      {me.isOrganizationAdmin && (
        <Checkbox
          label={me.isPlatformAdmin ? "Issue new credits for it" : `Pay it from ${me.organization}`}
          description="Otherwise it is paid from the pool just above those who get it."
          {...form.getInputProps("through", { type: "checkbox" })}
        />
      )}
    </FormDialog>
  );
}

export function EditAllowance({ allowance }: { allowance: Schemas["Allowance"] }) {
  const before = {
    amount: allowance.amount,
    mode: allowance.mode as Create["mode"],
    last_day: allowance.last_day,
    note: allowance.note,
  };
  const form = useForm({ initialValues: before });
  const save = () =>
    api.PATCH("/credits/allowances/{allowance}", {
      params: { path: { allowance: allowance.id } },
      body: changesOf(before, form.values),
    });
  return (
    <FormDialog
      title={`Change the allowance for ${allowance.target}`}
      action="Save"
      disabled={!form.isDirty()}
      onSubmit={save}
    >
      <CreditsInput
        label="Amount"
        required
        data-autofocus
        {...form.getInputProps("amount")}
        value={form.values.amount}
      />
      <NativeSelect label="How" data={MODES} {...form.getInputProps("mode")} />
      <DayInput
        label="Last day"
        description={`In ${allowance.time_zone}.`}
        value={form.values.last_day ?? ""}
        onChange={(day) => form.setFieldValue("last_day", day || null)}
      />
      <TextInput label="Note" {...form.getInputProps("note")} />
    </FormDialog>
  );
}
