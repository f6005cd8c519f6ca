import { Checkbox, Menu, MultiSelect, NativeSelect, TextInput } from "@mantine/core";
import { Webhook as WebhookIcon } from "lucide-react";
import { useState } from "react";
import { administers, useTenantPaths } from "../admin/tenants";
import { api, call, type Schemas } from "../api/client";
import { useAction, useAll, useGet } from "../api/queries";
import { AddButton, DialogItem, menuColumn } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Confirm, FormDialog, ShownOnce, useDialog } from "../components/dialogs";
import { NAME_FIELD } from "../components/fields";
import { Section } from "../components/Page";
import { Empty } from "../components/states";
import { Pill } from "../components/values";
import { useMe } from "../shell/me";
import { Outbox, outcomeOf } from "./Outbox";

type Webhook = Schemas["Webhook"];

const naming = (webhook: Webhook) => ({ params: { path: { webhook: webhook.id } } });

const COLUMNS: Column<Webhook>[] = [
  { header: "Name", cell: (hook) => <Stacked below={hook.origin}>{hook.name}</Stacked> },
  {
    header: "Hears",
    from: "sm",
    cell: (hook) => <Stacked below={hook.topics.join(", ") || "All topics"}>{hook.owner}</Stacked>,
  },
  { header: "State", width: 120, cell: (hook) => <State hook={hook} /> },
  menuColumn(
    ({ name }) => name,
    (hook) => <Actions hook={hook} />,
  ),
];

export function Webhooks({ withOutbox = true }: { withOutbox?: boolean }) {
  const webhooks = useAll("/webhooks");
  return (
    <>
      <Section
        title="Webhooks"
        description="Signed calls to a program of yours, or messages to a Slack channel."
        actions={<AddButton opens={<WebhookDialog />}>New webhook</AddButton>}
      >
        <DataTable
          label="Webhooks"
          rows={webhooks}
          columns={COLUMNS}
          rowKey={({ id }) => id}
          empty={<Empty icon={WebhookIcon} title="No webhooks" />}
        />
      </Section>
      {withOutbox && !!webhooks.data?.length && (
        <Section title="Outbox">
          <Outbox />
        </Section>
      )}
    </>
  );
}

function State({ hook }: { hook: Webhook }) {
  if (!hook.enabled) return <Pill hint={hook.error ?? undefined}>Off</Pill>;
  if (!hook.error) return <Pill tone="good">On</Pill>;
  return (
    <Pill tone="bad" hint={hook.error}>
      {hook.waiting ? `${hook.waiting} waiting` : "Failing"}
    </Pill>
  );
}

function Actions({ hook }: { hook: Webhook }) {
  const show = useDialog();
  const test = useAction(
    () => outcomeOf(api.POST("/webhooks/{webhook}/test", naming(hook))),
    `${hook.name} took the test.`,
  );
  const toggle = useAction(() =>
    call(api.PATCH("/webhooks/{webhook}", { ...naming(hook), body: { enabled: !hook.enabled } })),
  );
  const rotate = async () =>
    show(<Secret made={await call(api.POST("/webhooks/{webhook}/rotate", naming(hook)))} />);
  return (
    <>
      <Menu.Item disabled={!hook.enabled} onClick={() => test.mutate()}>
        Send a test
      </Menu.Item>
      <DialogItem opens={<WebhookDialog existing={hook} />}>Edit</DialogItem>
      <Menu.Item onClick={() => toggle.mutate()}>Turn {hook.enabled ? "off" : "on"}</Menu.Item>
      <DialogItem
        opens={
          <Confirm title={`Replace the secret of ${hook.name}?`} action="Replace" onSubmit={rotate}>
            Calls are signed with the new one at once.
          </Confirm>
        }
      >
        Replace secret
      </DialogItem>
      <DialogItem
        danger
        opens={
          <Confirm
            title={`Delete ${hook.name}?`}
            action="Delete webhook"
            onSubmit={() => call(api.DELETE("/webhooks/{webhook}", naming(hook)))}
          >
            What still waits for it is dropped.
          </Confirm>
        }
      >
        Delete
      </DialogItem>
    </>
  );
}

function Secret({ made }: { made: Schemas["NewWebhook"] }) {
  return (
    <ShownOnce title={`The secret of ${made.name}`} value={made.secret}>
      Copy it now: it is not shown again. Any Standard Webhooks library verifies calls with it.
    </ShownOnce>
  );
}

function WebhookDialog({ existing }: { existing?: Webhook }) {
  const me = useMe();
  const show = useDialog();
  const known = useGet("/notifications/preferences").data?.topics ?? [];
  const [name, setName] = useState("");
  const [url, setUrl] = useState("");
  const [owner, setOwner] = useState(me.email);
  const [isSlack, setIsSlack] = useState(false);
  const [topics, setTopics] = useState(existing?.topics ?? []);
  const save = async () => {
    if (existing) {
      const body = { url: url || null, topics };
      return call(api.PATCH("/webhooks/{webhook}", { ...naming(existing), body }));
    }
    const format = isSlack ? "slack" : "standard";
    const made = await call(api.POST("/webhooks", { body: { name, url, owner, format, topics } }));
    if (!isSlack) show(<Secret made={made} />);
  };
  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : "New webhook"}
      action="Save"
      onSubmit={save}
    >
      {!existing && (
        <TextInput
          {...NAME_FIELD}
          data-autofocus
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      <TextInput
        label="Address"
        type="url"
        autoComplete="off"
        required={!existing}
        placeholder={existing ? `${existing.origin}/… (unchanged)` : "https://"}
        value={url}
        onChange={({ target }) => setUrl(target.value.trim())}
      />
      {!existing && me.isAdmin && <Owner value={owner} onChange={setOwner} />}
      <MultiSelect
        label="Topics"
        placeholder={topics.length ? undefined : "All"}
        data={known.map(({ topic }) => topic)}
        value={topics}
        onChange={setTopics}
      />
      {!existing && (
        <Checkbox
          label="It is a Slack incoming webhook"
          checked={isSlack}
          onChange={({ target }) => setIsSlack(target.checked)}
        />
      )}
    </FormDialog>
  );
}

function Owner({ value, onChange }: { value: string; onChange: (owner: string) => void }) {
  const me = useMe();
  const tenants = useTenantPaths().filter((path) => administers(me, path));
  const platform = me.isPlatformAdmin ? [{ value: "platform", label: "The whole platform" }] : [];
  return (
    <NativeSelect
      label="It hears about"
      data={[{ value: me.email, label: "Me" }, ...platform, ...tenants]}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
