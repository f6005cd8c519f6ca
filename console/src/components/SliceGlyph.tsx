import { useBrand } from "../shell/brand";

// A card halved again and again: each tile is half of what the one before it left.
const TILES = [
  { x: 0, y: 0, width: 15, height: 32, share: 1 / 2 },
  { x: 17, y: 0, width: 15, height: 15, share: 1 / 4 },
  { x: 17, y: 17, width: 6.5, height: 15, share: 1 / 8 },
  { x: 25.5, y: 17, width: 6.5, height: 6.5, share: 1 / 16 },
  { x: 25.5, y: 25.5, width: 6.5, height: 6.5, share: 1 / 16 },
];

function Tiles({ size, fills }: { size: number; fills: string[] }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden style={{ flex: "none" }}>
      {TILES.map(({ x, y, width, height }, index) => (
        <rect key={index} {...{ x, y, width, height }} rx={2.2} style={{ fill: fills[index] }} />
      ))}
    </svg>
  );
}

/** A card with `share` of it filled in, to the nearest sixteenth. */
export function SliceGlyph({ share, size = 28 }: { share: number; size?: number }) {
  let left = share > 0 ? Math.max(1, Math.round(share * 16)) / 16 : 0;
  const fills = TILES.map((tile) => {
    if (tile.share > left) return "var(--line)";
    left -= tile.share;
    return "var(--accent-fill)";
  });
  return <Tiles size={size} fills={fills} />;
}

export function Logo({ size = 22 }: { size?: number }) {
  const { logo } = useBrand();
  if (logo) {
    const style = {
      height: size,
      maxWidth: 4 * size,
      objectFit: "contain",
      objectPosition: "left",
    } as const;
    return <img src={logo} alt="" style={style} />;
  }
  const tint = (percent: number) =>
    `color-mix(in srgb, var(--accent-fill) ${percent}%, transparent)`;
  return <Tiles size={size} fills={[tint(100), tint(75), tint(50), "var(--spark)", tint(25)]} />;
}
