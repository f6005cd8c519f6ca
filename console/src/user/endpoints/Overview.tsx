import { Stack } from "@mantine/core";
import { Moon } from "lucide-react";
import type { Schemas } from "../../api/client";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { RowLink } from "../../components/links";
import { Section, Surface } from "../../components/Page";
import { Empty } from "../../components/states";
import { Copyable, Credits, Facts, Stat, Stats, When } from "../../components/values";
import { useMe } from "../../shell/me";
import { describeCards } from "../sessions/describe";
import { describeScaling, type Endpoint, ServingState } from "./describe";

const ROLES: Record<string, string> = {
  prefill: "Prefill",
  decode: "Decode",
  store: "Cache store",
};

export function Overview({ endpoint }: { endpoint: Endpoint }) {
  const me = useMe();
  const mayOpen = me.email === endpoint.owner || me.isAdmin;
  const columns: Column<Schemas["Replica"]>[] = [
    {
      header: "Session",
      cell: ({ session: { id, name }, role, revision }) => (
        <Stacked below={[ROLES[role], `Revision ${revision}`].filter(Boolean).join(" · ")}>
          {mayOpen ? (
            <RowLink to="/sessions/$session" params={{ session: id }}>
              {name}
            </RowLink>
          ) : (
            name
          )}
        </Stacked>
      ),
    },
    { header: "State", width: 120, cell: ({ state }) => <ServingState state={state} /> },
    {
      header: "Gets",
      from: "sm",
      cell: ({ session }) => <Stacked below={session.node}>{describeCards(session)}</Stacked>,
    },
    { header: "Requests", width: 90, align: "right", cell: ({ in_flight }) => in_flight },
  ];
  return (
    <>
      <Stats>
        <Stat label="Ready replicas" note={describeScaling(endpoint)}>
          {endpoint.ready_replicas} of {endpoint.wanted_replicas}
        </Stat>
        <Stat label="Requests in flight" note="Those that wait too">
          {endpoint.in_flight}
        </Stat>
        <Stat label="Credits an hour" note={`Paid by ${endpoint.owner}`}>
          <Credits amount={endpoint.price_per_hour} />
        </Stat>
      </Stats>
      <Section title="Base URL" description="Give it to any OpenAI client, with a key.">
        <Surface>
          <Stack>
            <Copyable value={endpoint.url} />
            <Facts
              items={{
                Model: endpoint.model,
                Recipe: endpoint.recipe,
                Routing: endpoint.routing,
                Cluster: endpoint.cluster,
                Created: <When at={endpoint.created_at} />,
              }}
            />
          </Stack>
        </Surface>
      </Section>
      <Section title="Replicas">
        <DataTable
          label="Replicas"
          rows={endpoint.replicas}
          columns={columns}
          rowKey={({ session }) => session.id}
          rowHeight={60}
          empty={<Empty icon={Moon} tone="plain" title="No replicas at the moment" />}
        />
      </Section>
    </>
  );
}
