import { colorsTuple, MantineProvider } from "@mantine/core";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useGet } from "../api/queries";
import { useToken } from "../api/token";
import { paletteOf } from "../styles/palette";
import { theme, variables } from "../styles/theme";
import { BrandContext, OWN_BRAND } from "./brand";

/** The theme, in the platform's colour. It waits for that, so that no other colour flashes by. */
export function Branded({ children }: { children: ReactNode }) {
  useToken(); // signing in or out empties the cache, and only a new render asks again
  const { data, failureCount } = useGet("/branding");
  const [last, setLast] = useState(data);
  const brand = data ?? last ?? (failureCount ? OWN_BRAND : undefined);
  if (brand !== last) setLast(brand);
  const look = useMemo(() => lookOf(brand?.color), [brand?.color]);
  useIcon(brand?.logo);
  if (!brand) return null;
  return (
    <MantineProvider theme={look.theme} cssVariablesResolver={variables} defaultColorScheme="auto">
      {look.css && <style>{look.css}</style>}
      <BrandContext value={brand}>{children}</BrandContext>
    </MantineProvider>
  );
}

function lookOf(color = OWN_BRAND.color) {
  if (color === OWN_BRAND.color) return { theme };
  const palette = paletteOf(color);
  const rules = (["light", "dark"] as const).map((scheme) => {
    const { accent, soft, fill } = palette[scheme];
    const values = `--accent: ${accent}; --accent-soft: ${soft}; --accent-fill: ${fill}`;
    return `html:root[data-mantine-color-scheme="${scheme}"] { ${values} }`;
  });
  const colors = { ...theme.colors, brand: colorsTuple(palette.shades) };
  return { theme: { ...theme, colors }, css: rules.join("\n") };
}

function useIcon(logo?: string | null) {
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!link || !logo) return;
    const { href, type } = link;
    Object.assign(link, { href: logo, type: "image/png" });
    return () => void Object.assign(link, { href, type });
  }, [logo]);
}
