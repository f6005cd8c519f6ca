import { Autocomplete, Group, Menu } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { ChartLine } from "lucide-react";
import { useState } from "react";
import { within } from "../admin/tenants";
import { useAction, useAll, useGet } from "../api/queries";
import { AddButton, Choice, DialogButton, DialogItem } from "../components/controls";
import { RowMenu } from "../components/DataTable";
import { ParentLink } from "../components/links";
import { Page, Surface } from "../components/Page";
import { Empty, Loaded } from "../components/states";
import { Pill, Simulated } from "../components/values";
import { capitalised } from "../format/quantities";
import { useFilter } from "../shell/routes";
import { PeriodPicker, PERIODS, Widgets } from "./Board";
import { known, type Dashboard, type View, type Where, type Widget } from "./charts";
import { READY } from "./DashboardsPage";
import {
  DashboardDialog,
  DeleteDialog,
  describeAudience,
  updateDashboard,
  useOwnTenants,
} from "./dialogs";
import { WidgetDialog } from "./WidgetDialog";

const route = getRouteApi("/signed-in/dashboards/$dashboard");

export function DashboardPage() {
  const query = useGet("/dashboards/{dashboard}", { path: route.useParams() });
  return (
    <Loaded query={query}>{(found) => <Details key={found.id} dashboard={known(found)} />}</Loaded>
  );
}

function Details({ dashboard }: { dashboard: Dashboard }) {
  const { id, name, owner, shared_with, widgets, can_edit } = dashboard;
  const { last = "1h", of } = route.useSearch();
  const setFilter = useFilter();
  const tenants = useOwnTenants();
  const hasSimulated = useAll("/offerings").data?.some(({ simulated }) => simulated);
  const label = id === "tenant" ? undefined : dashboard.scope[0];
  const query = { kind: label, limit: 10_000 };
  const subjects = useGet("/metrics/latest", { query }, { enabled: !!label }).data?.items;
  const names = [...new Set(subjects?.map(({ labels }) => labels[label!]!))].sort();
  const chosen = of ?? (label && names[0]);
  const where: Where = !chosen ? {} : label ? { [label]: chosen } : (within(chosen) as Where);
  const view = { seconds: PERIODS[last] ?? 3600, where: owner ? {} : where };
  const add = (
    <AddButton
      opens={
        <WidgetDialog
          view={view}
          onSave={(widget) => updateDashboard(dashboard, { widgets: [...widgets, widget] })}
        />
      }
    >
      Add a widget
    </AddButton>
  );
  const copy = <DashboardDialog copyOf={{ name, widgets: narrowed(widgets, view.where) }} />;
  return (
    <Page
      title={name}
      parent={<ParentLink to="/dashboards">Dashboards</ParentLink>}
      description={READY[id] ?? (!can_edit && `By ${owner}`)}
      badges={
        <>
          {shared_with && <Pill>Shared: {describeAudience(shared_with)}</Pill>}
          {hasSimulated && <Simulated />}
        </>
      }
      actions={
        can_edit ? (
          <>
            {add}
            <RowMenu name={name}>
              <DialogItem opens={<DashboardDialog dashboard={dashboard} />}>
                Name and sharing
              </DialogItem>
              <DialogItem opens={copy}>Make a copy</DialogItem>
              <DialogItem danger opens={<DeleteDialog dashboard={dashboard} />}>
                Delete
              </DialogItem>
            </RowMenu>
          </>
        ) : (
          <DialogButton opens={copy}>Make a copy</DialogButton>
        )
      }
    >
      <Group justify="space-between" gap="xs">
        <div>
          {id === "tenant" && (
            <Choice
              label="Tenant"
              all="All that you can see"
              choices={tenants}
              value={of}
              onChange={setFilter("of")}
            />
          )}
          {label && (
            <SubjectPicker key={chosen} {...{ label, names, chosen }} onChange={setFilter("of")} />
          )}
        </div>
        <PeriodPicker value={last} onChange={setFilter("last")} />
      </Group>
      {label && !chosen ? (
        subjects && <Empty icon={ChartLine} tone="plain" title={`No ${label} is being measured`} />
      ) : widgets.length ? (
        <Widgets
          widgets={widgets}
          view={view}
          menu={(index) => can_edit && <WidgetMenu {...{ dashboard, index, view }} />}
        />
      ) : (
        <Surface>
          <Empty icon={ChartLine} title="It has no widgets yet">
            A widget is a plot, a number or a ranking of any metric that you can see.
          </Empty>
        </Surface>
      )}
    </Page>
  );
}

function narrowed(widgets: Widget[], where: Where): Widget[] {
  return widgets.map((widget) => ({
    ...widget,
    queries: widget.queries?.map((query) => ({ ...query, where: { ...query.where, ...where } })),
  }));
}

interface SubjectPickerProps {
  label: string;
  names: string[];
  chosen?: string;
  onChange: (name: string) => void;
}

/** It suggests those that are measured now. One that has gone can still be typed. */
function SubjectPicker({ label, names, chosen = "", onChange }: SubjectPickerProps) {
  const [typed, setTyped] = useState(chosen);
  const words = typed === chosen ? "" : typed.toLowerCase();
  return (
    <Autocomplete
      aria-label={capitalised(label)}
      placeholder={`Name a ${label}`}
      data={names.filter((name) => name.toLowerCase().includes(words)).slice(0, 50)}
      filter={({ options }) => options}
      value={typed}
      onChange={setTyped}
      onOptionSubmit={onChange}
      onKeyDown={({ key }) => key === "Enter" && typed !== chosen && onChange(typed.trim())}
    />
  );
}

function WidgetMenu({
  dashboard,
  index,
  view,
}: {
  dashboard: Dashboard;
  index: number;
  view: View;
}) {
  const widget = dashboard.widgets[index]!;
  const others = dashboard.widgets.filter((_, at) => at !== index);
  const placed = (at: number, ...put: Widget[]) =>
    updateDashboard(dashboard, { widgets: [...others.slice(0, at), ...put, ...others.slice(at)] });
  const move = useAction((to: number) => placed(to, widget));
  const remove = useAction(() => placed(index));
  return (
    <RowMenu name={widget.title}>
      <DialogItem
        opens={<WidgetDialog {...{ widget, view }} onSave={(changed) => placed(index, changed)} />}
      >
        Edit
      </DialogItem>
      {index > 0 && <Menu.Item onClick={() => move.mutate(index - 1)}>Move earlier</Menu.Item>}
      {index < others.length && (
        <Menu.Item onClick={() => move.mutate(index + 1)}>Move later</Menu.Item>
      )}
      <Menu.Item c="var(--bad)" onClick={() => remove.mutate()}>
        Remove
      </Menu.Item>
    </RowMenu>
  );
}
