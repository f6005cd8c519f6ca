import uPlot from "uplot";
import { formatValue, type Unit } from "../../format/units";

export const COLOURS = 8;

export interface Look {
  unit?: Unit | null;
  bars?: boolean;
  utc?: boolean;
  height: number;
  /** For each line, whether it is dashed. */
  dashed: boolean[];
}

const POWERS_OF_TWO = Array.from({ length: 50 }, (_, power) => 2 ** power);
const SMALL_SECONDS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30];
const MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720, 1440, 2880, 7200, 14_400, 43_200];
const WHOLE = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));

/** Ticks that come out round in the unit that they are shown in. */
const INCREMENTS: Partial<Record<Unit, number[]>> = {
  mib: POWERS_OF_TWO,
  bytes: POWERS_OF_TWO,
  count: WHOLE.flat(),
  seconds: [...SMALL_SECONDS, ...MINUTES.map((minutes) => minutes * 60)],
};

function timeLabel(seconds: number, increment: number, utc?: boolean): string {
  const timeZone = utc ? "UTC" : undefined;
  const moment = new Date(seconds * 1000);
  const clock = moment.toLocaleTimeString("en-GB", { timeZone });
  if (increment >= 86_400 || clock === "00:00:00") {
    return moment.toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone });
  }
  return increment < 60 ? clock : clock.slice(0, 5);
}

/** A value with a gap on both sides has no line to it, so it gets a dot. */
function lonePoints(plot: uPlot, index: number): number[] {
  const values = plot.data[index] as (number | null)[];
  const isGap = (at: number) => (values[at] ?? null) === null;
  return values.flatMap((_, at) => (!isGap(at) && isGap(at - 1) && isGap(at + 1) ? [at] : []));
}

/** A canvas cannot use CSS variables, so their values are read from the element. */
export function plotOptions(
  element: HTMLElement,
  { unit, bars, utc, height, dashed }: Look,
  onCursor: (index: number | null) => void,
): uPlot.Options {
  const style = getComputedStyle(element);
  const css = (name: string) => style.getPropertyValue(name).trim();
  const axis = { stroke: css("--muted"), font: `11px ${style.fontFamily}`, ticks: { show: false } };
  const line = (isDashed: boolean, index: number): uPlot.Series => {
    // Stacked bars are drawn from the top down.
    const colour = css(`--series-${(bars ? dashed.length - 1 - index : index) % COLOURS}`);
    if (bars) {
      const paths = uPlot.paths.bars!({ size: [0.7, 48] });
      return { paths, fill: colour, width: 0, points: { show: false } };
    }
    return {
      stroke: colour,
      width: 1.75,
      dash: isDashed ? [6 * devicePixelRatio, 4 * devicePixelRatio] : undefined,
      fill: !isDashed && dashed.filter((each) => !each).length === 1 ? `${colour}1f` : undefined,
      points: { show: false, size: 5, fill: colour, filter: lonePoints },
    };
  };
  return {
    width: element.clientWidth,
    height,
    padding: [10, 18, 0, 0],
    legend: { show: false },
    ...(utc && { tzDate: (seconds: number) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC") }),
    cursor: { y: false, drag: { x: false, y: false }, ...(bars && { points: { show: false } }) },
    hooks: { setCursor: [(plot) => onCursor(plot.cursor.idx ?? null)] },
    scales: {
      x: {
        range: (plot, first, last) => {
          const step = (plot.data[0][1] ?? first + 86_400) - first;
          const margin = bars || first === last ? step / 2 : 0;
          return [first - margin, last + margin];
        },
      },
      y: {
        range: (_, least, most) => {
          const top = unit === "percent" && most <= 100 ? 100 : most * 1.1;
          return [Math.min(0, least * 1.1), top > 0 ? top : 1];
        },
      },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 72,
        grid: { show: false },
        values: (_, ticks, _axis, _space, step) => ticks.map((at) => timeLabel(at, step, utc)),
      },
      {
        ...axis,
        space: 32,
        ...(unit && INCREMENTS[unit] && { incrs: INCREMENTS[unit] }),
        grid: { stroke: css("--line"), width: 1 },
        size: (_, labels) => 14 + 6.5 * Math.max(4, ...(labels ?? []).map((l) => l.length)),
        values: (_, ticks) => ticks.map((tick) => formatValue(tick, unit)),
      },
    ],
    series: [{}, ...dashed.map(line)],
  };
}
