import { Group, SegmentedControl } from "@mantine/core";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { Layers, Plus, SearchX } from "lucide-react";
import { usePages } from "../../api/queries";
import { SearchInput } from "../../components/fields";
import { ButtonLink } from "../../components/links";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { capitalised } from "../../format/quantities";
import { SessionTable } from "./SessionTable";
import { SharedApps } from "./SharedApps";

const route = getRouteApi("/signed-in/sessions");

const STATES = ["running", "queued", "paused"] as const;

export function SessionsPage() {
  const filters = route.useSearch();
  const { show = "current", search } = filters;
  const navigate = useNavigate();
  const query = {
    search,
    state: STATES.find((state) => state === show),
    terminated: show === "all",
  };
  const sessions = usePages("/sessions", { query }, { keepPrevious: true });
  const filter = (changed: { show?: string; search?: string }) =>
    navigate({ to: "/sessions", search: { ...filters, ...changed }, replace: true });
  const start = (label: string) => (
    <ButtonLink to="/sessions/new" leftSection={<Plus size={16} />}>
      {label}
    </ButtonLink>
  );
  const empty =
    search || query.state ? (
      <Empty icon={SearchX} tone="plain" title="No session matches">
        Choose All to look among the ended ones too.
      </Empty>
    ) : (
      <Empty icon={Layers} title="Nothing is running" action={start("Start a notebook or a job")}>
        A session runs on a slice of a card, a whole card or several. You pay only while it runs.
      </Empty>
    );
  return (
    <Page title="Sessions" actions={start("New session")}>
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label="Which sessions"
          data={["current", ...STATES, "all"].map((value) => ({
            value,
            label: capitalised(value),
          }))}
          value={show}
          onChange={(value) => filter({ show: value === "current" ? undefined : value })}
        />
        <SearchInput
          label="Search sessions"
          value={search ?? ""}
          onChange={(text) => filter({ search: text || undefined })}
        />
      </Group>
      <SessionTable rows={sessions} empty={empty} />
      <SharedApps />
    </Page>
  );
}
