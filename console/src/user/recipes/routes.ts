import { createRoute } from "@tanstack/react-router";
import { signedInRoute, textParameter } from "../../shell/routes";
import { RecipePage } from "./RecipePage";
import { RecipesPage } from "./RecipesPage";

const getParentRoute = () => signedInRoute;

export const recipeRoutes = [
  createRoute({ getParentRoute, path: "/recipes", component: RecipesPage }),
  createRoute({
    getParentRoute,
    path: "/recipes/$recipe",
    component: RecipePage,
    validateSearch: (
      search: Record<string, unknown>,
    ): { publisher?: string; version?: number } => ({
      publisher: textParameter(search.publisher),
      version: Number(search.version) || undefined,
    }),
  }),
] as const;
