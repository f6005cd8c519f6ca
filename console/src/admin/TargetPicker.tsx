import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useState } from "react";
import { useGet } from "../api/queries";
import { useTenantPaths } from "./tenants";

const SUGGESTIONS = 30;

interface TargetPickerProps {
  label: string;
  value: string | null;
  onChange: (target: string) => void;
}

/** Finds an organization, group or user by typing, however many there are. */
export function TargetPicker({ label, value, onChange }: TargetPickerProps) {
  const [typed, setTyped] = useState("");
  const words = typed === value ? "" : typed.trim().toLowerCase();
  const [search] = useDebouncedValue(words || undefined, 200);
  const users =
    useGet("/users", { query: { search, limit: SUGGESTIONS } }, { keepPrevious: true }).data
      ?.items ?? [];
  const tenants = useTenantPaths().filter((path) => path.toLowerCase().includes(words));
  const found = [...tenants.slice(0, SUGGESTIONS), ...users.map(({ email }) => email)];
  return (
    <Select
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={15} />}
      w={{ base: "100%", xs: 300 }}
      searchable
      maxLength={100}
      data={value && !found.includes(value) ? [value, ...found] : found}
      filter={({ options }) =>
        options.filter((option) => "value" in option && (!words || found.includes(option.value)))
      }
      nothingFoundMessage="Nobody of that name"
      value={value}
      onChange={(target) => target && onChange(target)}
      onSearchChange={setTyped}
      onFocus={({ target }) => target.select()}
    />
  );
}
