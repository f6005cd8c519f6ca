import { useSearch } from "@tanstack/react-router";
import { BellRing } from "lucide-react";
import type { Schemas } from "../api/client";
import { usePages } from "../api/queries";
import { type Column, DataTable, RowButton, Stacked } from "../components/DataTable";
import { useDialog } from "../components/dialogs";
import { Page, TabBar, TabLink } from "../components/Page";
import { Empty } from "../components/states";
import { Pill, When } from "../components/values";
import { capitalised } from "../format/quantities";
import { useMe } from "../shell/me";
import { Rules, SeverityPill } from "./Rules";
import { SilenceDialog, Silences } from "./Silences";

type Alert = Schemas["Alert"];

const TABS = { resolved: "Resolved", silences: "Silences", rules: "Rules" };

export function AlertsPage() {
  const { tab } = useSearch({ strict: false });
  return (
    <Page title="Alerts" description="Platform admins are told when one fires and resolves.">
      <TabBar label="Parts of alerting">
        {[[undefined, "Active"], ...Object.entries(TABS)].map(([name, label]) => (
          <TabLink
            key={label}
            to="/cluster/alerts"
            search={{ tab: name }}
            activeOptions={{ explicitUndefined: true }}
          >
            {label}
          </TabLink>
        ))}
      </TabBar>
      {tab === "rules" ? (
        <Rules />
      ) : tab === "silences" ? (
        <Silences />
      ) : (
        <Alerts resolved={tab === "resolved"} />
      )}
    </Page>
  );
}

function Alerts({ resolved }: { resolved: boolean }) {
  const { can } = useMe();
  const show = useDialog();
  const silence = ({ rule, labels }: Alert) => {
    const named = Object.entries(labels).filter(([label]) => !label.endsWith("_id"));
    show(<SilenceDialog matchers={{ rule, ...Object.fromEntries(named) }} />);
  };
  const columns: Column<Alert>[] = [
    { header: "Alert", cell: (alert) => <Stacked below={alert.summary}>{alert.rule}</Stacked> },
    { header: "Severity", from: "sm", width: 100, cell: (alert) => <SeverityPill {...alert} /> },
    { header: "State", width: 100, cell: (alert) => <State {...alert} /> },
    {
      header: resolved ? "Resolved" : "Since",
      from: "md",
      width: 100,
      cell: (alert) => <When at={alert.resolved_at ?? alert.since} />,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 96,
      align: "right",
      cell: (alert) =>
        can("manage_fleet") &&
        !resolved &&
        !alert.silenced_by && <RowButton onClick={() => silence(alert)}>Silence</RowButton>,
    },
  ];
  return (
    <DataTable
      label="Alerts"
      rows={usePages("/alerts", { query: { state: resolved ? "resolved" : undefined } })}
      columns={columns}
      rowKey={({ id }) => id}
      empty={
        <Empty
          icon={BellRing}
          tone="good"
          title={resolved ? "None in the last 30 days" : "Nothing is firing"}
        />
      }
    />
  );
}

function State({ state, silenced_by }: Alert) {
  if (silenced_by) return <Pill hint={`It is ${state}, but nobody is told.`}>Silenced</Pill>;
  const tone = state === "firing" ? "bad" : state === "pending" ? "warn" : "good";
  return <Pill tone={tone}>{capitalised(state)}</Pill>;
}
