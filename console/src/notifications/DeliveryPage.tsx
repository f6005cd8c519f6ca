import {
  Button,
  NativeSelect,
  NumberInput,
  PasswordInput,
  TagsInput,
  Text,
  TextInput,
} from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAction, useGet } from "../api/queries";
import { DialogButton } from "../components/controls";
import { Confirm, FormDialog } from "../components/dialogs";
import { Page, Section, Surface } from "../components/Page";
import { Loaded } from "../components/states";
import { Facts } from "../components/values";
import { useMe } from "../shell/me";
import { Outbox, outcomeOf } from "./Outbox";
import { Webhooks } from "./Webhooks";

type Security = NonNullable<Schemas["MailServerUpdate"]["security"]>;

const SECURITY: Record<Security, { label: string; port: number }> = {
  starttls: { label: "STARTTLS", port: 587 },
  tls: { label: "TLS", port: 465 },
  none: { label: "None", port: 25 },
};

export function DeliveryPage() {
  return (
    <Page title="Mail and webhooks" description="How notifications leave the platform.">
      <Loaded query={useGet("/mail")}>{({ server }) => <MailServer server={server} />}</Loaded>
      <Webhooks withOutbox={false} />
      <Loaded query={useGet("/webhook-networks")}>
        {({ allowed }) => (
          <Section
            title="Private networks"
            description={`Users' and tenants' webhooks reach ${["public addresses", ...allowed].join(", ")} only.`}
            actions={
              <DialogButton needs="manage_platform" opens={<Networks allowed={allowed} />}>
                Change
              </DialogButton>
            }
          />
        )}
      </Loaded>
      <Section title="Outbox" description="What is not taken is tried again for three days.">
        <Outbox />
      </Section>
    </Page>
  );
}

function MailServer({ server }: { server: Schemas["MailServer"] | null }) {
  const { email } = useMe();
  const test = useAction(
    () => outcomeOf(api.POST("/mail/test", { body: {} })),
    `A test was sent to ${email}.`,
  );
  const removal = (
    <Confirm title="Send no more mail?" action="Remove" onSubmit={() => call(api.DELETE("/mail"))}>
      Invitations and password resets then need an admin to pass links on.
    </Confirm>
  );
  const actions = (
    <>
      {server && (
        <Button variant="default" loading={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
      )}
      <DialogButton needs="manage_platform" opens={<MailDialog server={server} />}>
        {server ? "Edit" : "Set up"}
      </DialogButton>
      {server && (
        <DialogButton needs="manage_platform" opens={removal}>
          Remove
        </DialogButton>
      )}
    </>
  );
  return (
    <Section title="Mail server" actions={actions}>
      <Surface>
        {server ? (
          <Facts
            items={{
              Server: `${server.host}:${server.port}`,
              Encryption: SECURITY[server.security as Security].label,
              "User name": server.username,
              From: server.sender,
            }}
          />
        ) : (
          <Text c="dimmed">No mail is sent until an SMTP server is named.</Text>
        )}
      </Surface>
    </Section>
  );
}

function MailDialog({ server }: { server: Schemas["MailServer"] | null }) {
  const [host, setHost] = useState(server?.host ?? "");
  const [security, setSecurity] = useState((server?.security ?? "starttls") as Security);
  const [port, setPort] = useState<string | number>(server?.port ?? "");
  const [username, setUsername] = useState(server?.username ?? "");
  const [password, setPassword] = useState("");
  const [sender, setSender] = useState(server?.sender ?? "");
  const save = () => {
    const login = { username: username || null, password: password || null };
    const body = { host, security, port: Number(port) || null, sender, ...login };
    return call(api.PUT("/mail", { body }));
  };
  return (
    <FormDialog title="Mail server" action="Save" onSubmit={save}>
      <TextInput
        label="Host"
        placeholder="smtp.example.org"
        required
        data-autofocus
        value={host}
        onChange={({ target }) => setHost(target.value.trim())}
      />
      <NativeSelect
        label="Encryption"
        data={Object.entries(SECURITY).map(([value, { label }]) => ({ value, label }))}
        value={security}
        onChange={({ target }) => setSecurity(target.value as Security)}
      />
      <NumberInput
        label="Port"
        placeholder={String(SECURITY[security].port)}
        allowDecimal={false}
        value={port}
        onChange={setPort}
      />
      <TextInput
        label="User name"
        autoComplete="off"
        value={username}
        onChange={({ target }) => setUsername(target.value)}
      />
      <PasswordInput
        label="Password"
        autoComplete="new-password"
        placeholder={server?.username ? "Unchanged" : undefined}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
      <TextInput
        label="From"
        type="email"
        placeholder="gpus@example.org"
        required
        value={sender}
        onChange={({ target }) => setSender(target.value)}
      />
    </FormDialog>
  );
}

function Networks(current: { allowed: string[] }) {
  const [allowed, setAllowed] = useState(current.allowed);
  return (
    <FormDialog
      title="Private networks"
      action="Save"
      onSubmit={() => call(api.PUT("/webhook-networks", { body: { allowed } }))}
    >
      <TagsInput
        label="Allowed"
        description="Every user can then have the server call these addresses."
        placeholder="10.2.0.0/16"
        data-autofocus
        value={allowed}
        onChange={setAllowed}
      />
    </FormDialog>
  );
}
