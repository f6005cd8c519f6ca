import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../../components/Page";

export function CatalogPage() {
  return (
    <Page title="Catalog" description="What users choose from as they start a session.">
      <TabBar label="Catalog">
        <TabLink to="/admin/catalog" activeOptions={{ exact: true }}>
          Offerings
        </TabLink>
        <TabLink to="/admin/catalog/presets">Presets</TabLink>
        <TabLink to="/admin/catalog/images">Images</TabLink>
        <TabLink to="/admin/catalog/registries">Logins</TabLink>
      </TabBar>
      <Outlet />
    </Page>
  );
}
