import { createRoute } from "@tanstack/react-router";
import { signedInRoute } from "../../shell/routes";
import { ArrayPage } from "./ArrayPage";
import { BatchPage } from "./BatchPage";
import { SchedulePage } from "./SchedulePage";

const getParentRoute = () => signedInRoute;

export const jobRoutes = [
  createRoute({ getParentRoute, path: "/batch", component: BatchPage }),
  createRoute({ getParentRoute, path: "/arrays/$array", component: ArrayPage }),
  createRoute({ getParentRoute, path: "/schedules/$schedule", component: SchedulePage }),
] as const;
