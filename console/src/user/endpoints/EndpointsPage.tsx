import { useNavigate } from "@tanstack/react-router";
import { MessagesSquare, Plus } from "lucide-react";
import { useAll } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { ButtonLink, RowLink } from "../../components/links";
import { Page } from "../../components/Page";
import { Empty } from "../../components/states";
import { Credits } from "../../components/values";
import { describeScaling, type Endpoint, ServingState } from "./describe";

const COLUMNS: Column<Endpoint>[] = [
  {
    header: "Endpoint",
    cell: ({ id, name, model }) => (
      <Stacked below={model}>
        <RowLink to="/endpoints/$endpoint" params={{ endpoint: id }}>
          {name}
        </RowLink>
      </Stacked>
    ),
  },
  {
    header: "State",
    cell: ({ state, message }) => (
      <Stacked below={message}>
        <ServingState state={state} />
      </Stacked>
    ),
  },
  {
    header: "Replicas",
    from: "sm",
    width: 160,
    cell: (it) => (
      <Stacked below={describeScaling(it)}>
        {it.ready_replicas} of {it.wanted_replicas} ready
      </Stacked>
    ),
  },
  { header: "Owner", from: "lg", cell: (it) => <Stacked below={it.group}>{it.owner}</Stacked> },
  {
    header: "An hour",
    from: "md",
    width: 90,
    align: "right",
    cell: (it) => <Credits amount={it.price_per_hour} />,
  },
];

export function EndpointsPage() {
  const navigate = useNavigate();
  const deploy = (
    <ButtonLink to="/endpoints/new" leftSection={<Plus size={16} />}>
      Deploy a model
    </ButtonLink>
  );
  return (
    <Page
      title="Endpoints"
      description="Models behind a URL that any OpenAI client can call."
      actions={deploy}
    >
      <DataTable
        label="Endpoints"
        rows={useAll("/endpoints", { query: { all_users: true } })}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        rowHeight={60}
        onOpen={({ id }) => navigate({ to: "/endpoints/$endpoint", params: { endpoint: id } })}
        empty={
          <Empty icon={MessagesSquare} title="No endpoints yet">
            Its replicas queue and cost like any session, and it can sleep while nobody calls it.
          </Empty>
        }
      />
    </Page>
  );
}
