import { createRoute } from "@tanstack/react-router";
import { rootRoute } from "../shell/routes";
import { DevicePage } from "./DevicePage";
import { ProviderReturn } from "./ProviderReturn";
import { ResetPage, SignUpPage } from "./requests";
import { SignInPage } from "./SignIn";

const getParentRoute = () => rootRoute;

export const entranceRoutes = [
  createRoute({ getParentRoute, path: "/sign-in", component: SignInPage }),
  createRoute({ getParentRoute, path: "/sign-in/callback", component: ProviderReturn }),
  createRoute({ getParentRoute, path: "/sign-in/reset", component: ResetPage }),
  createRoute({ getParentRoute, path: "/sign-up", component: SignUpPage }),
  createRoute({ getParentRoute, path: "/device", component: DevicePage }),
] as const;
