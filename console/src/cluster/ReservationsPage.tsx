import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  Select,
  SimpleGrid,
  TextInput,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { CalendarClock } from "lucide-react";
import { useTenantPaths } from "../admin/tenants";
import { api, call, type Schemas } from "../api/client";
import { useAll } from "../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Confirm, FormDialog } from "../components/dialogs";
import { DurationInput, NAME_FIELD } from "../components/fields";
import { Page } from "../components/Page";
import { Empty } from "../components/states";
import { Pill } from "../components/values";
import { describeTime } from "../user/start/BookedSeats";

type Reservation = Schemas["Reservation"];

const COLUMNS: Column<Reservation>[] = [
  {
    header: "Reservation",
    cell: ({ name, group, state }) => (
      <Stacked below={group}>
        <Labelled name={name}>
          {state === "open" && <Pill tone="good">Open</Pill>}
          {state === "ended" && <Pill>Ended</Pill>}
        </Labelled>
      </Stacked>
    ),
  },
  {
    header: "Seats",
    cell: ({ seats, seat, seats_held, message, cluster, node_pool }) => (
      <Stacked below={node_pool ?? cluster}>
        <Labelled name={`${seats} × ${seat}`}>
          {message && (
            <Pill tone="warn" hint={message}>
              Holds {seats_held}
            </Pill>
          )}
        </Labelled>
      </Stacked>
    ),
  },
  {
    header: "When",
    from: "sm",
    cell: (it) => (
      <Stacked below={it.weekly && (it.last_day ? `Weekly until ${it.last_day}` : "Weekly")}>
        {describeTime(it)}
      </Stacked>
    ),
  },
  menuColumn(
    ({ name }) => name,
    (reservation) => (
      <DialogItem needs="manage_fleet" danger opens={<Delete reservation={reservation} />}>
        Delete
      </DialogItem>
    ),
  ),
];

export function ReservationsPage() {
  return (
    <Page
      title="Reservations"
      description="Seats booked for a group. Only spot work, or work that ends in time, borrows them."
      actions={
        <AddButton needs="manage_fleet" opens={<NewReservation />}>
          New reservation
        </AddButton>
      }
    >
      <DataTable
        label="Reservations"
        rows={useAll("/reservations")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={CalendarClock} title="No reservations">
            Book seats for a class, once or every week, and it starts on time however long the
            queue.
          </Empty>
        }
      />
    </Page>
  );
}

function NewReservation() {
  const groups = useTenantPaths("group");
  const presets = useAll("/presets").data ?? [];
  const offerings = useAll("/offerings").data ?? [];
  const clusters = useAll("/clusters").data ?? [];
  const form = useForm({
    initialValues: {
      name: "",
      group: "",
      seats: 30,
      preset: "",
      offering: "",
      cluster: "",
      starts_at: "",
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      duration_seconds: 7200,
      weekly: false,
      last_day: "",
    },
  });
  const { preset, offering, cluster, weekly, last_day, duration_seconds } = form.values;
  const create = () =>
    call(
      api.POST("/reservations", {
        body: {
          ...form.values,
          preset: preset || undefined,
          offering: offering || undefined,
          cluster: cluster || undefined,
          last_day: (weekly && last_day) || undefined,
        },
      }),
    );
  const choices = (first: string, rows: { name: string }[]) => [
    { value: "", label: first },
    ...rows.map(({ name }) => name),
  ];
  return (
    <FormDialog title="New reservation" action="Book seats" onSubmit={create}>
      <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />
      <SimpleGrid cols={2}>
        <Select label="Group" required searchable data={groups} {...form.getInputProps("group")} />
        <NumberInput
          label="Seats"
          required
          min={1}
          allowDecimal={false}
          {...form.getInputProps("seats")}
        />
        <NativeSelect
          label="Each seat"
          data={choices("The default preset", presets)}
          {...form.getInputProps("preset")}
        />
        <NativeSelect
          label="Card"
          data={choices("Any", offerings)}
          {...form.getInputProps("offering")}
        />
      </SimpleGrid>
      <TextInput
        label="Begins"
        type="datetime-local"
        required
        {...form.getInputProps("starts_at")}
      />
      <SimpleGrid cols={2}>
        <DurationInput
          label="Lasts"
          required
          {...form.getInputProps("duration_seconds")}
          value={duration_seconds}
        />
        <Autocomplete
          label="Time zone"
          required
          limit={30}
          data={Intl.supportedValuesOf("timeZone")}
          {...form.getInputProps("time_zone")}
        />
        {clusters.length > 1 && (
          <NativeSelect
            label="Cluster"
            required
            data={choices("", clusters)}
            {...form.getInputProps("cluster")}
          />
        )}
      </SimpleGrid>
      <Checkbox label="Every week" {...form.getInputProps("weekly", { type: "checkbox" })} />
      {weekly && (
        <TextInput
          label="Last day"
          description="Optional."
          type="date"
          {...form.getInputProps("last_day")}
        />
      )}
    </FormDialog>
  );
}

function Delete({ reservation: { id, name } }: { reservation: Reservation }) {
  return (
    <Confirm
      title={`Delete ${name}?`}
      action="Delete reservation"
      onSubmit={() =>
        api.DELETE("/reservations/{reservation}", { params: { path: { reservation: id } } })
      }
    >
      Its seats are open to everyone again. What runs on them carries on.
    </Confirm>
  );
}
