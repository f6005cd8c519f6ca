import { createRoute, lazyRouteComponent as lazy, redirect } from "@tanstack/react-router";
import {
  BellRing,
  Boxes,
  CalendarClock,
  Database,
  LayoutGrid,
  Network,
  Send,
  Server,
  ShieldCheck,
} from "lucide-react";
import { FiringCount } from "../alerts/FiringCount";
import { notificationPages } from "../notifications/panel";
import type { Me } from "../shell/me";
import type { Panel } from "../shell/panels";
import { signedInRoute, onlyFor, textParameters } from "../shell/routes";

const isPlatformAdmin = (me: Me) => me.isPlatformAdmin;
const inspects = (me: Me) => me.can("inspect_platform");

const pages = () => import("./pages");
const nodeFilter = textParameters("search", "cluster", "pool", "offering", "show");

const cluster = createRoute({
  getParentRoute: () => signedInRoute,
  path: "/cluster",
  component: onlyFor("platform admins", isPlatformAdmin),
});
const getParentRoute = () => cluster;

export const clusterRoutes = [
  cluster.addChildren([
    createRoute({
      getParentRoute,
      path: "/",
      beforeLoad: () => {
        throw redirect({ to: "/cluster/map", replace: true });
      },
    }),
    createRoute({
      getParentRoute,
      path: "/map",
      component: lazy(pages, "MapPage"),
      validateSearch: nodeFilter,
    }),
    createRoute({
      getParentRoute,
      path: "/nodes",
      component: lazy(pages, "NodesPage"),
      validateSearch: nodeFilter,
    }),
    createRoute({ getParentRoute, path: "/nodes/$node", component: lazy(pages, "NodePage") }),
    createRoute({ getParentRoute, path: "/node-pools", component: lazy(pages, "NodePoolsPage") }),
    createRoute({
      getParentRoute,
      path: "/reservations",
      component: lazy(pages, "ReservationsPage"),
    }),
    createRoute({ getParentRoute, path: "/storage", component: lazy(pages, "StoragePage") }),
    createRoute({ getParentRoute, path: "/clusters", component: lazy(pages, "ClustersPage") }),
    createRoute({
      getParentRoute,
      path: "/alerts",
      component: lazy(pages, "AlertsPage"),
      validateSearch: textParameters("tab"),
    }),
    createRoute({
      getParentRoute,
      path: "/delivery",
      component: lazy(notificationPages, "DeliveryPage"),
    }),
    createRoute({ getParentRoute, path: "/check", component: lazy(pages, "CheckPage") }),
  ]),
] as const;

export const clusterPanel: Panel = {
  title: "Cluster",
  isFor: isPlatformAdmin,
  links: [
    { label: "Fleet map", to: "/cluster/map", icon: LayoutGrid },
    { label: "Nodes", to: "/cluster/nodes", icon: Server },
    { label: "Node pools", to: "/cluster/node-pools", icon: Boxes },
    { label: "Reservations", to: "/cluster/reservations", icon: CalendarClock },
    { label: "Storage", to: "/cluster/storage", icon: Database },
    { label: "Clusters", to: "/cluster/clusters", icon: Network },
    { label: "Alerts", to: "/cluster/alerts", icon: BellRing, badge: FiringCount, isFor: inspects },
    { label: "Mail and webhooks", to: "/cluster/delivery", icon: Send, isFor: inspects },
    { label: "Check", to: "/cluster/check", icon: ShieldCheck, isFor: inspects },
  ],
};
