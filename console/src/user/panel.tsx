import { createRoute, lazyRouteComponent as lazy, redirect } from "@tanstack/react-router";
import {
  BookOpen,
  CalendarClock,
  ChartColumn,
  ChartLine,
  CircleUser,
  FolderKanban,
  HardDrive,
  Inbox,
  Layers,
  MessagesSquare,
  Wallet,
} from "lucide-react";
import { notificationPages, notificationRoutes, UnreadCount } from "../notifications/panel";
import type { Panel } from "../shell/panels";
import { signedInRoute, textParameter } from "../shell/routes";
import { AccountPage } from "./account/AccountPage";
import { ApiKeys } from "./account/ApiKeys";
import { Limits } from "./account/Limits";
import { Profile } from "./account/Profile";
import { Secrets } from "./account/Secrets";
import { SignInMethods } from "./account/SignInMethods";
import { SshKeys } from "./account/SshKeys";
import { WalletPage } from "./account/WalletPage";
import { jobRoutes } from "./jobs/routes";
import { endpointRoutes } from "./endpoints/routes";
import { recipeRoutes } from "./recipes/routes";
import { SessionPage } from "./sessions/SessionPage";
import { SessionsPage } from "./sessions/SessionsPage";
import { StartPage } from "./start/StartPage";
import { VolumePage } from "./volumes/VolumePage";
import { VolumesPage } from "./volumes/VolumesPage";

type Search = Record<string, unknown>;

const getParentRoute = () => signedInRoute;

const account = createRoute({ getParentRoute, path: "/account", component: AccountPage });
const inAccount = { getParentRoute: () => account };

const accountRoutes = [
  createRoute({ ...inAccount, path: "/", component: Profile }),
  createRoute({
    ...inAccount,
    path: "/limits",
    component: Limits,
    validateSearch: (search: Search): { group?: string } => ({
      group: textParameter(search.group),
    }),
  }),
  createRoute({ ...inAccount, path: "/sign-in", component: SignInMethods }),
  createRoute({ ...inAccount, path: "/api-keys", component: ApiKeys }),
  createRoute({ ...inAccount, path: "/ssh-keys", component: SshKeys }),
  createRoute({
    ...inAccount,
    path: "/notifications",
    component: lazy(notificationPages, "Preferences"),
  }),
  createRoute({ ...inAccount, path: "/secrets", component: Secrets }),
] as const;

export const userRoutes = [
  createRoute({
    getParentRoute,
    path: "/",
    beforeLoad: () => {
      throw redirect({ to: "/sessions", replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/sessions",
    component: SessionsPage,
    validateSearch: (search: Search): { show?: string; search?: string } => ({
      show: textParameter(search.show),
      search: textParameter(search.search),
    }),
  }),
  createRoute({
    getParentRoute,
    path: "/sessions/new",
    component: StartPage,
    validateSearch: (search: Search): { kind?: "job" } => ({
      kind: search.kind === "job" ? "job" : undefined,
    }),
  }),
  ...jobRoutes,
  ...endpointRoutes,
  ...recipeRoutes,
  createRoute({
    getParentRoute,
    path: "/sessions/$session",
    component: SessionPage,
    validateSearch: (search: Search): { tab?: string; open?: 1; app?: string } => ({
      tab: textParameter(search.tab),
      open: search.open ? 1 : undefined,
      app: textParameter(search.app),
    }),
  }),
  createRoute({ getParentRoute, path: "/volumes", component: VolumesPage }),
  createRoute({
    getParentRoute,
    path: "/volumes/$volume",
    component: VolumePage,
    validateSearch: (search: Search): { path?: string } => ({ path: textParameter(search.path) }),
  }),
  createRoute({
    getParentRoute,
    path: "/wallet",
    component: WalletPage,
    validateSearch: (search: Search): { holds?: boolean } => ({
      holds: search.holds ? true : undefined,
    }),
  }),
  ...notificationRoutes,
  account.addChildren(accountRoutes),
] as const;

export const userPanel: Panel = {
  title: "User",
  isFor: () => true,
  links: [
    { label: "Sessions", to: "/sessions", icon: Layers },
    { label: "Batch", to: "/batch", icon: CalendarClock },
    { label: "Endpoints", to: "/endpoints", icon: MessagesSquare },
    { label: "Recipes", to: "/recipes", icon: BookOpen },
    { label: "Volumes", to: "/volumes", icon: HardDrive },
    { label: "Workspaces", to: "/workspaces", icon: FolderKanban },
    { label: "Dashboards", to: "/dashboards", icon: ChartLine },
    { label: "Wallet", to: "/wallet", icon: Wallet },
    { label: "Reports", to: "/reports", icon: ChartColumn },
    { label: "Inbox", to: "/inbox", icon: Inbox, badge: UnreadCount },
    { label: "Account", to: "/account", icon: CircleUser },
  ],
};
