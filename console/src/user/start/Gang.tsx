import { Checkbox, NativeSelect, NumberInput, SimpleGrid } from "@mantine/core";
import type { DraftProps } from "./draft";

const MOST_MEMBERS = 1024;
const TOGETHER = [
  { value: "", label: "Anywhere in the cluster" },
  { value: "prefer rack", label: "In one rack, if there is room" },
  { value: "require rack", label: "Only in one rack" },
  { value: "prefer rdma", label: "In one RDMA domain, if there is room" },
  { value: "require rdma", label: "Only in one RDMA domain" },
];

export function Gang({ draft, change }: DraftProps) {
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          label="Members"
          description="Each has this size. All start, or none."
          placeholder="1"
          min={1}
          max={MOST_MEMBERS}
          allowDecimal={false}
          allowNegative={false}
          value={draft.members}
          onChange={(members) => change({ members })}
        />
        {Number(draft.members) > 1 && (
          <NativeSelect
            label="Where members go"
            description="Close together, they talk faster."
            data={TOGETHER}
            value={draft.together}
            onChange={({ target }) => change({ together: target.value })}
          />
        )}
      </SimpleGrid>
      {draft.kind === "job" && (
        <Checkbox
          label="On Ray"
          description="The members make a Ray cluster, and the command runs on its head."
          checked={draft.ray}
          onChange={({ target }) => change({ ray: target.checked })}
        />
      )}
    </>
  );
}
