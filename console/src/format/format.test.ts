import { expect, test } from "vitest";
import { addCredits, exactCredits, formatCredits, isCredits } from "./credits";
import { formatLimit, limitLabel } from "./limits";
import { formatBytes, formatDuration, formatRelative, formatSize } from "./quantities";

test("credits add exactly, also beyond what a float can hold", () => {
  expect(addCredits("0.1", "0.2")).toBe("0.3");
  expect(addCredits("999999999999.999998", "0.000001")).toBe("999999999999.999999");
  expect(addCredits("1", "-1.5")).toBe("-0.5");
  expect(addCredits(".5", "2.")).toBe("2.5");
});

test.each([
  ["0", "0.00"],
  ["0.000007", "0.000007"],
  ["0.0625", "0.0625"],
  ["0.123456", "0.1234"],
  ["99.999999", "99.99"],
  ["-1234567.5", "-1,234,567.50"],
])(
  "%s credits are shown as %s: never more than there is, and never as nothing",
  (amount, shown) => {
    expect(formatCredits(amount)).toBe(shown);
  },
);

test("exact credits keep every digit", () => {
  expect(exactCredits("999999999999.999999")).toBe("999,999,999,999.999999");
});

test.each(["", ".", "-1", "1e3", "1,5", "0.0000001", "1 "])("%j is not an amount", (text) => {
  expect(isCredits(text)).toBe(false);
});

test("sizes are in powers of 1024", () => {
  expect([0, 512, 1536, 81_920, 2 ** 20].map(formatSize)).toEqual([
    "0 MiB",
    "512 MiB",
    "1.5 GiB",
    "80 GiB",
    "1 TiB",
  ]);
  expect(formatBytes(1023)).toBe("1,023 B");
});

test("a duration has its two largest units", () => {
  expect([0, 59.9, 5400, 3605, 90_061].map(formatDuration)).toEqual([
    "0s",
    "59s",
    "1h 30m",
    "1h",
    "1d 1h",
  ]);
});

test("a time a little ahead of this clock is not in the future", () => {
  expect([5000, -300_000, 7_300_000].map((at) => formatRelative(at, 0))).toEqual([
    "just now",
    "5m ago",
    "in 2h",
  ]);
});

test("a limit that a later release adds is still readable", () => {
  expect(limitLabel("max_cache_mib")).toBe("Max cache mib");
  expect(formatLimit("max_cache_mib", 2048)).toBe("2 GiB");
  expect(limitLabel("total_vram_mib")).toBe("VRAM, in total");
});
