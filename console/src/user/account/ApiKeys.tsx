import { Button, Code, NativeSelect, Radio, Stack, TextInput } from "@mantine/core";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { type Rows, useAll } from "../../api/queries";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog, ShownOnce, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { When } from "../../components/values";

type Key = Schemas["Key"];
type Scope = NonNullable<Schemas["KeyCreate"]["scope"]>;

const SCOPES: Record<string, string> = {
  read: "Only look",
  sessions: "Look, and use sessions and volumes",
  full: "Everything that its owner can do",
};
const DAY = 86_400;
const LIFETIMES = [7, 30, 90, 365].map((days) => ({
  value: `${days * DAY}`,
  label: `In ${days} days`,
}));

export function ApiKeys() {
  const show = useDialog();
  const revoke = (key: Key) =>
    show(
      <Confirm
        title={`Revoke ${key.name || "this key"}?`}
        action="Revoke key"
        onSubmit={() => call(api.DELETE("/keys/{key}", { params: { path: { key: key.id } } }))}
      >
        Whatever uses it is cut off at once. If that is this browser, you are signed out.
      </Confirm>,
    );
  const create = (
    <Button
      leftSection={<Plus size={16} />}
      onClick={() => show(<NewKey create={(body) => call(api.POST("/keys", { body }))} />)}
    >
      New API key
    </Button>
  );
  return (
    <Section
      title="API keys"
      description="For the command line tool and the SDK. Each sign-in is listed too."
      actions={create}
    >
      <KeyTable keys={useAll("/keys")} onRevoke={revoke} />
    </Section>
  );
}

export function KeyTable({ keys, onRevoke }: { keys: Rows<Key>; onRevoke: (key: Key) => void }) {
  const columns: Column<Key>[] = [
    {
      header: "Key",
      cell: (key) => <Stacked below={SCOPES[key.scope] ?? key.scope}>{key.name || key.id}</Stacked>,
    },
    { header: "Created", from: "sm", width: 140, cell: (key) => <When at={key.created_at} /> },
    {
      header: "Expires",
      width: 100,
      cell: (key) => (key.expires_at ? <When at={key.expires_at} /> : "Never"),
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 96,
      align: "right",
      cell: (key) => <RowButton onClick={() => onRevoke(key)}>Revoke</RowButton>,
    },
  ];
  return (
    <DataTable
      label="API keys"
      rows={keys}
      columns={columns}
      rowKey={(key) => key.id}
      empty={<Empty icon={KeyRound} title="No API keys" />}
    />
  );
}

type KeyMaker = (body: Schemas["ServiceKeyCreate"]) => Promise<Schemas["NewKey"]>;

export function NewKey({ create }: { create: KeyMaker }) {
  const show = useDialog();
  const [name, setName] = useState("");
  const [scope, setScope] = useState<Scope>("sessions");
  const [lifetime, setLifetime] = useState(`${90 * DAY}`);
  const submit = async () => {
    const body = { name, scope, expires_in_seconds: Number(lifetime) || null };
    const { key } = await create(body);
    show(
      <ShownOnce title="Your new API key" value={key}>
        Copy it now: it is not shown again. Give it to <Code>aliquot login {location.origin}</Code>,
        or put it in <Code>ALIQUOT_API_KEY</Code>.
      </ShownOnce>,
    );
  };
  return (
    <FormDialog title="New API key" action="Create key" onSubmit={submit}>
      <TextInput
        label="Name"
        placeholder="laptop"
        required
        data-autofocus
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Radio.Group
        label="What it may do"
        value={scope}
        onChange={(value) => setScope(value as Scope)}
      >
        <Stack gap="xs" mt={6}>
          {Object.entries(SCOPES).map(([value, label]) => (
            <Radio key={value} value={value} label={label} />
          ))}
        </Stack>
      </Radio.Group>
      <NativeSelect
        label="Expires"
        data={[...LIFETIMES, { value: "0", label: "Never" }]}
        value={lifetime}
        onChange={(event) => setLifetime(event.target.value)}
      />
    </FormDialog>
  );
}
