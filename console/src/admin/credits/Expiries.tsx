import { NativeSelect, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, type Schemas } from "../../api/client";
import { useAction, usePages } from "../../api/queries";
import { DayInput, formatDay, LOCAL_ZONE, ZoneInput } from "../../components/calendar";
import { DialogButton } from "../../components/controls";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { FormDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Credits } from "../../components/values";
import { useMe } from "../../shell/me";
import { administers, levelOf, useTenantPaths } from "../tenants";

type Expiry = Schemas["Expiry"];

const COLUMNS: Column<Expiry>[] = [
  { header: "Pool", cell: ({ pool, note }) => <Stacked below={note}>{pool}</Stacked> },
  {
    header: "Last day",
    cell: ({ last_day, time_zone }) => <Stacked below={time_zone}>{formatDay(last_day)}</Stacked>,
  },
  {
    header: "Returned",
    width: 120,
    align: "right",
    cell: (it) =>
      it.returned === null ? <CallOff expiry={it} /> : <Credits amount={it.returned} />,
  },
];

export function Expiries() {
  return (
    <Section
      title="End of term"
      description="After its last day, what a pool has passed down and nobody has spent returns to it."
      actions={
        <DialogButton needs="manage_credits" opens={<NewExpiry />}>
          Set a last day
        </DialogButton>
      }
    >
      <DataTable
        label="Expiries"
        rows={usePages("/credits/expiries")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Text p="md" c="dimmed">
            No credits expire.
          </Text>
        }
      />
    </Section>
  );
}

function CallOff({ expiry }: { expiry: Expiry }) {
  const callOff = useAction(
    () => api.DELETE("/credits/expiries/{expiry}", { params: { path: { expiry: expiry.id } } }),
    `The credits of ${expiry.pool} no longer expire then.`,
  );
  const me = useMe();
  if (!me.can("manage_credits") || !administers(me, expiry.pool)) return null;
  return <RowButton onClick={() => callOff.mutate()}>Call off</RowButton>;
}

function NewExpiry() {
  const pools = useTenantPaths();
  const form = useForm({
    initialValues: { pool: "", last_day: "", time_zone: LOCAL_ZONE, note: "" },
  });
  const { last_day, time_zone } = form.values;
  const pool = form.values.pool || pools.find((path) => levelOf(path) === "group") || "";
  return (
    <FormDialog
      title="Let credits expire"
      action="Set last day"
      onSubmit={() => api.POST("/credits/expiries", { body: { ...form.values, pool } })}
    >
      <NativeSelect
        label="Pool"
        description="An organization's takes in its groups and all their members."
        data={pools}
        {...form.getInputProps("pool")}
        value={pool}
      />
      <DayInput
        label="Last day"
        description="Those who hold credits are told a week before."
        required
        {...form.getInputProps("last_day")}
        value={last_day}
      />
      <ZoneInput {...form.getInputProps("time_zone")} value={time_zone} />
      <TextInput label="Note" placeholder="Shown in statements" {...form.getInputProps("note")} />
    </FormDialog>
  );
}
