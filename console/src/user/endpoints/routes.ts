import { createRoute } from "@tanstack/react-router";
import { signedInRoute, textParameter } from "../../shell/routes";
import { DeployPage } from "./DeployPage";
import { EndpointPage } from "./EndpointPage";
import { EndpointsPage } from "./EndpointsPage";

type Search = Record<string, unknown>;

const getParentRoute = () => signedInRoute;

export const endpointRoutes = [
  createRoute({ getParentRoute, path: "/endpoints", component: EndpointsPage }),
  createRoute({
    getParentRoute,
    path: "/endpoints/new",
    component: DeployPage,
    validateSearch: (search: Search): { recipe?: string } => ({
      recipe: textParameter(search.recipe),
    }),
  }),
  createRoute({
    getParentRoute,
    path: "/endpoints/$endpoint",
    component: EndpointPage,
    validateSearch: (search: Search): { tab?: string } => ({ tab: textParameter(search.tab) }),
  }),
] as const;
