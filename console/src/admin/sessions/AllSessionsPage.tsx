import { Button, SegmentedControl } from "@mantine/core";
import { getRouteApi } from "@tanstack/react-router";
import { Layers, X } from "lucide-react";
import { usePages } from "../../api/queries";
import { Choice, NoMatch, Toolbar } from "../../components/controls";
import { SearchInput } from "../../components/fields";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { capitalised } from "../../format/quantities";
import { useFilter } from "../../shell/routes";
import { SessionTable } from "../../user/sessions/SessionTable";
import { useTenantPaths } from "../tenants";

const route = getRouteApi("/signed-in/admin/sessions");

const STATES = ["running", "queued", "paused"] as const;

export function AllSessionsPage() {
  const { show = "current", search, owner, group } = route.useSearch();
  const filter = useFilter();
  const groups = useTenantPaths("group");
  const state = STATES.find((one) => one === show);
  const sessions = usePages(
    "/sessions",
    { query: { all_users: true, owner, group, search, state, terminated: show === "all" } },
    { keepPrevious: true },
  );
  const nothing = (
    <Empty icon={Layers} title="Nobody has a session">
      {show === "all"
        ? "They appear here as they are started."
        : "Choose All to see those that have ended."}
    </Empty>
  );
  return (
    <Page
      title="All sessions"
      description="You can pause and stop other people's sessions, but not enter them."
    >
      <Toolbar>
        <SegmentedControl
          aria-label="Which sessions"
          data={["current", ...STATES, "all"].map((value) => ({
            value,
            label: capitalised(value),
          }))}
          value={show}
          onChange={filter("show")}
        />
        <SearchInput
          label="Search by name or owner"
          value={search ?? ""}
          onChange={filter("search")}
        />
        <Choice
          label="Group"
          all="All groups"
          choices={groups.length > 1 ? groups : []}
          value={group}
          onChange={filter("group")}
        />
        {owner && (
          <Button
            variant="light"
            rightSection={<X size={14} aria-label="Show everyone's" />}
            onClick={() => filter("owner")("")}
          >
            {owner}
          </Button>
        )}
      </Toolbar>
      <SessionTable
        rows={sessions}
        showOwner
        empty={search || state || owner || group ? <NoMatch what="session" /> : nothing}
      />
    </Page>
  );
}
