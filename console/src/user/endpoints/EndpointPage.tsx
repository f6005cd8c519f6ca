import { Button, Menu, Stack, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, call } from "../../api/client";
import { useAction, useGet } from "../../api/queries";
import { RowMenu } from "../../components/DataTable";
import { Confirm, FormDialog, useDialog } from "../../components/dialogs";
import { ButtonLink, ParentLink } from "../../components/links";
import { Page, TabBar, TabLink } from "../../components/Page";
import { Loaded, Notice } from "../../components/states";
import { capitalised } from "../../format/quantities";
import { Board } from "../../monitoring/Board";
import { useMe } from "../../shell/me";
import { ParameterFields } from "../recipes/ParameterFields";
import { type Endpoint, pathOf, ServingState } from "./describe";
import { Keys } from "./Keys";
import { Overview } from "./Overview";
import { Playground } from "./Playground";
import { type Scaling, ScalingFields, USUAL_SCALING } from "./ScalingFields";

const route = getRouteApi("/signed-in/endpoints/$endpoint");

const TABS = [undefined, "playground", "plots", "keys"];
const WIDGETS = Object.entries({
  "Time to first token": ["endpoint_first_token"],
  "Tokens a second": ["endpoint_tokens"],
  "Cache hits": ["endpoint_cache_hits"],
  Requests: ["endpoint_requests", "endpoint_failures"],
  Load: ["endpoint_in_flight", "endpoint_replicas"],
}).map(([title, metrics]) => ({ title, queries: metrics.map((metric) => ({ metric })) }));

export function EndpointPage() {
  const params = route.useParams();
  const { tab } = route.useSearch();
  return (
    <Loaded query={useGet("/endpoints/{endpoint}", { path: params })}>
      {(endpoint) => (
        <Page
          title={endpoint.name}
          parent={<ParentLink to="/endpoints">Endpoints</ParentLink>}
          description={`${endpoint.model} · ${endpoint.group}`}
          badges={<ServingState state={endpoint.state} />}
          actions={<Actions endpoint={endpoint} />}
        >
          <Trouble endpoint={endpoint} />
          <TabBar label="Parts of the endpoint">
            {TABS.map((name) => (
              <TabLink
                key={name ?? ""}
                to="/endpoints/$endpoint"
                params={params}
                search={{ tab: name }}
                activeOptions={{ exact: true }}
              >
                {capitalised(name ?? "overview")}
              </TabLink>
            ))}
          </TabBar>
          {tab === "playground" ? (
            <Playground key={endpoint.id} endpoint={endpoint} />
          ) : tab === "plots" ? (
            <Board widgets={WIDGETS} seconds={900} where={{ endpoint: endpoint.id }} />
          ) : tab === "keys" ? (
            <Keys endpoint={endpoint} />
          ) : (
            <Overview endpoint={endpoint} />
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Trouble({
  endpoint: { state, message, failed_session_id, owner },
}: {
  endpoint: Endpoint;
}) {
  const isMine = useMe().email === owner;
  if (!message) return null;
  const log = isMine && failed_session_id && state !== "asleep" && (
    <ButtonLink
      size="xs"
      variant="default"
      to="/sessions/$session"
      params={{ session: failed_session_id }}
      search={{ tab: "logs" }}
    >
      Log of the failure
    </ButtonLink>
  );
  const tone = state === "failed" ? "bad" : state === "ready" ? "warn" : "accent";
  return (
    <Notice tone={tone} action={log}>
      {message}
    </Notice>
  );
}

function Actions({ endpoint }: { endpoint: Endpoint }) {
  const me = useMe();
  const show = useDialog();
  const navigate = useNavigate();
  const params = pathOf(endpoint);
  const act = useAction((verb: "pause" | "resume" | "restart") =>
    call(api.POST(`/endpoints/{endpoint}/${verb}`, { params })),
  );
  const isMine = me.email === endpoint.owner;
  const isOff = ["paused", "failed"].includes(endpoint.state);
  if (!isMine && !me.can("manage_sessions")) return null;
  const remove = (
    <Confirm
      title={`Delete ${endpoint.name}?`}
      action="Delete endpoint"
      onSubmit={async () => {
        await call(api.DELETE("/endpoints/{endpoint}", { params }));
        await navigate({ to: "/endpoints" });
      }}
    >
      Its replicas finish their requests and stop. Its URL and keys stop working for good.
    </Confirm>
  );
  return (
    <>
      {isMine && isOff && <Button onClick={() => act.mutate("resume")}>Resume</Button>}
      {isMine && (
        <Button variant="default" onClick={() => show(<Change endpoint={endpoint} />)}>
          Change
        </Button>
      )}
      <RowMenu name={endpoint.name}>
        {isMine && !isOff && (
          <Menu.Item onClick={() => act.mutate("restart")}>Restart replicas in turn</Menu.Item>
        )}
        {!isOff && <Menu.Item onClick={() => act.mutate("pause")}>Pause</Menu.Item>}
        <Menu.Item c="var(--bad)" onClick={() => show(remove)}>
          Delete
        </Menu.Item>
      </RowMenu>
    </>
  );
}

function Change({ endpoint }: { endpoint: Endpoint }) {
  const names = Object.keys(USUAL_SCALING) as (keyof Scaling)[];
  const now = Object.fromEntries(names.map((name) => [name, endpoint[name]])) as Scaling;
  const [scaling, changeScaling] = useSetState(now);
  const [parameters, changeParameters] = useSetState(endpoint.parameters);
  const [model, setModel] = useState(endpoint.model);
  const body = { ...scaling, model, parameters };
  return (
    <FormDialog
      title={`Change ${endpoint.name}`}
      action="Save"
      size="lg"
      onSubmit={() => call(api.PATCH("/endpoints/{endpoint}", { params: pathOf(endpoint), body }))}
    >
      <Stack>
        <TextInput
          label="Model"
          description="A new model or parameter replaces the replicas in turn, and drops no request."
          required
          data-autofocus
          value={model}
          onChange={({ target }) => setModel(target.value)}
        />
        <ParameterFields
          parameters={endpoint.recipe_parameters}
          values={parameters}
          onChange={(name, value) => changeParameters({ [name]: value })}
        />
        <ScalingFields value={scaling} onChange={changeScaling} />
      </Stack>
    </FormDialog>
  );
}
