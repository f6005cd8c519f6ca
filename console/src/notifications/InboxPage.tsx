import { Anchor, Button, Divider, Group, Stack, Text } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { Inbox } from "lucide-react";
import { Fragment, type MouseEvent } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAction, usePages } from "../api/queries";
import { ButtonLink } from "../components/links";
import { Page, Surface } from "../components/Page";
import { Empty, Loaded } from "../components/states";
import { Pill, When } from "../components/values";

export function InboxPage() {
  const notices = usePages("/notifications");
  const markRead = useAction((ids: string[] | null) =>
    call(api.POST("/notifications/read", { body: { ids } })),
  );
  const actions = (
    <>
      <ButtonLink variant="default" to="/account/notifications">
        Mail and webhooks
      </ButtonLink>
      <Button
        variant="default"
        disabled={!notices.data?.some(({ read }) => !read)}
        onClick={() => markRead.mutate(null)}
      >
        Mark all as read
      </Button>
    </>
  );
  return (
    <Page title="Inbox" actions={actions}>
      <Surface>
        <Loaded query={notices}>
          {(items) =>
            items.length ? (
              <Stack gap="sm">
                {items.map((notice, index) => (
                  <Fragment key={notice.id}>
                    {index > 0 && <Divider />}
                    <Entry notice={notice} onOpen={() => markRead.mutate([notice.id])} />
                  </Fragment>
                ))}
                {notices.loadMore && (
                  <Button variant="default" onClick={notices.loadMore}>
                    Show older
                  </Button>
                )}
              </Stack>
            ) : (
              <Empty icon={Inbox} title="Nothing yet">
                You hear here when a session that waited starts, a job ends, credits run low or a
                pause is near.
              </Empty>
            )
          }
        </Loaded>
      </Surface>
    </Page>
  );
}

function Entry({ notice, onOpen }: { notice: Schemas["Notification"]; onOpen: () => void }) {
  const navigate = useNavigate();
  const { link } = notice;
  const open = (event: MouseEvent) => {
    onOpen();
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void navigate({ href: link });
  };
  return (
    <article aria-label={notice.title} style={{ overflowWrap: "anywhere" }}>
      <Group gap="xs" wrap="nowrap" align="baseline">
        <Text fw={notice.read ? 500 : 650}>{notice.title}</Text>
        {!notice.read && <Pill tone="accent">New</Pill>}
        <Text size="xs" c="dimmed" ml="auto" style={{ whiteSpace: "nowrap" }}>
          <When at={notice.at} />
        </Text>
      </Group>
      <Text c="dimmed" style={{ whiteSpace: "pre-line" }}>
        {notice.text}
      </Text>
      {link && (
        <Anchor href={link} onClick={open}>
          {notice.link_label ?? "Open"}
        </Anchor>
      )}
    </article>
  );
}
