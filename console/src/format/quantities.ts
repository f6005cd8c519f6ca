const BYTE_UNITS = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];
const TIME_UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

export function formatNumber(value: number, places = 2): string {
  return Number(value.toFixed(places)).toLocaleString("en-US", { maximumFractionDigits: places });
}

export function formatBytes(bytes: number): string {
  let unit = 0;
  while (bytes >= 1024 ** (unit + 1) && unit < BYTE_UNITS.length - 1) unit++;
  return `${formatNumber(bytes / 1024 ** unit, 1)} ${BYTE_UNITS[unit]}`;
}

export function formatSize(mib: number): string {
  return mib ? formatBytes(mib * 1024 ** 2) : "0 MiB";
}

export function formatCpu(milli: number): string {
  return `${formatNumber(milli / 1000)} CPU`;
}

export function formatPercent(percent: number): string {
  return `${formatNumber(percent)}%`;
}

/** The two largest units, such as `1h 30m`. */
export function formatDuration(seconds: number): string {
  let left = Math.max(0, Math.floor(seconds));
  const parts: string[] = [];
  for (const [unit, length] of TIME_UNITS) {
    const count = Math.floor(left / length);
    left -= count * length;
    if (count || parts.length) parts.push(count ? `${formatNumber(count)}${unit}` : "");
  }
  return parts.slice(0, 2).join(" ").trim() || "0s";
}

export function formatTime(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

/** `5m ago` or `in 2h`. */
export function formatRelative(time: string | number, now: number): string {
  const seconds = (new Date(time).getTime() - now) / 1000;
  if (Math.abs(seconds) < 60) return seconds > 30 ? "in a minute" : "just now";
  const span = formatDuration(Math.abs(seconds)).split(" ")[0];
  return seconds > 0 ? `in ${span}` : `${span} ago`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
