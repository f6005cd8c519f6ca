import { NativeSelect, NumberInput, SimpleGrid } from "@mantine/core";
import type { Schemas } from "../../api/client";
import { DurationInput } from "../../components/fields";

export const USUAL_SCALING = {
  min_replicas: 1,
  max_replicas: 1,
  prefill_replicas: 0,
  target_in_flight: 16,
  scale_down_after_seconds: 300 as number | null,
  routing: "prefix" as Schemas["EndpointUpdate"]["routing"],
};

export type Scaling = typeof USUAL_SCALING;

const ROUTINGS = [
  { value: "prefix", label: "Where the prompt is cached" },
  { value: "least_loaded", label: "Least loaded" },
  { value: "round_robin", label: "Round robin" },
  { value: "random", label: "Random" },
];

interface ScalingProps {
  value: Scaling;
  onChange: (changed: Partial<Scaling>) => void;
}

export function ScalingFields({ value, onChange }: ScalingProps) {
  const count = (name: keyof Scaling, least: number) => ({
    min: least,
    allowDecimal: false,
    allowNegative: false,
    required: true,
    withAsterisk: false,
    defaultValue: Number(value[name]),
    onChange: (typed: string | number) => onChange({ [name]: Number(typed) }),
  });
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <NumberInput
        label="Fewest replicas"
        description="With 0 it sleeps, and a request wakes it."
        {...count("min_replicas", 0)}
      />
      <NumberInput
        label="Most replicas"
        description="This bounds what it can cost."
        {...count("max_replicas", 1)}
      />
      {value.min_replicas < value.max_replicas && (
        <>
          <NumberInput
            label="Requests for each replica"
            description="More at once start another."
            {...count("target_in_flight", 1)}
          />
          <DurationInput
            label="Scale down after"
            description="Of lower demand."
            value={value.scale_down_after_seconds}
            onChange={(scale_down_after_seconds) => onChange({ scale_down_after_seconds })}
          />
        </>
      )}
      <NumberInput
        label="Prefill replicas"
        description="They read prompts for the others."
        {...count("prefill_replicas", 0)}
      />
      <NativeSelect
        label="Routing"
        description="Which replica gets a request."
        data={ROUTINGS}
        value={value.routing ?? undefined}
        onChange={({ target }) => onChange({ routing: target.value as Scaling["routing"] })}
      />
    </SimpleGrid>
  );
}
