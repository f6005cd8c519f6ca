import { useGet } from "../api/queries";
import { Pill } from "../components/values";

export function FiringCount() {
  const page = useGet("/alerts", { query: { state: "firing" } }).data;
  const count = page?.items.filter(({ silenced_by }) => !silenced_by).length;
  return count ? <Pill tone="bad">{page?.next_cursor ? `${count}+` : count}</Pill> : null;
}
