import { createRoute, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { signedInRoute, onlyFor, textParameters } from "../shell/routes";

const pages = () => import("./pages");

const billing = createRoute({
  getParentRoute: () => signedInRoute,
  path: "/billing",
  component: onlyFor("organization admins", (me) => me.can("view_billing")),
});
const tabs = createRoute({
  getParentRoute: () => billing,
  id: "tabs",
  component: lazy(pages, "BillingPage"),
});
const getParentRoute = () => tabs;

export const billingRoutes = [
  createRoute({
    getParentRoute: () => signedInRoute,
    path: "/reports",
    component: lazy(pages, "ReportsPage"),
    validateSearch: textParameters(
      ...(["by", "from", "to", "measure"] as const),
      ...(["organization", "group", "user", "workspace", "offering", "region"] as const),
    ),
  }),
  billing.addChildren([
    tabs.addChildren([
      createRoute({
        getParentRoute,
        path: "/",
        component: lazy(pages, "Accounts"),
        validateSearch: textParameters("organization"),
      }),
      createRoute({
        getParentRoute,
        path: "/invoices",
        component: lazy(pages, "Invoices"),
        validateSearch: textParameters("organization", "state"),
      }),
      createRoute({ getParentRoute, path: "/plans", component: lazy(pages, "Products") }),
      createRoute({ getParentRoute, path: "/settings", component: lazy(pages, "Settings") }),
    ]),
    createRoute({
      getParentRoute: () => billing,
      path: "/invoices/$invoice",
      component: lazy(pages, "InvoicePage"),
    }),
  ]),
] as const;
