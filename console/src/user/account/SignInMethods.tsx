import { Button, Code, Group, Image, SimpleGrid, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll, useGet } from "../../api/queries";
import { FormDialog, ShownOnce, useDialog } from "../../components/dialogs";
import { Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { Pill } from "../../components/values";
import { CodeInput } from "../../entrance/fields";
import { leaveForProvider } from "../../entrance/ProviderReturn";
import { useMe } from "../../shell/me";

export function SignInMethods() {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing={20} style={{ alignItems: "start" }}>
      <Section
        title="Two-factor sign-in"
        description="Signing in also takes a code from an app. API keys need none."
      >
        <Surface>
          <Loaded query={useGet("/me/two-factor")}>{(state) => <TwoFactor state={state} />}</Loaded>
        </Surface>
      </Section>
      <Providers />
    </SimpleGrid>
  );
}

function TwoFactor({ state }: { state: Schemas["TwoFactor"] }) {
  const show = useDialog();
  const begin = useAction(async () =>
    show(<Enable setup={await call(api.POST("/me/two-factor/setup"))} />),
  );
  if (!state.enabled) {
    return (
      <Group justify="space-between">
        <Pill>Off</Pill>
        <Button loading={begin.isPending} onClick={() => begin.mutate()}>
          Set up
        </Button>
      </Group>
    );
  }
  const renew = async (code: string) => {
    const made = await call(api.POST("/me/two-factor/recovery-codes", { body: { code } }));
    show(<RecoveryCodes codes={made.codes} />);
  };
  const disable = (code: string) => api.POST("/me/two-factor/disable", { body: { code } });
  return (
    <Stack>
      <Group gap="xs">
        <Pill tone="good">On</Pill>
        <Text c="dimmed">Recovery codes left: {state.recovery_codes_left}</Text>
      </Group>
      <Group gap="xs">
        <Button
          variant="default"
          onClick={() => show(<WithCode action="Replace recovery codes" onSubmit={renew} />)}
        >
          New recovery codes
        </Button>
        <Button
          variant="default"
          onClick={() => show(<WithCode action="Turn off two-factor sign-in" onSubmit={disable} />)}
        >
          Turn off
        </Button>
      </Group>
    </Stack>
  );
}

function Enable({ setup }: { setup: Schemas["TwoFactorSetup"] }) {
  const show = useDialog();
  const [code, setCode] = useState("");
  const enable = async () => {
    const made = await call(api.POST("/me/two-factor/enable", { body: { code } }));
    show(<RecoveryCodes codes={made.codes} />);
  };
  return (
    <FormDialog title="Set up two-factor sign-in" action="Turn on" onSubmit={enable}>
      <Text>
        Scan this with an authenticator app, or type in{" "}
        <Code style={{ overflowWrap: "anywhere" }}>{setup.secret}</Code>
      </Text>
      <Image src={setup.qr_code} alt="The same secret as a QR code" w={220} mx="auto" />
      <CodeInput
        description="The six digits that the app now shows."
        inputMode="numeric"
        data-autofocus
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
    </FormDialog>
  );
}

function WithCode(props: { action: string; onSubmit: (code: string) => Promise<unknown> }) {
  const [code, setCode] = useState("");
  return (
    <FormDialog
      title={`${props.action}?`}
      action={props.action}
      onSubmit={() => props.onSubmit(code)}
    >
      <CodeInput data-autofocus value={code} onChange={(event) => setCode(event.target.value)} />
    </FormDialog>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }) {
  return (
    <ShownOnce title="Your recovery codes" value={codes.join("\n")}>
      Keep them apart from your phone. Each stands in once for a code, and they are not shown again.
    </ShownOnce>
  );
}

function Providers() {
  const identities = useAll("/users/{user}/identities", { path: { user: useMe().id } }).data;
  const connect = useAction((provider: string) => leaveForProvider(provider, "connect"));
  if (!identities?.length) return null;
  return (
    <Section title="Providers" description="Sign in with the account of your organization.">
      <Surface>
        <Stack>
          {identities.map(({ provider, label, connected }) => (
            <Group key={provider} justify="space-between">
              <Text fw={550}>{label}</Text>
              {connected ? (
                <Pill tone="good">Connected</Pill>
              ) : (
                <Button variant="default" onClick={() => connect.mutate(provider)}>
                  Connect
                </Button>
              )}
            </Group>
          ))}
        </Stack>
      </Surface>
    </Section>
  );
}
