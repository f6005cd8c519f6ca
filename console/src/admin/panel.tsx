import { createRoute, lazyRouteComponent as lazy, redirect } from "@tanstack/react-router";
import {
  Coins,
  KeyRound,
  ListOrdered,
  Moon,
  ReceiptText,
  Rows3,
  ScrollText,
  SlidersHorizontal,
  Tags,
  Users,
} from "lucide-react";
import type { Me } from "../shell/me";
import type { Panel } from "../shell/panels";
import { signedInRoute, onlyFor, textParameters } from "../shell/routes";

const isAdmin = (me: Me) => me.isAdmin;
const isOrganizationAdmin = (me: Me) => me.isOrganizationAdmin;
const seesBilling = (me: Me) => me.can("view_billing");

const pages = () => import("./pages");

const admin = createRoute({
  getParentRoute: () => signedInRoute,
  path: "/admin",
  component: onlyFor("admins", isAdmin),
});
const getParentRoute = () => admin;

const credits = createRoute({
  getParentRoute,
  path: "/credits",
  component: lazy(pages, "CreditsPage"),
});
const inCredits = { getParentRoute: () => credits };

const higher = createRoute({
  getParentRoute,
  id: "higher",
  component: onlyFor("organization admins", isOrganizationAdmin),
});
const catalog = createRoute({
  getParentRoute: () => higher,
  path: "/catalog",
  component: lazy(pages, "CatalogPage"),
});
const inCatalog = { getParentRoute: () => catalog };

const accessPages = () => import("./access/pages");
const access = createRoute({
  getParentRoute,
  path: "/access",
  component: lazy(accessPages, "AccessPage"),
});
const inAccess = { getParentRoute: () => access };

export const adminRoutes = [
  admin.addChildren([
    createRoute({
      getParentRoute,
      path: "/",
      beforeLoad: () => {
        throw redirect({ to: "/admin/people", replace: true });
      },
    }),
    createRoute({
      getParentRoute,
      path: "/people",
      component: lazy(pages, "PeoplePage"),
      validateSearch: textParameters("target", "search"),
    }),
    createRoute({
      getParentRoute,
      path: "/people/import",
      component: lazy(pages, "ImportPage"),
      validateSearch: textParameters("target"),
    }),
    credits.addChildren([
      createRoute({
        ...inCredits,
        path: "/",
        component: lazy(pages, "WalletList"),
        validateSearch: textParameters("level", "tenant", "search"),
      }),
      createRoute({
        ...inCredits,
        path: "/statement",
        component: lazy(pages, "Statement"),
        validateSearch: textParameters("owner"),
      }),
      createRoute({ ...inCredits, path: "/allowances", component: lazy(pages, "Allowances") }),
      createRoute({ ...inCredits, path: "/requests", component: lazy(pages, "Requests") }),
      createRoute({ ...inCredits, path: "/write-offs", component: lazy(pages, "WriteOffs") }),
    ]),
    createRoute({
      getParentRoute,
      path: "/policies",
      component: lazy(pages, "PoliciesPage"),
      validateSearch: textParameters("target", "group"),
    }),
    access.addChildren([
      createRoute({ ...inAccess, path: "/", component: lazy(accessPages, "ServiceAccounts") }),
      createRoute({ ...inAccess, path: "/roles", component: lazy(accessPages, "Roles") }),
      createRoute({ ...inAccess, path: "/sign-ups", component: lazy(accessPages, "SignUps") }),
      createRoute({ ...inAccess, path: "/providers", component: lazy(accessPages, "Providers") }),
      createRoute({ ...inAccess, path: "/branding", component: lazy(accessPages, "Branding") }),
    ]),
    higher.addChildren([
      catalog.addChildren([
        createRoute({ ...inCatalog, path: "/", component: lazy(pages, "Offerings") }),
        createRoute({ ...inCatalog, path: "/presets", component: lazy(pages, "Presets") }),
        createRoute({ ...inCatalog, path: "/images", component: lazy(pages, "Images") }),
        createRoute({ ...inCatalog, path: "/registries", component: lazy(pages, "Registries") }),
      ]),
    ]),
    createRoute({
      getParentRoute,
      path: "/sessions",
      component: lazy(pages, "AllSessionsPage"),
      validateSearch: textParameters("show", "search", "owner", "group"),
    }),
    createRoute({ getParentRoute, path: "/queue", component: lazy(pages, "QueuePage") }),
    createRoute({
      getParentRoute,
      path: "/idle-cards",
      component: lazy(() => import("../monitoring/IdlePage"), "IdlePage"),
      validateSearch: textParameters("last"),
    }),
    createRoute({
      getParentRoute,
      path: "/audit",
      component: lazy(pages, "AuditPage"),
      validateSearch: textParameters("search", "action", "from", "to"),
    }),
  ]),
] as const;

export const adminPanel: Panel = {
  title: "Admin",
  // An accountant's role may hold billing alone.
  isFor: (me) => isAdmin(me) || seesBilling(me),
  links: [
    { label: "People", to: "/admin/people", icon: Users },
    { label: "Access", to: "/admin/access", icon: KeyRound },
    { label: "Credits", to: "/admin/credits", icon: Coins },
    { label: "Billing", to: "/billing", icon: ReceiptText, isFor: seesBilling },
    { label: "Policies", to: "/admin/policies", icon: SlidersHorizontal },
    { label: "Catalog", to: "/admin/catalog", icon: Tags, isFor: isOrganizationAdmin },
    { label: "All sessions", to: "/admin/sessions", icon: Rows3 },
    { label: "Queue", to: "/admin/queue", icon: ListOrdered },
    { label: "Idle cards", to: "/admin/idle-cards", icon: Moon },
    { label: "Audit log", to: "/admin/audit", icon: ScrollText },
  ].map((link) => ({ isFor: isAdmin, ...link })),
};
