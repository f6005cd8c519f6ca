/** Credits are decimal strings, and whole micro-credits for arithmetic. They are never floats. */

const PLACES = 6;
const MICRO = 10n ** BigInt(PLACES);

export const CREDITS_PATTERN = String.raw`\d{1,13}(\.\d{0,6})?|\.\d{1,6}`;

export function isCredits(text: string): boolean {
  return new RegExp(`^(${CREDITS_PATTERN})$`).test(text);
}

export function toMicros(amount: string): bigint {
  const [whole = "", fraction = ""] = amount.replace("-", "").split(".");
  const micros = BigInt(whole || 0) * MICRO + BigInt(fraction.padEnd(PLACES, "0").slice(0, PLACES));
  return amount.startsWith("-") ? -micros : micros;
}

export function fromMicros(micros: bigint): string {
  const size = micros < 0n ? -micros : micros;
  const fraction = String(size % MICRO)
    .padStart(PLACES, "0")
    .replace(/0+$/, "");
  return `${micros < 0n ? "-" : ""}${size / MICRO}${fraction && `.${fraction}`}`;
}

export function addCredits(...amounts: string[]): string {
  return fromMicros(amounts.reduce((sum, amount) => sum + toMicros(amount), 0n));
}

export function isZero(amount: string): boolean {
  return toMicros(amount) === 0n;
}

/** Every digit, with thousands marked and at least two places: `1,250.0625`. */
export function exactCredits(amount: string): string {
  const [whole = "", fraction = ""] = fromMicros(toMicros(amount)).split(".");
  return `${whole.replace(/\B(?=(\d{3})+$)/g, ",")}.${fraction.padEnd(2, "0")}`;
}

/** Cut short, never rounded up: two places, or four below 1. Only nothing shows as 0.00. */
export function formatCredits(amount: string): string {
  const micros = toMicros(amount);
  const size = micros < 0n ? -micros : micros;
  const step = size >= MICRO ? 10_000n : size >= 100n ? 100n : 1n;
  return exactCredits(fromMicros((micros / step) * step));
}
