/** Joins the panels into one application. A panel's pages and links are in its `panel.tsx`. */

import { createRouter } from "@tanstack/react-router";
import { adminPanel, adminRoutes } from "./admin/panel";
import { billingRoutes } from "./billing/routes";
import { clusterPanel, clusterRoutes } from "./cluster/panel";
import { entranceRoutes } from "./entrance/routes";
import { dashboardRoutes } from "./monitoring/routes";
import { Crashed, NotFound } from "./shell/Mishaps";
import { notFoundRoute, rootRoute, signedInRoute } from "./shell/routes";
import { userPanel, userRoutes } from "./user/panel";
import { workspaceRoutes } from "./user/workspaces/routes";

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    ...entranceRoutes,
    signedInRoute.addChildren([
      ...userRoutes,
      ...workspaceRoutes,
      ...dashboardRoutes,
      ...billingRoutes,
      ...adminRoutes,
      ...clusterRoutes,
      notFoundRoute,
    ]),
  ]),
  context: { panels: [userPanel, adminPanel, clusterPanel] },
  defaultPreload: "intent",
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
  scrollRestoration: true,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
