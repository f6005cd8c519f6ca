import { Skeleton, Text } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import type { Schemas } from "../api/client";
import { messageOf } from "../api/problems";
import { Surface } from "../components/Page";
import { TimeSeries } from "../components/plot/TimeSeries";
import { plural } from "../format/quantities";
import { formatValue, newest, type Unit } from "../format/units";
import { isBound, meanOf, useChart, type View, type Widget } from "./charts";
import classes from "./monitoring.module.css";

interface WidgetCardProps {
  widget: Widget;
  view: View;
  menu?: ReactNode;
}

interface ShownProps {
  widget: Widget;
  chart: Schemas["Chart"];
  unit?: Unit | null;
}

export function WidgetCard({ widget, view, menu }: WidgetCardProps) {
  const { data: chart, error } = useChart(widget, view);
  const kind = widget.kind ?? "lines";
  const Shown = { lines: Lines, number: Newest, ranking: Ranking }[kind];
  return (
    <div
      role="group"
      aria-label={widget.title}
      className={classes.widget}
      data-kind={kind}
      data-wide={widget.wide || undefined}
    >
      <Surface h="100%">
        <div className={classes.title}>
          <span>{widget.title}</span>
          {menu}
        </div>
        {error ? (
          <Text size="sm" c="dimmed" role="status">
            {messageOf(error)}
          </Text>
        ) : chart ? (
          <>
            <Shown widget={widget} chart={chart} unit={chart.lines[0]?.unit ?? widget.unit} />
            {chart.omitted > 0 && (
              <Text size="xs" c="dimmed" mt={4}>
                And {plural(chart.omitted, "more", "more")}.
              </Text>
            )}
          </>
        ) : (
          <Skeleton role="status" aria-label="Loading" height={kind === "number" ? 34 : 204} />
        )}
      </Surface>
    </div>
  );
}

function Lines({ widget, chart, unit }: ShownProps) {
  const lines = useMemo(
    () =>
      chart.lines
        .map((line) => ({ ...line, dashed: isBound(line, widget) }))
        // By name, so that a line keeps its colour when another overtakes it.
        .sort((a, b) =>
          a.metric === b.metric ? a.name.localeCompare(b.name, "en", { numeric: true }) : 0,
        ),
    [chart, widget],
  );
  return <TimeSeries label={widget.title} times={chart.times} lines={lines} unit={unit} />;
}

function Newest({ chart: { lines }, unit }: ShownProps) {
  if (!lines.length) return <div className={classes.number}>{formatValue(null)}</div>;
  return lines.map((line, index) => (
    <div key={index} className={classes.number}>
      {formatValue(newest(line.values), unit)} {lines.length > 1 && <small>{line.name}</small>}
    </div>
  ));
}

function Ranking({ chart, unit }: ShownProps) {
  const rows = chart.lines.map((line) => ({ name: line.name, mean: meanOf(line) }));
  const top = Math.max(unit === "percent" ? 100 : 0, ...rows.map(({ mean }) => mean ?? 0));
  if (!rows.length) return <Text c="dimmed">Nothing was measured in this period.</Text>;
  return (
    <>
      <ol className={classes.ranking}>
        {rows.map(({ name, mean }, index) => (
          <li key={index}>
            <span title={name}>{name}</span>
            <div>
              <div style={{ width: `${top ? (100 * Math.max(0, mean ?? 0)) / top : 0}%` }} />
            </div>
            <b className="figure">{formatValue(mean, unit)}</b>
          </li>
        ))}
      </ol>
      <Text size="xs" c="dimmed" mt={8}>
        Means, over the time in which each was measured.
      </Text>
    </>
  );
}
