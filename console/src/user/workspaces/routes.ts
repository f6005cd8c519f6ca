import { createRoute, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { signedInRoute } from "../../shell/routes";

const getParentRoute = () => signedInRoute;

export const workspaceRoutes = [
  createRoute({
    getParentRoute,
    path: "/workspaces",
    component: lazy(() => import("./WorkspacesPage"), "WorkspacesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/workspaces/$workspace",
    component: lazy(() => import("./WorkspacePage"), "WorkspacePage"),
  }),
] as const;
