import { ActionIcon, Menu } from "@mantine/core";
import { getRouteApi, Link } from "@tanstack/react-router";
import { Ellipsis, SearchX } from "lucide-react";
import { api, call } from "../../api/client";
import { useAction } from "../../api/queries";
import { LOCAL_ZONE } from "../../components/calendar";
import { AddButton, DialogButton, DialogItem } from "../../components/controls";
import { ButtonLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Empty, Loaded } from "../../components/states";
import { formatCredits } from "../../format/credits";
import { saveAs } from "../../gateway/saving";
import { useMe } from "../../shell/me";
import { TransferDialog } from "../credits/TransferDialog";
import { useBalances } from "../credits/wallets";
import { GLOBAL, homeOf, isAbove, levelOf, type Tenant, useTenants } from "../tenants";
import { TenantTree } from "../TenantTree";
import { Members } from "./Members";
import { DeleteTenant, EditTenant, NewGroup, NewOrganization } from "./tenantDialogs";
import { AddExistingUser, NewUser } from "./userDialogs";

const route = getRouteApi("/signed-in/admin/people");

export function PeoplePage() {
  const me = useMe();
  const { target = homeOf(me), search } = route.useSearch();
  const organizations = useBalances({ level: "organization" });
  const groups = useBalances({ level: "group" });
  const poolOf = (tenant: string) => {
    const balance = organizations.get(tenant) ?? groups.get(tenant);
    return balance && formatCredits(balance);
  };
  const actions = (
    <>
      <DialogButton needs="manage_platform" opens={<NewOrganization />}>
        New organization
      </DialogButton>
      <DialogButton needs="manage_organization" opens={<NewGroup near={target} />}>
        New group
      </DialogButton>
      {me.can("manage_group") && (
        <ButtonLink variant="default" to="/admin/people/import" search={{ target }}>
          Import a roster
        </ButtonLink>
      )}
      <AddButton needs="manage_group" opens={<NewUser near={target} />}>
        New user
      </AddButton>
    </>
  );
  const members = <Members key={target} tenant={target} search={search} />;
  return (
    <Page
      title="People"
      description="Beside each organization and group are the credits that it has left to give."
      actions={actions}
    >
      <TenantTree to="/admin/people" current={target} note={poolOf}>
        <Loaded query={useTenants()}>
          {(tenants) => {
            if (target === GLOBAL)
              return (
                <Section title="Everyone" description="The users of every organization.">
                  {members}
                </Section>
              );
            const tenant = tenants.find(({ path }) => path === target);
            if (!tenant) return <NoSuchTenant name={target} />;
            const kind = levelOf(target) === "group" ? "Group" : "Organization";
            return (
              <Section
                title={target}
                description={`${kind} · ${poolOf(target) ?? "…"} credits to give · weight ${tenant.weight}`}
                actions={<TenantActions tenant={tenant} />}
              >
                {members}
              </Section>
            );
          }}
        </Loaded>
      </TenantTree>
    </Page>
  );
}

function NoSuchTenant({ name }: { name: string }) {
  return (
    <Surface>
      <Empty icon={SearchX} tone="plain" title={`You administer nothing called ${name}`}>
        It may have been renamed. Choose an organization or a group from the tree.
      </Empty>
    </Surface>
  );
}

function TenantActions({ tenant }: { tenant: Tenant }) {
  const target = tenant.path;
  const isTheirs = isAbove(useMe(), target);
  const toChange = levelOf(target) === "group" ? "manage_organization" : "manage_platform";
  const download = useAction(async () => {
    const query = { group: target, time_zone: LOCAL_ZONE };
    const { csv } = await call(api.GET("/rosters/export", { params: { query } }));
    saveAs(`${tenant.name}.csv`, [csv]);
  });
  return (
    <>
      {isTheirs && (
        <DialogButton
          needs="manage_credits"
          opens={<TransferDialog direction="allocate" targets={[target]} />}
        >
          Allocate credits
        </DialogButton>
      )}
      <Menu>
        <Menu.Target>
          <ActionIcon variant="default" size={36} aria-label={`More for ${target}`}>
            <Ellipsis size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {levelOf(target) === "group" && (
            <>
              <DialogItem needs="manage_group" opens={<AddExistingUser group={target} />}>
                Add an existing user
              </DialogItem>
              <Menu.Item onClick={() => download.mutate()}>Download the roster</Menu.Item>
            </>
          )}
          <Menu.Item
            renderRoot={(item) => <Link to="/admin/policies" search={{ target }} {...item} />}
          >
            Policy
          </Menu.Item>
          <Menu.Item
            renderRoot={(item) => (
              <Link to="/admin/credits/statement" search={{ owner: target }} {...item} />
            )}
          >
            Statement
          </Menu.Item>
          {isTheirs && (
            <>
              <DialogItem
                needs="manage_credits"
                opens={<TransferDialog direction="reclaim" targets={[target]} />}
              >
                Reclaim credits
              </DialogItem>
              <DialogItem needs={toChange} opens={<EditTenant tenant={tenant} />}>
                Change name or weight
              </DialogItem>
              <DialogItem danger needs={toChange} opens={<DeleteTenant tenant={target} />}>
                Delete
              </DialogItem>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
