import { Button, Group, Menu, NumberInput, Radio, Stack, Text, TextInput } from "@mantine/core";
import { AppWindow, ChartLine, CodeXml, Plus } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { type Column, DataTable, RowMenu, Stacked } from "../../components/DataTable";
import { FormDialog, useDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Copyable, Pill } from "../../components/values";
import { OpenButton } from "./Actions";
import type { Session } from "./describe";

type App = Pick<Schemas["App"], "name" | "kind"> & Partial<Schemas["App"]>;
type Sharing = NonNullable<Schemas["AppUpdate"]["sharing"]>;

// Opening one of these adds it, so they are offered before they exist.
const BUILT_IN: App[] = [
  { name: "vscode", kind: "vscode" },
  { name: "tensorboard", kind: "tensorboard" },
];
const KINDS = {
  vscode: { title: "VS Code", icon: CodeXml, note: "Needs code-server in the session" },
  tensorboard: { title: "TensorBoard", icon: ChartLine, note: "Needs tensorboard in the session" },
};

export function appTitle({ name, kind }: App): string {
  if (name === kind && kind in KINDS) return KINDS[kind as keyof typeof KINDS].title;
  return /^\d+$/.test(name) ? `Port ${name}` : name;
}

export function Apps({ session }: { session: Session }) {
  const show = useDialog();
  const query = useAll("/sessions/{session}/apps", { path: { session: session.id } });
  const added = query.data;
  const apps = added && [
    ...BUILT_IN.map((app) => added.find(({ name }) => name === app.name) ?? app),
    ...added.filter(({ name }) => !BUILT_IN.some((app) => app.name === name)),
  ];
  const columns: Column<App>[] = [
    { header: "App", cell: (app) => <Name app={app} /> },
    { header: "Who can open it", from: "sm", cell: (app) => <Audience app={app} /> },
    {
      header: "Actions",
      hideHeader: true,
      width: 136,
      cell: (app) => <Actions session={session} app={app} />,
    },
  ];
  const add = (
    <Button
      variant="default"
      leftSection={<Plus size={15} />}
      onClick={() => show(<AppDialog session={session} />)}
    >
      Add a port
    </Button>
  );
  return (
    <Section
      title="Apps"
      description="Each opens in a tab, at an address of its own."
      actions={add}
    >
      <DataTable
        label="Apps"
        rows={{ data: apps, error: query.error, refetch: query.refetch }}
        columns={columns}
        rowKey={(app) => app.name}
        empty={null}
      />
    </Section>
  );
}

function Name({ app }: { app: App }) {
  const kind = KINDS[app.kind as keyof typeof KINDS] as (typeof KINDS)["vscode"] | undefined;
  const Icon = kind?.icon ?? AppWindow;
  return (
    <Group gap={12} wrap="nowrap">
      <Icon size={18} color="var(--muted)" />
      <div style={{ minWidth: 0 }}>
        <Stacked below={app.folder ?? kind?.note ?? `What listens on port ${app.port}`}>
          {appTitle(app)}
        </Stacked>
      </div>
    </Group>
  );
}

function Audience({ app }: { app: App }) {
  if (app.clamped_from)
    return (
      <Pill tone="warn" hint="You made it public, but policy does not allow that now.">
        Not public now
      </Pill>
    );
  if (app.sharing === "public") return <Pill tone="warn">Anyone with the address</Pill>;
  return app.sharing === "group" ? <Pill tone="accent">{app.group}</Pill> : <Pill>Only you</Pill>;
}

function Actions({ session, app }: { session: Session; app: App }) {
  const show = useDialog();
  const params = { path: { session: session.id, app: app.name } };
  const remove = useAction(() => call(api.DELETE("/sessions/{session}/apps/{app}", { params })));
  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <OpenButton
        sessionId={session.id}
        app={app.name}
        size="compact-sm"
        variant="light"
        h={30}
        px={10}
      />
      <RowMenu name={appTitle(app)}>
        <Menu.Item onClick={() => show(<AppDialog session={session} app={app} />)}>
          {app.kind === "vscode" ? "Settings" : "Sharing and settings"}
        </Menu.Item>
        {app.id && (
          <Menu.Item c="var(--bad)" onClick={() => remove.mutate()}>
            Remove
          </Menu.Item>
        )}
      </RowMenu>
    </Group>
  );
}

function AppDialog({ session, app }: { session: Session; app?: App }) {
  const [port, setPort] = useState<number | string>(app?.port ?? "");
  const [name, setName] = useState("");
  const [folder, setFolder] = useState(app?.folder ?? "");
  const [sharing, setSharing] = useState((app?.sharing ?? "private") as Sharing);
  const isPort = !app || app.kind === "port";
  const save = () => {
    const path = { session: session.id, app: app?.name ?? (name.trim() || String(port)) };
    const body = isPort
      ? { kind: "port" as const, port: Number(port), sharing }
      : { folder: folder || null, sharing };
    return call(api.PUT("/sessions/{session}/apps/{app}", { params: { path }, body }));
  };
  const groupLink = app && `${location.origin}/sessions/${session.id}?open=1&app=${app.name}`;
  const link = sharing === "public" ? app?.url : sharing === "group" && groupLink;
  return (
    <FormDialog
      title={app ? appTitle(app) : "Add a port"}
      action={app ? "Save" : "Add"}
      onSubmit={save}
    >
      {isPort ? (
        <NumberInput
          label="Port"
          placeholder="8000"
          required
          data-autofocus
          min={1}
          max={65535}
          allowDecimal={false}
          value={port}
          onChange={setPort}
        />
      ) : (
        <TextInput
          label="Folder"
          description="From your home."
          data-autofocus
          value={folder}
          onChange={(event) => setFolder(event.target.value)}
        />
      )}
      {!app && (
        <TextInput
          label="Name"
          placeholder="Optional"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      {app?.kind !== "vscode" && (
        <Radio.Group
          label="Who can open it"
          value={sharing}
          onChange={(value) => setSharing(value as Sharing)}
        >
          <Stack gap="xs" mt={6}>
            <Radio value="private" label="Only you" />
            <Radio value="group" label={`Members of ${session.group}`} />
            <Radio
              value="public"
              label="Anyone with the address"
              description="Without signing in, where policy allows it."
            />
          </Stack>
        </Radio.Group>
      )}
      {link && (
        <div>
          <Text fw={550} mb={4}>
            The link to pass on
          </Text>
          <Copyable value={link} />
        </div>
      )}
    </FormDialog>
  );
}
