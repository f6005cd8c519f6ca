import { useNavigate } from "@tanstack/react-router";
import type { CSSProperties, MouseEvent } from "react";
import { formatPercent, formatSize } from "../../format/quantities";
import {
  busyPercent,
  foreignShare,
  heldShare,
  isHeldBy,
  isIdle,
  type MapCard,
  shareOf,
  type Slice,
} from "../fleet";
import classes from "./map.module.css";

/** Each card as a bar of its slices. The keyboard reaches their sessions by the node's page. */
export function CardBars({ cards, search }: { cards: MapCard[]; search?: string }) {
  const navigate = useNavigate();
  const open = ({ target }: MouseEvent) => {
    const session = (target as HTMLElement).closest<HTMLElement>("[data-session]")?.dataset.session;
    if (session) void navigate({ to: "/sessions/$session", params: { session } });
  };
  return (
    <div onClick={open}>
      {cards.map((card) => (
        <CardBar key={card.index} card={card} search={search} />
      ))}
    </div>
  );
}

function describeUse(slice: Slice): string {
  const busy = busyPercent(slice);
  return busy === null ? "not measured" : isIdle(slice) ? "idle" : `${busy}% busy`;
}

function describeSlice(slice: Slice): string {
  const holder = slice.owner
    ? `${slice.session_name} of ${slice.owner}`
    : "A run that Aliquot does not know";
  const size = slice.exclusive
    ? "the whole card"
    : `${formatSize(slice.vram_mib)} and ${formatPercent(slice.cores_percent)} of the cores`;
  return `${holder}: ${size}, ${describeUse(slice)}`;
}

function CardBar({ card, search }: { card: MapCard; search?: string }) {
  const held = heldShare(card);
  const foreign = foreignShare(card);
  // One slice may be large in VRAM and its neighbour in cores, so shares can add up past the card.
  const shares = card.slices.map((slice) => shareOf(slice, card));
  const scale = held / (shares.reduce((sum, share) => sum + share, foreign) || 1);
  const width = (share: number) => `${share * scale * 100}%`;
  const texts = card.slices.map(describeSlice);
  const outsiders = foreign > 0 && `${formatSize(card.vram_foreign_mib)} used outside Aliquot`;
  const rest = card.fault
    ? `Faulty: ${card.fault}`
    : held < 1 && `${Math.round((1 - held) * 100)}% free`;
  const label = [`Card ${card.index}`, ...texts, outsiders, rest].filter(Boolean).join(". ");
  return (
    <div className={classes.card} role="img" aria-label={label} data-index={card.index}>
      <div className={classes.bar} data-faulty={card.fault ? "" : undefined}>
        {card.slices.map((slice, index) => {
          const busy = busyPercent(slice);
          return (
            <div
              key={index}
              className={classes.slice}
              title={texts[index]}
              data-session={slice.session_id ?? undefined}
              data-idle={isIdle(slice) || undefined}
              data-found={(search && isHeldBy(slice, search)) || undefined}
              data-use={busy === null ? "–" : isIdle(slice) ? "idle" : `${busy}%`}
              data-holder={slice.owner?.split("@")[0] ?? "unknown"}
              style={
                {
                  width: width(shares[index]!),
                  "--busy": `${Math.min(busy ?? 0, 100)}%`,
                } as CSSProperties
              }
            />
          );
        })}
        {outsiders && (
          <div className={classes.foreign} title={outsiders} style={{ width: width(foreign) }} />
        )}
        {rest && (card.fault || held < 0.8) && (
          <div className={classes.rest} title={rest}>
            {card.fault || held > 0 ? rest : `${formatSize(card.vram_mib)} free`}
          </div>
        )}
      </div>
    </div>
  );
}

export function Legend() {
  return (
    <div className={classes.legend}>
      <span>
        <i className={classes.slice} style={{ "--busy": "60%" } as CSSProperties} /> Held, and
        filled as far as it is busy
      </span>
      <span>
        <i className={classes.slice} data-idle /> Held but idle
      </span>
      <span>
        <i className={classes.foreign} /> Used outside Aliquot
      </span>
      <span>
        <i className={classes.bar} /> Free
      </span>
    </div>
  );
}
