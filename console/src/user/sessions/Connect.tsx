import { Stack, Text } from "@mantine/core";
import { useAll, useGet } from "../../api/queries";
import { TextLink } from "../../components/links";
import { Section, Surface } from "../../components/Page";
import { Loaded, Notice } from "../../components/states";
import { Copyable } from "../../components/values";
import { Apps } from "./Apps";
import type { Session } from "./describe";

export function Connect({ session }: { session: Session }) {
  if (session.state.startsWith("terminat")) {
    return <Notice tone="plain">The session has ended, so there is nothing to connect to.</Notice>;
  }
  return (
    <>
      <Apps session={session} />
      <Section title="SSH" description="A shell, scp, sftp, rsync and port forwarding.">
        <Surface>
          <Ssh session={session} />
        </Surface>
      </Section>
    </>
  );
}

function Ssh({ session }: { session: Session }) {
  const keys = useAll("/ssh-keys");
  return (
    <Loaded query={useGet("/ssh")}>
      {({ gateways }) => {
        const gateway = gateways.find(({ cluster }) => cluster === (session.cluster ?? cluster));
        if (!gateway) return <Text c="dimmed">This session's cluster does not offer SSH.</Text>;
        return (
          <Stack gap="xs">
            {keys.data?.length === 0 && (
              <Notice>
                First{" "}
                <TextLink to="/account/ssh-keys" underline="always">
                  add your SSH key
                </TextLink>
                .
              </Notice>
            )}
            <Copyable value={`ssh -p ${gateway.port} ${session.name}@${gateway.host}`} />
            <Text size="xs" c="dimmed" style={{ overflowWrap: "anywhere" }}>
              The host key is {gateway.host_key_fingerprint}
            </Text>
            <Text mt="xs">
              With the command line tool, for VS Code Remote and shorter commands:
            </Text>
            <Copyable value={`aliquot ssh-config\nssh ${session.name}.aliquot`} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
