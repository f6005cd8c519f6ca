import { createContext, useContext } from "react";
import type { Schemas } from "../api/client";

export type Me = Schemas["User"] & {
  isPlatformAdmin: boolean;
  /** True of platform admins too. */
  isOrganizationAdmin: boolean;
  /** Of a group, or of more. */
  isAdmin: boolean;
  /** The above say how far their role reaches. A custom one may lack some of its permissions. */
  can: (permission: string) => boolean;
};

export function withRoles(user: Schemas["User"]): Me {
  const can = (permission: string) => user.permissions.includes(permission);
  const isAdmin = can("oversee");
  const isPlatformAdmin = isAdmin && user.role === "platform_admin";
  const isOrganizationAdmin = isPlatformAdmin || (isAdmin && user.role === "organization_admin");
  return { ...user, isPlatformAdmin, isOrganizationAdmin, isAdmin, can };
}

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = useContext(MeContext);
  if (!me) throw new Error("This page is outside the signed-in shell.");
  return me;
}
