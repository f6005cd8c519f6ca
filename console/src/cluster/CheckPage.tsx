import { Button, List, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { api, call, type Schemas } from "../api/client";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Page, Section, Surface } from "../components/Page";
import { Notice } from "../components/states";
import { StateBadge, When } from "../components/values";
import { capitalised, formatNumber, plural } from "../format/quantities";

type Result = Schemas["CheckResult"];

const SHOWN_PROBLEMS = 100;

const MEANINGS: Record<string, string> = {
  ledger: "Every balance equals the sum of its entries",
  holds: "Credits are held only for unfinished sessions",
  bills: "Each run was charged its price for its time",
  capacity: "No card or node is booked past its size",
  quotas: "Quota use equals what is running",
  runs: "Sessions, runs and bookings agree",
  reports: "Each day of the reports equals the ledger",
  invoices: "Invoices have no gaps, and agree with the ledger",
};

const COLUMNS: Column<Result>[] = [
  {
    header: "Check",
    cell: ({ name }) => <Stacked below={MEANINGS[name]}>{capitalised(name)}</Stacked>,
  },
  {
    header: "Examined",
    from: "sm",
    width: 110,
    align: "right",
    cell: ({ examined }) => formatNumber(examined),
  },
  {
    header: "Result",
    width: 124,
    align: "right",
    cell: ({ problems }) => (
      <StateBadge
        state={problems.length ? "failed" : "ready"}
        label={problems.length ? plural(problems.length, "problem") : "Sound"}
      />
    ),
  },
];

export function CheckPage() {
  const { data, error, refetch, isFetching, dataUpdatedAt } = useQuery({
    // It reads the whole database, so this key is not one that the event stream refreshes.
    queryKey: ["check"],
    queryFn: ({ signal }) => call(api.GET("/check", { signal })),
    gcTime: 0,
  });
  return (
    <Page
      title="Check"
      description="Adds up the ledger and the bookings afresh, and compares them with what is recorded."
      actions={
        <Button variant="default" loading={isFetching} onClick={() => refetch()}>
          Check again
        </Button>
      }
    >
      {data && error && <Notice tone="bad">The last try failed: {error.message}</Notice>}
      {data && (
        <Notice tone={data.ok ? "good" : "bad"}>
          {data.ok ? "Everything adds up." : "Something does not add up."} Checked{" "}
          <When at={dataUpdatedAt} />.
        </Notice>
      )}
      <DataTable
        label="Checks"
        rows={{ data: data?.checks, error, refetch }}
        columns={COLUMNS}
        rowKey={({ name }) => name}
        empty={null}
      />
      {data?.checks.map(
        (result) => result.problems.length > 0 && <Problems key={result.name} result={result} />,
      )}
    </Page>
  );
}

function Problems({ result: { name, problems } }: { result: Result }) {
  return (
    <Section title={`Problems with ${name}`}>
      <Surface>
        <List style={{ overflowWrap: "anywhere" }}>
          {problems.slice(0, SHOWN_PROBLEMS).map((problem, index) => (
            <List.Item key={index}>{problem}</List.Item>
          ))}
        </List>
        {problems.length > SHOWN_PROBLEMS && (
          <Text c="dimmed" mt="xs">
            The command aliquot check --json lists all {formatNumber(problems.length)}.
          </Text>
        )}
      </Surface>
    </Section>
  );
}
