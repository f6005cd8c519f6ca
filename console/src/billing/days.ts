/** UTC days, written as the API writes them: `2027-03-31`. */

const DAY_MS = 86_400_000;

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** What is not a day is left for the API to refuse. */
export function addDays(day: string, days: number): string {
  const moment = Date.parse(day) + days * DAY_MS;
  return Number.isNaN(moment) ? day : new Date(moment).toISOString().slice(0, 10);
}

export function monthStart(day: string, monthsEarlier = 0): string {
  const [year = 0, month = 1] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 - monthsEarlier)).toISOString().slice(0, 10);
}

/** `until` is the first day left out. */
export function describeDays({ since, until }: { since: string; until: string }): string {
  const last = addDays(until, -1);
  return last === since ? since : `${since} to ${last}`;
}
