import { TextLink } from "../../components/links";
import type { Session } from "../sessions/describe";

/** A link to the array or schedule that made a job; null for any other session. */
export function parentOf({ parent_id: id, array_index: index }: Session) {
  if (id?.startsWith("arr-")) {
    return (
      <TextLink to="/arrays/$array" params={{ array: id }}>
        An array, as index {index}
      </TextLink>
    );
  }
  if (!id?.startsWith("sch-")) return null;
  return (
    <TextLink to="/schedules/$schedule" params={{ schedule: id }}>
      A schedule
    </TextLink>
  );
}
