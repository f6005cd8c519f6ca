import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../components/Page";
import { useMe } from "../shell/me";

export function BillingPage() {
  const { isPlatformAdmin } = useMe();
  return (
    <Page title="Billing" description="Plans and credit packs are invoiced when each month ends.">
      <TabBar label="Billing">
        <TabLink to="/billing" activeOptions={{ exact: true, includeSearch: false }}>
          {isPlatformAdmin ? "Customers" : "Subscription"}
        </TabLink>
        <TabLink to="/billing/invoices">Invoices</TabLink>
        <TabLink to="/billing/plans">Plans and packs</TabLink>
        {isPlatformAdmin && <TabLink to="/billing/settings">Settings</TabLink>}
      </TabBar>
      <Outlet />
    </Page>
  );
}
