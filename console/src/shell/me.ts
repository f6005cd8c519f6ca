import { createContext, useContext } from "react";
import type { Schemas } from "../api/client";

export type Me = Schemas["User"] & {
  isPlatformAdmin: boolean;
  /** True of platform admins too. */
  isOrganizationAdmin: boolean;
  /** Of a group, or of more. */
  isAdmin: boolean;
};

export function withRoles(user: Schemas["User"]): Me {
  const isPlatformAdmin = user.role === "platform_admin";
  const isOrganizationAdmin = isPlatformAdmin || user.role === "organization_admin";
  const isAdmin = isOrganizationAdmin || user.groups.some(({ role }) => role === "admin");
  return { ...user, isPlatformAdmin, isOrganizationAdmin, isAdmin };
}

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = useContext(MeContext);
  if (!me) throw new Error("This page is outside the signed-in shell.");
  return me;
}
