import { NativeSelect, TextInput } from "@mantine/core";
import type { Schemas } from "../../api/client";

interface ParameterFieldsProps {
  parameters: Schemas["RecipeParameter"][];
  /** One that is missing shows its default. */
  values: Record<string, string>;
  onChange: (name: string, value: string) => void;
}

export function ParameterFields({ parameters, values, onChange }: ParameterFieldsProps) {
  return parameters.map(({ name, description, choices, default: usual }) => {
    const field = {
      label: name,
      description,
      required: usual === null,
      value: Object.hasOwn(values, name) ? values[name] : (usual ?? ""),
      onChange: (event: { target: { value: string } }) => onChange(name, event.target.value),
    };
    return choices.length ? (
      <NativeSelect key={name} {...field} data={[...new Set([usual ?? "", ...choices])]} />
    ) : (
      <TextInput key={name} {...field} autoComplete="off" spellCheck={false} />
    );
  });
}
