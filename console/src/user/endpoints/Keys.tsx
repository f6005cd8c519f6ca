import { Button, Code, Menu, NumberInput, SimpleGrid, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { KeyRound, Plus } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { type Column, DataTable, RowMenu, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog, ShownOnce, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { formatNumber } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { type Endpoint, pathOf } from "./describe";

type Key = Schemas["EndpointKey"];
type Limits = Pick<Key, "requests_per_minute" | "tokens_per_minute">;

const COUNTS = [
  ["Requests", "requests", undefined],
  ["Prompt", "prompt_tokens", "sm"],
  ["Cached", "cached_tokens", "md"],
  ["Generated", "completion_tokens", "sm"],
] as const;

function describeLimits({ requests_per_minute: requests, tokens_per_minute: tokens }: Limits) {
  const limits = [
    requests && `${formatNumber(requests)} requests`,
    tokens && `${formatNumber(tokens)} tokens`,
  ].filter(Boolean);
  return limits.length ? `${limits.join(" and ")} a minute` : "No limit";
}

export function Keys({ endpoint }: { endpoint: Endpoint }) {
  const show = useDialog();
  const isMine = useMe().email === endpoint.owner;
  const columns: Column<Key>[] = [
    { header: "Key", cell: (key) => <Stacked below={describeLimits(key)}>{key.name}</Stacked> },
    { header: "For", from: "lg", cell: (key) => <Stacked below={key.tenant}>{key.user}</Stacked> },
    ...COUNTS.map(([header, name, from]) => ({
      header,
      from,
      width: 104,
      align: "right" as const,
      cell: (key: Key) => <span className="figure">{formatNumber(key[name])}</span>,
    })),
    {
      header: "Actions",
      hideHeader: true,
      width: 56,
      cell: (key) => isMine && <KeyMenu endpoint={endpoint} of={key} />,
    },
  ];
  const create = isMine && (
    <Button leftSection={<Plus size={16} />} onClick={() => show(<NewKey endpoint={endpoint} />)}>
      New key
    </Button>
  );
  return (
    <Section title="Keys" description="With the tokens that each has used." actions={create}>
      <DataTable
        label="Keys"
        rows={useAll("/endpoints/{endpoint}/keys", pathOf(endpoint))}
        columns={columns}
        rowKey={({ id }) => id}
        rowHeight={60}
        empty={
          <Empty icon={KeyRound} title="No keys">
            {isMine ? "Make one for each caller." : `${endpoint.owner} can make one for you.`}
          </Empty>
        }
      />
    </Section>
  );
}

export function KeyShown({ value }: { value: string }) {
  return (
    <ShownOnce title="The endpoint's key" value={value}>
      Copy it now: it is not shown again. OpenAI's clients read it from <Code>OPENAI_API_KEY</Code>.
    </ShownOnce>
  );
}

function KeyMenu({ endpoint, of: key }: { endpoint: Endpoint; of: Key }) {
  const show = useDialog();
  const params = { path: { endpoint: endpoint.id, key: key.id } };
  const revoke = (
    <Confirm
      title={`Revoke ${key.name}?`}
      action="Revoke key"
      onSubmit={() => call(api.DELETE("/endpoints/{endpoint}/keys/{key}", { params }))}
    >
      Whatever uses it is cut off at once.
    </Confirm>
  );
  const save = (body: Limits) =>
    call(api.PATCH("/endpoints/{endpoint}/keys/{key}", { params, body }));
  return (
    <RowMenu name={key.name}>
      <Menu.Item onClick={() => show(<ChangeLimits of={key} save={save} />)}>Limits</Menu.Item>
      <Menu.Item c="var(--bad)" onClick={() => show(revoke)}>
        Revoke
      </Menu.Item>
    </RowMenu>
  );
}

function ChangeLimits({ of: key, save }: { of: Key; save: (limits: Limits) => Promise<unknown> }) {
  const { requests_per_minute, tokens_per_minute } = key;
  const [limits, change] = useSetState<Limits>({ requests_per_minute, tokens_per_minute });
  return (
    <FormDialog title={`Limits of ${key.name}`} action="Save" onSubmit={() => save(limits)}>
      <LimitFields limits={limits} change={change} />
    </FormDialog>
  );
}

function NewKey({ endpoint }: { endpoint: Endpoint }) {
  const show = useDialog();
  const [texts, changeText] = useSetState({ name: "", user: "", tenant: "" });
  const [limits, change] = useSetState<Limits>({
    requests_per_minute: null,
    tokens_per_minute: null,
  });
  const create = async () => {
    const body = { ...limits, ...texts, user: texts.user.trim() || null };
    const params = pathOf(endpoint);
    const { key } = await call(api.POST("/endpoints/{endpoint}/keys", { params, body }));
    show(<KeyShown value={key} />);
  };
  const field = (name: keyof typeof texts) => ({
    value: texts[name],
    onChange: ({ target }: { target: { value: string } }) => changeText({ [name]: target.value }),
  });
  return (
    <FormDialog title="New key" action="Create key" onSubmit={create}>
      <TextInput label="Name" placeholder="chat-app" required data-autofocus {...field("name")} />
      <TextInput
        label="For a colleague"
        description="Their address. It stops working if they are disabled."
        {...field("user")}
      />
      <TextInput
        label="Tenant"
        description="Keys of different tenants share no cached prompts. By default, the group."
        {...field("tenant")}
      />
      <LimitFields limits={limits} change={change} />
    </FormDialog>
  );
}

function LimitFields({
  limits,
  change,
}: {
  limits: Limits;
  change: (to: Partial<Limits>) => void;
}) {
  const field = (name: keyof Limits) => ({
    min: 1,
    allowDecimal: false,
    placeholder: "No limit",
    value: limits[name] ?? "",
    onChange: (typed: string | number) => change({ [name]: Number(typed) || null }),
  });
  return (
    <SimpleGrid cols={2}>
      <NumberInput label="Requests a minute" {...field("requests_per_minute")} />
      <NumberInput label="Tokens a minute" {...field("tokens_per_minute")} />
    </SimpleGrid>
  );
}
