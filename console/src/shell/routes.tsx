import { createRootRouteWithContext, createRoute } from "@tanstack/react-router";
import { NotFound } from "./Mishaps";
import type { Panel } from "./panels";
import { Shell } from "./Shell";

export const rootRoute = createRootRouteWithContext<{ panels: Panel[] }>()();

/** The parent of every page: `createRoute({ getParentRoute: () => signedInRoute, ... })`. */
export const signedInRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: "signed-in",
  component: SignedIn,
});

export const notFoundRoute = createRoute({
  getParentRoute: () => signedInRoute,
  path: "$",
  component: NotFound,
});

function SignedIn() {
  const { panels } = rootRoute.useRouteContext();
  return <Shell panels={panels} />;
}

/** For `validateSearch`. The router reads `?q=12` as a number, and what a user typed is text. */
export function textParameter(value: unknown): string | undefined {
  return value === undefined || value === null || value === "" ? undefined : String(value);
}
