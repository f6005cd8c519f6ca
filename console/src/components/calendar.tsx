/** Fields for days and time zones. */

import { Select, TextInput, type TextInputProps } from "@mantine/core";

export const LOCAL_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

interface FieldProps {
  value: string;
  onChange: (value: string) => void;
}

/** `2027-01-31`, or empty. */
export function DayInput({
  onChange,
  ...rest
}: FieldProps & Pick<TextInputProps, "label" | "description" | "required">) {
  return <TextInput type="date" onChange={({ target }) => onChange(target.value)} {...rest} />;
}

export function ZoneInput({ value, onChange }: FieldProps) {
  return (
    <Select
      label="Time zone"
      searchable
      limit={50}
      allowDeselect={false}
      data={[...new Set([value, LOCAL_ZONE, "UTC", ...Intl.supportedValuesOf("timeZone")])]}
      value={value}
      onChange={(zone) => zone && onChange(zone)}
      onFocus={({ target }) => target.select()}
    />
  );
}

/** A day of the calendar, which is the same in every zone. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
}

/** The day here that ends at this moment, as `2027-01-31`, which is how Swedish writes it. */
export function lastDayBefore(moment: string): string {
  return new Date(Date.parse(moment) - 1).toLocaleDateString("sv");
}
