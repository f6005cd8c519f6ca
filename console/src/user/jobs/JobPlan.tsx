/** How a new job is to run: once, as an array or on a schedule. */

import {
  MultiSelect,
  NumberInput,
  SegmentedControl,
  SimpleGrid,
  Stack,
  TextInput,
} from "@mantine/core";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { type Timing, TimingFields } from "./TimingFields";

export const ONCE = {
  repeat: "once",
  retries: "" as string | number,
  after: [] as string[],
  indexes: "0-9",
  parallel: "" as string | number,
  timing: {
    cron: "0 2 * * *",
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    overlap: "skip",
    missed: "latest",
  } as Timing,
};

type Plan = typeof ONCE;

export const ACTIONS: Record<string, string> = { array: "Start array", schedule: "Save schedule" };

const REPEATS = [
  { value: "once", label: "Once" },
  { value: "array", label: "As an array" },
  { value: "schedule", label: "On a schedule" },
];

/** Submits it, and returns the address of what that made. */
export async function submitPlanned(request: Schemas["SessionCreate"], plan: Plan) {
  const job = { ...request, retries: Number(plan.retries) || undefined };
  if (plan.repeat === "schedule") {
    if (!job.name) throw new Error("A schedule needs a name.");
    const body = { ...plan.timing, name: job.name, job: { ...job, name: undefined } };
    const { id } = await call(api.POST("/schedules", { body }));
    return { to: "/schedules/$schedule", params: { schedule: id } } as const;
  }
  job.after = plan.after.length ? plan.after : undefined;
  if (plan.repeat === "array") {
    const body = { indexes: plan.indexes, parallel: Number(plan.parallel) || undefined, job };
    const { id } = await call(api.POST("/arrays", { body }));
    return { to: "/arrays/$array", params: { array: id } } as const;
  }
  const { id } = await call(api.POST("/sessions", { body: job }));
  return { to: "/sessions/$session", params: { session: id } } as const;
}

export function JobPlan({ plan, change }: { plan: Plan; change: (part: Partial<Plan>) => void }) {
  const jobs = useAll("/sessions").data?.filter(({ kind }) => kind === "job") ?? [];
  const awaitable = [...(useAll("/arrays").data ?? []), ...jobs];
  return (
    <Stack>
      <div>
        <SegmentedControl
          aria-label="How often"
          data={REPEATS}
          value={plan.repeat}
          onChange={(repeat) => change({ repeat })}
        />
      </div>
      {plan.repeat === "schedule" && (
        <TimingFields
          timing={plan.timing}
          change={(part) => change({ timing: { ...plan.timing, ...part } })}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {plan.repeat === "array" && (
          <>
            <TextInput
              label="Indexes"
              description="Each job has its own in $ALIQUOT_ARRAY_INDEX."
              required
              autoComplete="off"
              value={plan.indexes}
              onChange={({ target }) => change({ indexes: target.value })}
            />
            <NumberInput
              label="At once"
              description="The others wait their turn."
              placeholder="100"
              min={1}
              allowDecimal={false}
              value={plan.parallel}
              onChange={(parallel) => change({ parallel })}
            />
          </>
        )}
        <NumberInput
          label="Retries"
          description="If it fails, with a growing wait between."
          placeholder="0"
          min={0}
          allowDecimal={false}
          value={plan.retries}
          onChange={(retries) => change({ retries })}
        />
        {plan.repeat !== "schedule" && awaitable.length + plan.after.length > 0 && (
          <MultiSelect
            label="After"
            description="It starts once these have completed."
            searchable
            limit={50}
            data={awaitable.map(({ id, name }) => ({ value: id, label: name }))}
            value={plan.after}
            onChange={(after) => change({ after })}
          />
        )}
      </SimpleGrid>
    </Stack>
  );
}
