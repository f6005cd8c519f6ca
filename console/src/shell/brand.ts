import { useDocumentTitle } from "@mantine/hooks";
import { createContext, useContext } from "react";
import type { Schemas } from "../api/client";
import { theme } from "../styles/theme";

export const OWN_BRAND: Schemas["Branding"] = {
  name: "Aliquot",
  color: theme.colors!.brand![6],
  logo: null,
};

export const BrandContext = createContext(OWN_BRAND);

export function useBrand() {
  return useContext(BrandContext);
}

/** Names the browser's tab. */
export function useTitle(title: string) {
  useDocumentTitle(`${title} · ${useBrand().name}`);
}
