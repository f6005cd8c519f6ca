import type { Schemas } from "../../api/client";
import type { Me } from "../../shell/me";
import { GLOBAL, levelOf, organizationOf } from "../tenants";

export type Setting = Schemas["Setting"];

export const TOTALS = [
  "total_sessions",
  "total_vram_mib",
  "total_cores_percent",
  "total_cpu_milli",
  "total_memory_mib",
  "total_volume_mib",
];

export function isTotal(field: string): boolean {
  return field.startsWith("total_");
}

/** A cap on a level above is changed on that level's own page. */
export function isEditable({ field, source }: Setting, target: string): boolean {
  return !isTotal(field) || source === target || source === "default";
}

export function titleOf(target: string): string {
  return target === GLOBAL ? "Everyone" : target;
}

export function adminOf(authority: string): string {
  return authority === "platform" ? "A platform admin" : `An admin of ${authority}`;
}

/** The level that `target` inherits from. A user inherits through one of their groups. */
export function parentOf(target: string, group: string | null): string | undefined {
  return {
    platform: undefined,
    organization: GLOBAL,
    group: organizationOf(target),
    user: group ?? undefined,
  }[levelOf(target)];
}

/** What a higher admin, or another group's, has set is not theirs to take away. */
export function canUnset(me: Me, { set_by }: Setting): boolean {
  if (me.isPlatformAdmin) return true;
  if (me.isOrganizationAdmin) return set_by !== "platform";
  return me.groups.some(({ group, role }) => group === set_by && role === "admin");
}
