import { NativeSelect, TextInput } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAll } from "../api/queries";
import { Confirm, FormDialog } from "../components/dialogs";
import { useMe } from "../shell/me";
import type { Dashboard, Widget } from "./charts";

export function updateDashboard({ id, version }: Dashboard, changed: Schemas["DashboardUpdate"]) {
  const params = { path: { dashboard: id } };
  return call(api.PATCH("/dashboards/{dashboard}", { params, body: { ...changed, version } }));
}

/** The organizations and groups that the signed-in user belongs to or administers. */
export function useOwnTenants(): string[] {
  const me = useMe();
  const groups = useAll("/groups", undefined, { enabled: me.isOrganizationAdmin }).data ?? [];
  const theirs = groups.flatMap(({ organization, path }) => [organization, path]);
  return [...new Set([me.organization, ...me.groups.map(({ group }) => group), ...theirs])].sort();
}

export function describeAudience(audience: string | null): string {
  return audience === "platform" ? "Everyone" : (audience ?? "Nobody");
}

interface DashboardDialogProps {
  /** The one to change. Without it, a new one is made. */
  dashboard?: Dashboard;
  copyOf?: { name: string; widgets: Widget[] };
}

export function DashboardDialog({ dashboard, copyOf }: DashboardDialogProps) {
  const { isPlatformAdmin } = useMe();
  const navigate = useNavigate();
  const [name, setName] = useState(dashboard?.name ?? (copyOf ? `${copyOf.name} (copy)` : ""));
  const [audience, setAudience] = useState(dashboard?.shared_with ?? "");
  const audiences = new Set(["", ...useOwnTenants(), ...(isPlatformAdmin ? ["platform"] : [])]);
  const save = async () => {
    const body = { name, shared_with: audience || null };
    if (dashboard) return updateDashboard(dashboard, body);
    const made = await call(
      api.POST("/dashboards", { body: { ...body, widgets: copyOf?.widgets } }),
    );
    await navigate({ to: "/dashboards/$dashboard", params: { dashboard: made.id } });
  };
  return (
    <FormDialog
      title={dashboard ? "Name and sharing" : "New dashboard"}
      action={dashboard ? "Save" : "Create"}
      onSubmit={save}
    >
      <TextInput
        label="Name"
        required
        maxLength={100}
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <NativeSelect
        label="Shared with"
        description="They get its widgets, filled only with figures that they may see anyway."
        data={[...audiences.add(audience)].map((value) => ({
          value,
          label: describeAudience(value || null),
        }))}
        value={audience}
        onChange={({ target }) => setAudience(target.value)}
      />
    </FormDialog>
  );
}

export function DeleteDialog({ dashboard: { id, name, shared_with } }: { dashboard: Dashboard }) {
  const navigate = useNavigate();
  const remove = async () => {
    await call(api.DELETE("/dashboards/{dashboard}", { params: { path: { dashboard: id } } }));
    await navigate({ to: "/dashboards" });
  };
  return (
    <Confirm title={`Delete ${name}?`} action="Delete" onSubmit={remove}>
      Its widgets go for good{shared_with && ", also for those with whom it is shared"}. The history
      of metrics stays.
    </Confirm>
  );
}
