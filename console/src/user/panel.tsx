import { createRoute } from "@tanstack/react-router";
import { Layers } from "lucide-react";
import { Page } from "../components/Page";
import type { Panel } from "../shell/panels";
import { signedInRoute } from "../shell/routes";

const getParentRoute = () => signedInRoute;

export const userRoutes = [
  createRoute({ getParentRoute, path: "/", component: () => <Page title="Sessions" /> }),
] as const;

export const userPanel: Panel = {
  title: "User",
  isFor: () => true,
  links: [{ label: "Sessions", to: "/", icon: Layers, exact: true }],
};
