/** Shades of an admin's colour. Each is moved only as far as it must be for text to stay readable. */

const WHITE = "#ffffff";
const BLACK = "#000000";
const LIGHT_SUNKEN = "#f1f0ec";
const DARK_SURFACE = "#181a21";
const DARK_SUNKEN = "#22242d";
const READABLE = 4.6;

const channels = (color: string) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function mix(color: string, other: string, share: number): string {
  const target = channels(other);
  const mixed = channels(color).map((value, i) => Math.round(value + (target[i]! - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function luminance(color: string): number {
  const [red, green, blue] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function readable(color: string, toward: string, backgrounds: string[]): string {
  for (let share = 0; share < 1; share += 0.02) {
    const shade = mix(color, toward, share);
    if (backgrounds.every((behind) => contrast(shade, behind) >= READABLE)) return shade;
  }
  return toward;
}

export function paletteOf(color: string) {
  const fill = readable(color, BLACK, [WHITE]);
  const soft = mix(fill, WHITE, 0.91);
  const darkSoft = mix(fill, DARK_SURFACE, 0.8);
  const darkAccent = readable(mix(fill, WHITE, 0.4), WHITE, [darkSoft, DARK_SUNKEN]);
  const tints = [0.91, 0.82, 0.65, 0.5, 0.35, 0.17].map((share) => mix(fill, WHITE, share));
  return {
    /** Mantine's ten. The seventh fills buttons, under white text. */
    shades: [...tints, fill, ...[0.14, 0.28, 0.42].map((share) => mix(fill, BLACK, share))],
    light: { accent: readable(mix(fill, BLACK, 0.14), BLACK, [soft, LIGHT_SUNKEN]), soft, fill },
    dark: { accent: darkAccent, soft: darkSoft, fill: readable(fill, WHITE, [DARK_SURFACE]) },
  };
}
