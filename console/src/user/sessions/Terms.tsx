import type { Schemas } from "../../api/client";
import { Pill } from "../../components/values";
import { isSlice, type Session } from "./describe";

/** What a session, or a quote for one, is not sure to have for itself. */
export function Terms({ of: request }: { of: Session | Schemas["Quote"] }) {
  const { spot, oversold: pool } = request;
  return (
    <>
      {spot && (
        <Pill
          tone="accent"
          hint="It is stopped and queued again when guaranteed work wants its room."
        >
          Spot
        </Pill>
      )}
      {pool && pool.core_ratio > 1 && isSlice(request) && (
        <Pill
          tone="warn"
          hint="Its cores may be shared when its neighbours are busy. Its VRAM is its own."
        >
          Cores oversold ×{pool.core_ratio}
        </Pill>
      )}
      {pool?.lend_unused && (
        <Pill hint="Spot sessions may have the cores and CPU that others leave unused, until those return.">
          Lending pool
        </Pill>
      )}
    </>
  );
}
