import { createRoute, lazyRouteComponent as lazy } from "@tanstack/react-router";
import { useGet } from "../api/queries";
import { Pill } from "../components/values";
import { signedInRoute } from "../shell/routes";

export const notificationPages = () => import("./pages");

const getParentRoute = () => signedInRoute;

export const notificationRoutes = [
  createRoute({ getParentRoute, path: "/inbox", component: lazy(notificationPages, "InboxPage") }),
  createRoute({
    getParentRoute,
    path: "/sessions/$session/extend",
    component: lazy(notificationPages, "ExtendPage"),
  }),
] as const;

export function UnreadCount() {
  const count = useGet("/notifications/unread").data?.count;
  return count ? <Pill tone="accent">{count > 99 ? "99+" : count}</Pill> : null;
}
