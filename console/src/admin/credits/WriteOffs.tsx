import { CircleCheck } from "lucide-react";
import type { Schemas } from "../../api/client";
import { usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { TextLink } from "../../components/links";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Credits, When } from "../../components/values";

const COLUMNS: Column<Schemas["WriteOff"]>[] = [
  { header: "User", cell: ({ owner, at }) => <Stacked below={<When at={at} />}>{owner}</Stacked> },
  {
    header: "Session",
    cell: ({ session_id }) => (
      <TextLink to="/sessions/$session" params={{ session: session_id }} preload={false}>
        {session_id}
      </TextLink>
    ),
  },
  {
    header: "Credits",
    width: 110,
    align: "right",
    cell: ({ amount }) => <Credits amount={amount} />,
  },
];

export function WriteOffs() {
  return (
    <Section
      title="Write-offs"
      description="Running time that a wallet could not pay for. Nobody goes into debt."
    >
      <DataTable
        label="Write-offs"
        rows={usePages("/credits/write-offs")}
        columns={COLUMNS}
        rowKey={({ run_id }) => run_id}
        empty={
          <Empty icon={CircleCheck} tone="good" title="Nothing has been written off">
            All running time so far has been paid for.
          </Empty>
        }
      />
    </Section>
  );
}
