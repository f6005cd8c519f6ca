import { Autocomplete, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { Schemas } from "../../api/client";

export type Timing = Required<Omit<Schemas["ScheduleCreate"], "name" | "job">>;

export const OVERLAP: Record<string, string> = {
  skip: "Skip that time",
  queue: "Wait for it to end",
  replace: "Stop it, and start anew",
  allow: "Run beside it",
};
export const MISSED: Record<string, string> = {
  latest: "Run once, for the latest time",
  skip: "Skip the missed times",
  all: "Run for each missed time",
};

const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];

function choices(labels: Record<string, string>) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

interface TimingProps {
  timing: Timing;
  change: (changed: Partial<Timing>) => void;
}

export function TimingFields({ timing, change }: TimingProps) {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <TextInput
        label="Cron"
        description="Minute, hour, day, month, weekday."
        required
        autoComplete="off"
        value={timing.cron}
        onChange={({ target }) => change({ cron: target.value })}
      />
      <Autocomplete
        label="Time zone"
        description="Whose clocks it goes by."
        required
        limit={20}
        data={ZONES}
        value={timing.time_zone}
        onChange={(time_zone) => change({ time_zone })}
      />
      <NativeSelect
        label="If one still runs"
        data={choices(OVERLAP)}
        value={timing.overlap}
        onChange={({ target }) => change({ overlap: target.value as Timing["overlap"] })}
      />
      <NativeSelect
        label="After an outage"
        data={choices(MISSED)}
        value={timing.missed}
        onChange={({ target }) => change({ missed: target.value as Timing["missed"] })}
      />
    </SimpleGrid>
  );
}
