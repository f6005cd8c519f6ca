import { Checkbox, Stack } from "@mantine/core";
import { api, call } from "../api/client";
import { useAction, useGet } from "../api/queries";
import { Section, Surface } from "../components/Page";
import { Loaded, Notice } from "../components/states";
import { Webhooks } from "./Webhooks";

export function Preferences() {
  const choose = useAction((mail: Record<string, boolean>) =>
    call(api.PATCH("/notifications/preferences", { body: { mail } })),
  );
  return (
    <>
      <Section title="Mail me when" description="Your inbox gets all of these in any case.">
        <Loaded query={useGet("/notifications/preferences")}>
          {({ topics, mail_is_configured }) => (
            <Surface>
              <Stack gap="sm">
                {!mail_is_configured && (
                  <Notice tone="plain">No mail is sent until a platform admin sets it up.</Notice>
                )}
                {topics.map(({ topic, description, mail }) => (
                  <Checkbox
                    key={`${topic} ${mail}`}
                    label={description}
                    defaultChecked={mail}
                    onChange={({ target }) => choose.mutate({ [topic]: target.checked })}
                  />
                ))}
              </Stack>
            </Surface>
          )}
        </Loaded>
      </Section>
      <Webhooks />
    </>
  );
}
