import { expect, test } from "vitest";
import { contrast, paletteOf } from "./palette";

test("black on white has the contrast that the standard gives", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
});

test("a colour that is dark enough fills buttons as it is", () => {
  expect(paletteOf("#8c1515").shades[6]).toBe("#8c1515");
});

test.each(["#ffffff", "#000000", "#ffff00", "#00ff00", "#0000ff", "#808080"])(
  "text stays readable with %s",
  (color) => {
    const { shades, light, dark } = paletteOf(color);
    expect(contrast(shades[6]!, "#ffffff")).toBeGreaterThan(4.5);
    expect(contrast(light.accent, light.soft)).toBeGreaterThan(4.5);
    expect(contrast(dark.accent, dark.soft)).toBeGreaterThan(4.5);
  },
);
