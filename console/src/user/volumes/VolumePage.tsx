import { Button, Loader, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { getRouteApi } from "@tanstack/react-router";
import { FolderClosed, Hourglass } from "lucide-react";
import { api, call } from "../../api/client";
import { useGet } from "../../api/queries";
import { ParentLink, TextLink } from "../../components/links";
import { Page, Surface } from "../../components/Page";
import { Empty, Loaded } from "../../components/states";
import { StateBadge } from "../../components/values";
import { useMe } from "../../shell/me";
import type { Volume } from "./dialogs";
import { FileBrowser } from "./FileBrowser";
import { describeAccess, describeSpace, VolumeMenu } from "./VolumesPage";

const route = getRouteApi("/signed-in/volumes/$volume");

export function VolumePage() {
  const { email } = useMe();
  const query = useGet("/volumes/{volume}", { path: route.useParams() });
  return (
    <Loaded query={query}>
      {(volume) => (
        <Page
          title={volume.name}
          parent={<ParentLink to="/volumes">Volumes</ParentLink>}
          description={`${describeAccess(volume, email)} · ${describeSpace(volume)}`}
          badges={volume.state !== "ready" && <StateBadge state={volume.state} />}
          actions={<VolumeMenu volume={volume} />}
        >
          <Files key={volume.id} volume={volume} />
        </Page>
      )}
    </Loaded>
  );
}

function Files({ volume }: { volume: Volume }) {
  // Asking may start a session, so nothing but a visit or a click repeats it.
  const browsing = useQuery({
    queryKey: ["browse", volume.id],
    queryFn: () =>
      call(api.POST("/volumes/{volume}/browse", { params: { path: { volume: volume.id } } })),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={browsing}>
      {({ session, path }) => (
        <Served volume={volume} sessionId={session.id} root={path} again={browsing.refetch} />
      )}
    </Loaded>
  );
}

interface ServedProps {
  volume: Volume;
  sessionId: string;
  root: string;
  again: () => unknown;
}

function Served({ volume, sessionId, root, again }: ServedProps) {
  const { email } = useMe();
  const query = useGet("/sessions/{session}", { path: { session: sessionId } });
  return (
    <Loaded query={query}>
      {({ id, name, state, message }) => (
        <>
          {state === "running" ? (
            <FileBrowser
              key={id}
              sessionId={id}
              root={root}
              name={volume.name}
              readOnly={volume.read_only && volume.owner !== email}
            />
          ) : (
            <Surface>
              {["queued", "starting"].includes(state) ? (
                <Empty
                  icon={Hourglass}
                  title="Reaching the files"
                  action={<Loader size="sm" type="dots" />}
                >
                  {message}
                </Empty>
              ) : (
                <Empty
                  icon={FolderClosed}
                  tone="plain"
                  title="The session that showed these files is not running"
                  action={<Button onClick={() => again()}>Browse again</Button>}
                >
                  {message}
                </Empty>
              )}
            </Surface>
          )}
          <Text size="xs" c="dimmed">
            The files are reached through the session{" "}
            <TextLink to="/sessions/$session" params={{ session: id }} underline="always">
              {name}
            </TextLink>
            .
          </Text>
        </>
      )}
    </Loaded>
  );
}
