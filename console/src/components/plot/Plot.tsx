import { useComputedColorScheme } from "@mantine/core";
import { useEffect, useRef, useState } from "react";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { formatValue, newest, type Unit } from "../../format/units";
import { COLOURS, type Look, plotOptions } from "./options";
import classes from "./plot.module.css";

export interface PlotLine {
  name: string;
  /** One for each of `times`. Null is a gap. */
  values: (number | null)[];
  /** For a limit or a booking, beside what is used of it. */
  dashed?: boolean;
}

export interface PlotProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Seconds since 1970, evenly spaced. */
  times: number[];
  lines: PlotLine[];
  unit?: Unit | null;
  /** Stacked bars, for amounts in a day or a month. */
  bars?: boolean;
  /** Shows times in UTC, as for days of billing. */
  utc?: boolean;
  height?: number;
}

export default function Plot({ label, times, lines, unit, bars, utc, height = 180 }: PlotProps) {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | null>(null);
  const [cursor, setCursor] = useState<number | null>(null);
  const scheme = useComputedColorScheme();
  const dashed = lines.map((line) => Boolean(line.dashed));
  const look = JSON.stringify({ unit, bars, utc, height, dashed } satisfies Look);

  useEffect(() => {
    const element = box.current!;
    const options = plotOptions(element, JSON.parse(look) as Look, setCursor);
    const made = (plot.current = new uPlot(options, undefined, element));
    const resizing = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: options.height }),
    );
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      made.destroy();
    };
  }, [look, scheme]);

  useEffect(() => {
    const columns = lines.map((line) => line.values);
    plot.current!.setData([times, ...(bars ? stacked(columns) : columns)]);
  }, [times, lines, bars, look, scheme]);

  const at = cursor === null ? undefined : times[cursor];
  return (
    <figure className={classes.plot} aria-label={label}>
      <div ref={box} className={classes.canvas} style={{ height }} aria-hidden />
      {!lines.some((line) => line.values.some((value) => value !== null)) && (
        <div className={classes.empty} style={{ height }}>
          Nothing was measured in this period.
        </div>
      )}
      {at !== undefined && <div className={classes.moment}>{describeMoment(at, times, utc)}</div>}
      <ul className={classes.legend}>
        {lines.map((line, index) => (
          <li key={index} title={line.name}>
            <i
              data-dashed={line.dashed || undefined}
              style={{ color: `var(--series-${index % COLOURS})` }}
            />
            <span>{line.name}</span>
            <b className="figure">
              {formatValue(cursor === null ? atRest(line, bars) : line.values[cursor], unit)}
            </b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** The newest value; for bars, the total. */
function atRest({ values }: PlotLine, bars?: boolean): number | null {
  if (!bars) return newest(values);
  return values.reduce((sum, value) => (value === null ? sum : (sum ?? 0) + value), null);
}

/** Running totals, the tallest first so that the others are drawn over it. */
function stacked(columns: (number | null)[][]): (number | null)[][] {
  const totals: (number | null)[][] = [];
  for (const column of columns) {
    const below = totals[0];
    totals.unshift(
      column.map((value, at) =>
        value === null ? (below?.[at] ?? null) : value + (below?.[at] ?? 0),
      ),
    );
  }
  return totals;
}

function describeMoment(at: number, times: number[], utc?: boolean): string {
  const isDaily = (times[1] ?? Infinity) - times[0]! >= 86_400;
  return new Date(at * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: isDaily ? undefined : "medium",
    timeZone: utc ? "UTC" : undefined,
  });
}
