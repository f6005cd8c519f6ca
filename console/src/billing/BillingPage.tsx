import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../components/Page";
import { useMe } from "../shell/me";

export function BillingPage() {
  const { role, can } = useMe();
  return (
    <Page title="Billing" description="Plans and credit packs are invoiced when each month ends.">
      <TabBar label="Billing">
        <TabLink to="/billing" activeOptions={{ exact: true, includeSearch: false }}>
          {role === "platform_admin" ? "Customers" : "Subscription"}
        </TabLink>
        <TabLink to="/billing/invoices">Invoices</TabLink>
        <TabLink to="/billing/plans">Plans and packs</TabLink>
        {can("manage_billing") && <TabLink to="/billing/settings">Settings</TabLink>}
      </TabBar>
      <Outlet />
    </Page>
  );
}
