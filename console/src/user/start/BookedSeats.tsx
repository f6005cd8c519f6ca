import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Notice } from "../../components/states";
import { formatDuration, formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";

export function describeTime({ starts_at, ends_at }: Schemas["Reservation"]): string {
  const seconds = (Date.parse(ends_at) - Date.parse(starts_at)) / 1000;
  return `${formatTime(starts_at)}, for ${formatDuration(seconds)}`;
}

/** The next reservation of a group that the user is in. */
export function BookedSeats() {
  const { groups } = useMe();
  const [next] = (useAll("/reservations").data ?? [])
    .filter(({ state, group }) => state !== "ended" && groups.some((own) => own.group === group))
    .sort((a, b) => Date.parse(a.starts_at) - Date.parse(b.starts_at));
  if (!next) return null;
  return (
    <Notice tone="plain">
      {next.group} has {next.seats} × {next.seat} booked from {describeTime(next)}.
    </Notice>
  );
}
