import { Group } from "@mantine/core";
import { useAll } from "../../api/queries";
import { DataTable, Stacked } from "../../components/DataTable";
import { Section } from "../../components/Page";
import { StateBadge } from "../../components/values";
import { useMe } from "../../shell/me";
import { OpenButton } from "./Actions";
import { appTitle } from "./Apps";

/** Takes no room unless someone shares an app with one of the user's groups. */
export function SharedApps() {
  const { email } = useMe();
  const apps = useAll("/apps").data?.filter(({ owner }) => owner !== email);
  if (!apps?.length) return null;
  return (
    <Section title="Shared with you">
      <DataTable
        label="Shared apps"
        rows={apps}
        rowKey={(app) => app.id}
        empty={null}
        columns={[
          {
            header: "App",
            cell: (app) => (
              <Stacked below={`${app.session_name} · ${app.owner}`}>{appTitle(app)}</Stacked>
            ),
          },
          {
            header: "Actions",
            hideHeader: true,
            width: 120,
            cell: (app) => (
              <Group justify="flex-end">
                {app.session_state === "running" ? (
                  <OpenButton
                    sessionId={app.session_id}
                    app={app.name}
                    size="compact-sm"
                    variant="light"
                    h={30}
                    px={10}
                  />
                ) : (
                  <StateBadge state={app.session_state} />
                )}
              </Group>
            ),
          },
        ]}
      />
    </Section>
  );
}
