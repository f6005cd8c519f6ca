import { Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { Building2, Globe, User, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Loaded } from "../components/states";
import { useMe } from "../shell/me";
import classes from "./admin.module.css";
import { GLOBAL, levelOf, useTenants } from "./tenants";

const ICONS = { platform: Globe, organization: Building2, group: Users, user: User };

/** Scrolls the tree, and not the page, to a branch that is out of sight. */
function reveal(branch: HTMLElement | null) {
  const tree = branch?.parentElement;
  if (!tree) return;
  const below = branch.getBoundingClientRect().bottom - tree.getBoundingClientRect().bottom;
  if (below > 0) tree.scrollTop += below + tree.clientHeight / 2;
}

interface TenantTreeProps {
  /** The page that each branch leads to, with `?target=`. */
  to: "/admin/people" | "/admin/policies";
  current: string;
  /** A few characters at the end of each branch. */
  note: (target: string) => ReactNode;
  /** Listed below the tree. */
  users?: string[];
  children: ReactNode;
}

/** The part of the tenancy tree that the admin has, with a page about one branch beside it. */
export function TenantTree({ to, current, note, users = [], children }: TenantTreeProps) {
  const me = useMe();
  const branch = (target: string, name: string) => {
    const level = levelOf(target);
    const Icon = ICONS[level];
    return (
      <Link
        key={target}
        ref={target === current ? reveal : undefined}
        to={to}
        search={{ target }}
        activeOptions={{ exact: true }}
        aria-current={target === current ? "page" : undefined}
        className={classes.branch}
        data-nested={(level === "group" && me.isOrganizationAdmin) || undefined}
        title={level === "platform" ? undefined : target}
      >
        <Icon size={15} />
        <Text span truncate inherit>
          {name}
        </Text>
        <small className="figure">{note(target)}</small>
      </Link>
    );
  };
  return (
    <div className={classes.split}>
      <nav aria-label="Organizations and groups" className={classes.tree}>
        {me.isPlatformAdmin && branch(GLOBAL, "Everyone")}
        <Loaded query={useTenants()}>
          {(tenants) => tenants.map(({ path, name }) => branch(path, name))}
        </Loaded>
        {users.length > 0 && <div className={classes.treeTitle}>Users</div>}
        {users.map((email) => branch(email, email))}
      </nav>
      {children}
    </div>
  );
}
