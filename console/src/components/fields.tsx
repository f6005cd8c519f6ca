/** Fields that hold the API's units and show people's. An empty one is null. */

import { NativeSelect, NumberInput, Text, TextInput, type TextInputProps } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { CREDITS_PATTERN } from "../format/credits";

type FieldProps<T> = Pick<
  TextInputProps,
  "label" | "description" | "placeholder" | "required" | "disabled" | "error" | "aria-label" | "w"
> & { value: T; onChange: (value: T) => void; "data-autofocus"?: boolean };

type AmountProps = FieldProps<number | null>;

/** `value` is a whole number, of which `scale` make one of what is shown. */
export function ScaledInput({
  value,
  onChange,
  scale,
  unit,
  unitWidth = 48,
  ...rest
}: AmountProps & { scale: number; unit: ReactNode; unitWidth?: number }) {
  const [typed, setTyped] = useState<string | number>("");
  const read = (text: string | number) =>
    Number.isFinite(parseFloat(String(text))) ? Math.round(Number(text) * scale) : null;
  const isText = typeof unit === "string";
  return (
    <NumberInput
      {...rest}
      value={read(typed) === value ? typed : value === null ? "" : value / scale}
      onValueChange={({ value: text }, { source }) => {
        if (source !== "event") return;
        setTyped(text);
        onChange(read(text));
      }}
      withKeyboardEvents={false}
      allowNegative={false}
      decimalScale={3}
      rightSection={isText ? <Text c="dimmed">{unit}</Text> : unit}
      rightSectionWidth={unitWidth}
      rightSectionPointerEvents={isText ? "none" : "all"}
    />
  );
}

/** In MiB. */
export function SizeInput(props: AmountProps) {
  return <ScaledInput {...props} scale={1024} unit="GiB" />;
}

/** In thousandths of a CPU. */
export function CpuInput(props: AmountProps) {
  return <ScaledInput {...props} scale={1000} unit="CPU" />;
}

const TIME_UNITS = [
  { value: "60", label: "minutes" },
  { value: "3600", label: "hours" },
  { value: "86400", label: "days" },
];

/** In seconds. */
export function DurationInput(props: AmountProps) {
  const { value, onChange } = props;
  const [scale, setScale] = useState(() =>
    value ? ([86_400, 3600].find((length) => value % length === 0) ?? 60) : 3600,
  );
  const unit = (
    <NativeSelect
      aria-label="Unit of time"
      rightSectionWidth={28} // or it inherits the outer field's, which leaves its text no room
      variant="unstyled"
      data={TIME_UNITS}
      disabled={props.disabled}
      value={String(scale)}
      onChange={(event) => {
        const chosen = Number(event.target.value);
        setScale(chosen);
        if (value !== null) onChange(Math.round((value / scale) * chosen));
      }}
    />
  );
  return <ScaledInput {...props} scale={scale} unit={unit} unitWidth={96} />;
}

/** A decimal string, as it was typed. */
export function CreditsInput({ onChange, ...rest }: FieldProps<string>) {
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      pattern={CREDITS_PATTERN}
      title="An amount such as 100 or 2.5, with up to six decimal places"
      onChange={(event) => onChange(event.target.value.trim())}
      rightSection={<Text c="dimmed">credits</Text>}
      rightSectionWidth={68}
      {...rest}
    />
  );
}

/** Calls `onChange` once typing rests, so its value can live in the address. */
export function SearchInput({ value, onChange, label }: FieldProps<string> & { label: string }) {
  const [typed, setTyped] = useState(value);
  const sent = useRef(value);
  const send = useDebouncedCallback((text: string) => onChange((sent.current = text)), 200);
  useEffect(() => {
    if (value !== sent.current) setTyped((sent.current = value));
  }, [value]);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={15} />}
      w={{ base: "100%", xs: 240 }}
      maxLength={100}
      value={typed}
      onChange={(event) => {
        setTyped(event.target.value);
        send(event.target.value);
      }}
    />
  );
}

/** The API's rule for names, so that the browser can say so before anything is sent. */
export const NAME_FIELD = {
  label: "Name",
  required: true,
  autoComplete: "off",
  pattern: String.raw`[A-Za-z0-9][A-Za-z0-9._\-]{0,62}`,
  title: "Up to 63 letters, digits, dots, dashes and underscores",
};

/** What differs, so that a save neither undoes another admin's change nor fills the audit log. */
export function changesOf<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([field, value]) => value !== before[field as keyof T],
  );
  return Object.fromEntries(changed) as Partial<T>;
}
