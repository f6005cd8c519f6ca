import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../../components/Page";

export function CreditsPage() {
  return (
    <Page
      title="Credits"
      description="They move from the platform to organizations, groups and users. Only a user's wallet pays."
    >
      <TabBar label="Credits">
        <TabLink to="/admin/credits" activeOptions={{ exact: true, includeSearch: false }}>
          Wallets
        </TabLink>
        <TabLink to="/admin/credits/allowances">Allowances</TabLink>
        <TabLink to="/admin/credits/requests">Requests</TabLink>
        <TabLink to="/admin/credits/statement">Statements</TabLink>
        <TabLink to="/admin/credits/write-offs">Write-offs</TabLink>
      </TabBar>
      <Outlet />
    </Page>
  );
}
