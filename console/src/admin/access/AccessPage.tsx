import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../../components/Page";
import { useMe } from "../../shell/me";

export function AccessPage() {
  const { can } = useMe();
  return (
    <Page title="Access" description="Who gets in, what they may do, and what greets them.">
      <TabBar label="Access">
        <TabLink to="/admin/access" activeOptions={{ exact: true }}>
          Service accounts
        </TabLink>
        <TabLink to="/admin/access/roles">Roles</TabLink>
        <TabLink to="/admin/access/sign-ups">Sign-ups</TabLink>
        {can("inspect_platform") && <TabLink to="/admin/access/providers">Providers</TabLink>}
        {can("manage_platform") && <TabLink to="/admin/access/branding">Branding</TabLink>}
      </TabBar>
      <Outlet />
    </Page>
  );
}
