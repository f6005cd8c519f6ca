import { formatBytes, formatDuration, formatNumber, formatSize } from "./quantities";

/** A key of `FORMATS`. Any other is shown as a plain number. */
export type Unit = string;

/** Three or four significant digits, which is as much as a plot can show. */
function figure(value: number): string {
  const size = Math.abs(value);
  if (size && size < 0.1) return String(Number(value.toPrecision(2)));
  return formatNumber(value, size >= 1000 ? 0 : size >= 10 ? 1 : 2);
}

function span(seconds: number): string {
  if (seconds && seconds < 1) return `${figure(seconds * 1000)} ms`;
  return seconds < 60 ? `${figure(seconds)}s` : formatDuration(seconds);
}

const FORMATS: Record<Unit, (value: number) => string> = {
  percent: (value) => `${figure(value)}%`,
  mib: formatSize,
  bytes: formatBytes,
  celsius: (value) => `${figure(value)} °C`,
  watts: (value) => (value >= 10_000 ? `${figure(value / 1000)} kW` : `${figure(value)} W`),
  count: figure,
  cards: figure,
  cpus: (value) => `${figure(value)} CPU`,
  seconds: span,
  per_second: (value) => `${figure(value)}/s`,
  credits: figure,
  credits_per_hour: (value) => `${figure(value)}/h`,
};

/** A gap is a dash, never a zero. */
export function formatValue(value: number | null | undefined, unit?: Unit | null): string {
  if (value === null || value === undefined) return "–";
  return ((unit && FORMATS[unit]) || figure)(value);
}

/** The last step of a line may have begun a moment ago, and have no sample yet. */
export function newest(values: (number | null)[]): number | null {
  return values.at(-1) ?? values.at(-2) ?? null;
}
