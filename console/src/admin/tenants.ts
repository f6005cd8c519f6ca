/** Places in the tenancy tree, named as the API names them: `ORG`, `ORG/GROUP` or an address. */

import { useMemo } from "react";
import type { Schemas } from "../api/client";
import { type Loadable, useAll } from "../api/queries";
import { type Me, useMe } from "../shell/me";

export type Level = "platform" | "organization" | "group" | "user";

export const GLOBAL = "global";

export function levelOf(target: string): Level {
  if (target === GLOBAL || target === "platform") return "platform";
  return target.includes("@") ? "user" : target.includes("/") ? "group" : "organization";
}

export function organizationOf(tenant: string): string {
  return tenant.split("/")[0]!;
}

export function groupPath(tenant: string) {
  const [organization = "", group = ""] = tenant.split("/");
  return { organization, group };
}

/** The filter that narrows a list to a tenant. */
export function within(tenant: string): { organization?: string; group?: string } {
  const level = levelOf(tenant);
  return level === "group"
    ? { group: tenant }
    : level === "organization"
      ? { organization: tenant }
      : {};
}

/** A user that an admin can see is one whom they administer. */
export function administers(me: Me, target: string): boolean {
  const level = levelOf(target);
  if (level === "platform") return me.isPlatformAdmin;
  if (level === "user") return me.isAdmin;
  return (
    me.isOrganizationAdmin ||
    me.groups.some(({ group, role }) => group === target && role === "admin")
  );
}

/** Whether `me` administers the level above, which gives the target credits and can rename it. */
export function isAbove(me: Me, target: string): boolean {
  const roles = {
    platform: false,
    organization: me.isPlatformAdmin,
    group: me.isOrganizationAdmin,
    user: me.isAdmin,
  };
  return roles[levelOf(target)];
}

/** The widest part of the tree that is theirs. */
export function homeOf(me: Me): string {
  if (me.isPlatformAdmin) return GLOBAL;
  if (me.isOrganizationAdmin) return me.organization;
  return me.groups.find(({ role }) => role === "admin")?.group ?? me.organization;
}

export interface Tenant {
  path: string;
  name: string;
  weight: number;
}

/** What the signed-in admin administers, each organization followed by its groups. */
export function useTenants(): Loadable<Tenant[]> {
  const me = useMe();
  const organizations = useAll("/organizations");
  const groups = useAll("/groups");
  const data = useMemo(() => {
    if (!organizations.data || !groups.data) return undefined;
    const branch = ({ name, weight }: Schemas["Organization"]) => [
      { path: name, name, weight },
      ...groups.data.filter(({ organization }) => organization === name),
    ];
    return organizations.data.flatMap(branch).filter(({ path }) => administers(me, path));
  }, [me, organizations.data, groups.data]);
  return {
    data,
    error: organizations.error ?? groups.error,
    refetch: () => Promise.all([organizations.refetch(), groups.refetch()]),
  };
}

/** For a field's choices. */
export function useTenantPaths(level?: Level): string[] {
  const paths = useTenants().data?.map(({ path }) => path) ?? [];
  return paths.filter((path) => !level || levelOf(path) === level);
}
