import { createRoute, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { signedInRoute, textParameters } from "../shell/routes";

const pages = () => import("./pages");
const getParentRoute = () => signedInRoute;

export const dashboardRoutes = [
  createRoute({ getParentRoute, path: "/dashboards", component: lazy(pages, "DashboardsPage") }),
  createRoute({
    getParentRoute,
    path: "/dashboards/$dashboard",
    component: lazy(pages, "DashboardPage"),
    validateSearch: textParameters("last", "of"),
  }),
] as const;
