import { Anchor, Button, Group, NativeSelect, SegmentedControl, TextInput } from "@mantine/core";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ChartColumn, X } from "lucide-react";
import { useEffect } from "react";
import type { Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { type Column, DataTable } from "../components/DataTable";
import { Page, Surface } from "../components/Page";
import { TimeSeries } from "../components/plot/TimeSeries";
import { Empty, Loaded } from "../components/states";
import { Credits, Stat, Stats } from "../components/values";
import { formatCredits, isZero } from "../format/credits";
import { capitalised, formatNumber } from "../format/quantities";
import { useMe } from "../shell/me";
import { useFilter } from "../shell/routes";
import { addDays, monthStart, today } from "./days";
import { DownloadButton } from "./parts";

type Report = Schemas["UsageReport"];
type Row = Schemas["ReportRow"];
type Dimension = Report["by"];

const DIMENSIONS = ["organization", "group", "user", "workspace", "offering", "region"] as const;
const NONE: Partial<Record<Dimension, string>> = { workspace: "No workspace", offering: "No card" };
const DAILY_CSV_DAYS = 31;
const FRESH_FOR_MS = 60_000;

function usualPeriods(now: string) {
  return [
    { label: "This month", from: monthStart(now), to: now },
    { label: "Last month", from: monthStart(now, 1), to: addDays(monthStart(now), -1) },
    { label: "Last 30 days", from: addDays(now, -29), to: now },
    { label: "Last 12 months", from: monthStart(now, 11), to: now },
  ];
}

export function ReportsPage() {
  const me = useMe();
  const search = useSearch({ from: "/signed-in/reports" });
  const filter = useFilter();
  const navigate = useNavigate();
  const change = (part: object) =>
    void navigate({ to: "/reports", search: { ...search, ...part }, resetScroll: false });

  const by = DIMENSIONS.find((one) => one === search.by) ?? (me.isAdmin ? "group" : "offering");
  const { from = monthStart(today()), to = today() } = search;
  const periods = usualPeriods(today());
  const period = periods.find((one) => one.from === from && one.to === to);
  const narrowed = DIMENSIONS.flatMap((one) => (search[one] ? [[one, search[one]] as const] : []));
  const asked = { since: from, until: addDays(to, 1), ...Object.fromEntries(narrowed) };
  const query = useGet(
    "/reports/usage",
    { query: { ...asked, by, plot: true } },
    { keepPrevious: true },
  );
  // Use is posted all the time, so following events would have it fetched without a pause.
  const { refetch, dataUpdatedAt } = query;
  useEffect(() => {
    if (!dataUpdatedAt) return;
    const timer = setTimeout(() => void refetch(), dataUpdatedAt + FRESH_FOR_MS - Date.now());
    return () => clearTimeout(timer);
  }, [refetch, dataUpdatedAt]);
  const step = addDays(from, DAILY_CSV_DAYS) > to ? "day" : "month";
  const lookInto = ({ name }: Row) =>
    change({ [by]: name, by: DIMENSIONS[DIMENSIONS.indexOf(by) + 1] ?? "offering" });

  return (
    <Page
      title="Reports"
      description={`What ${me.isAdmin ? "you and those you administer" : "you"} have used, in UTC days. Running sessions can be an hour behind.`}
      actions={
        <DownloadButton
          path={`/reports/focus?${new URLSearchParams({ ...asked, step })}`}
          name={`focus-${from}-${to}.csv`}
        >
          FOCUS CSV
        </DownloadButton>
      }
    >
      <Group gap="xs">
        <NativeSelect
          aria-label="Rows"
          data={DIMENSIONS.map((value) => ({ value, label: `By ${value}` }))}
          value={by}
          onChange={({ target }) => filter("by")(target.value)}
        />
        <NativeSelect
          aria-label="Period"
          data={[...periods.map(({ label }) => label), ...(period ? [] : ["Other days"])]}
          value={period?.label ?? "Other days"}
          onChange={({ target }) => {
            const chosen = periods.find(({ label }) => label === target.value);
            change({ from: chosen?.from, to: chosen?.to });
          }}
        />
        {(["from", "to"] as const).map((end) => (
          <TextInput
            key={`${end} ${period?.label}`}
            type="date"
            aria-label={end === "from" ? "First day" : "Last day"}
            defaultValue={{ from, to }[end]}
            // A year that is still being typed is not a period yet.
            onChange={({ target }) => target.value >= "2000" && filter(end)(target.value)}
          />
        ))}
        {narrowed.map(([dimension, name]) => (
          <Button
            key={dimension}
            variant="light"
            maw="100%"
            rightSection={<X size={14} aria-label="Remove" />}
            onClick={() => filter(dimension)("")}
          >
            {capitalised(dimension)}: {name}
          </Button>
        ))}
      </Group>
      <Loaded query={query}>
        {(report) => (
          <>
            <Sums report={report} />
            {report.rows.length > 0 && (
              <Chart report={report} measure={search.measure} onMeasure={filter("measure")} />
            )}
            <DataTable
              label="Use"
              rows={report.rows}
              columns={columnsOf(report.by, lookInto)}
              rowKey={({ id }) => id}
              empty={
                <Empty icon={ChartColumn} tone="plain" title="Nothing was used on these days" />
              }
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

const hours = (text: string) => formatNumber(Number(text));

function columnsOf(by: Dimension, lookInto: (row: Row) => void): Column<Row>[] {
  const figure = { width: 130, align: "right" } as const;
  return [
    {
      header: capitalised(by),
      cell: (row) =>
        row.id ? (
          <Anchor component="button" inherit c="var(--text)" fw={550} onClick={() => lookInto(row)}>
            {row.name}
          </Anchor>
        ) : (
          NONE[by]
        ),
    },
    { ...figure, header: "Session hours", from: "md", cell: (row) => hours(row.hours) },
    { ...figure, header: "Card hours", from: "sm", cell: (row) => hours(row.card_hours) },
    { ...figure, header: "Credits", cell: (row) => <Credits amount={row.credits} /> },
  ];
}

function Sums({ report: { total } }: { report: Report }) {
  const aside = Object.entries({ refunded: total.refunded, "written off": total.written_off })
    .filter(([, amount]) => !isZero(amount))
    .map(([what, amount]) => `${formatCredits(amount)} ${what}`);
  return (
    <Stats>
      <Stat label="Credits" note={aside.length > 0 && `Not counting ${aside.join(" and ")}`}>
        <Credits amount={total.credits} />
      </Stat>
      <Stat label="Card hours">{hours(total.card_hours)}</Stat>
      <Stat label="Session hours">{hours(total.hours)}</Stat>
    </Stats>
  );
}

function Chart(props: { report: Report; measure?: string; onMeasure: (to: string) => void }) {
  const { by, step, starts, curves, total } = props.report;
  const usual = isZero(total.credits) ? "card_hours" : "credits";
  const measure = (["credits", "card_hours"] as const).find((m) => m === props.measure) ?? usual;
  const names = { credits: `Credits a ${step}`, card_hours: `Card hours a ${step}` };
  return (
    <Surface>
      <SegmentedControl
        size="xs"
        mb="sm"
        data={Object.entries(names).map(([value, label]) => ({ value, label }))}
        value={measure}
        onChange={props.onMeasure}
      />
      <TimeSeries
        label={`${names[measure]}, by ${by}`}
        times={starts.map((day) => Date.parse(day) / 1000)}
        lines={curves.map((curve) => ({
          name: curve.name || (NONE[by] ?? ""),
          values: curve[measure].map(Number),
        }))}
        unit="credits"
        height={240}
        bars
        utc
      />
    </Surface>
  );
}
