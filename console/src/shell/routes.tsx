import {
  createRootRouteWithContext,
  createRoute,
  Outlet,
  useNavigate,
} from "@tanstack/react-router";
import { Lock } from "lucide-react";
import { ButtonLink } from "../components/links";
import { Page } from "../components/Page";
import { Empty } from "../components/states";
import { type Me, useMe } from "./me";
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

/** A route's `validateSearch`, for parameters that are all optional text. */
export function textParameters<const N extends string>(...names: N[]) {
  return (search: Record<string, unknown>) =>
    Object.fromEntries(names.map((name) => [name, textParameter(search[name])])) as {
      [K in N]?: string;
    };
}

/** Changes some of the address's parameters in place. An empty one is dropped. */
export function useFilter() {
  const navigate = useNavigate();
  return (name: string) => (value: string) =>
    void navigate({
      to: ".",
      search: (last: object) => ({ ...last, [name]: value || undefined }),
      replace: true,
      resetScroll: false,
    });
}

/** The component of a route whose pages only `who` can use. */
export function onlyFor(who: string, isFor: (me: Me) => boolean) {
  return function Restricted() {
    if (isFor(useMe())) return <Outlet />;
    return (
      <Page title="Not open to you">
        <Empty
          icon={Lock}
          tone="plain"
          title={`This page is for ${who}`}
          action={<ButtonLink to="/">Go to your sessions</ButtonLink>}
        />
      </Page>
    );
  };
}
