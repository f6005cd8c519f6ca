import { Outlet } from "@tanstack/react-router";
import { Page, TabBar, TabLink } from "../../components/Page";
import { useMe } from "../../shell/me";

export function AccountPage() {
  const me = useMe();
  return (
    <Page title="Account" description={me.email}>
      <TabBar label="Parts of the account">
        <TabLink to="/account" activeOptions={{ exact: true }}>
          Profile
        </TabLink>
        <TabLink to="/account/sign-in">Sign-in</TabLink>
        <TabLink to="/account/limits">Limits</TabLink>
        <TabLink to="/account/notifications">Notifications</TabLink>
        <TabLink to="/account/api-keys">API keys</TabLink>
        <TabLink to="/account/ssh-keys">SSH keys</TabLink>
        <TabLink to="/account/secrets">Secrets</TabLink>
      </TabBar>
      <Outlet />
    </Page>
  );
}
