import { Box, Button, Menu, Text } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { HardDrive, Plus } from "lucide-react";
import { useAll } from "../../api/queries";
import { type Column, DataTable, RowButton, RowMenu, Stacked } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { RowLink } from "../../components/links";
import { Page, Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Meter, StateBadge, When } from "../../components/values";
import { formatSize, plural } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { MoveVolume } from "../workspaces/MoveVolume";
import {
  DeleteVolume,
  GrowVolume,
  NewVolume,
  RestoreVolume,
  ShareVolume,
  type Volume,
} from "./dialogs";

const COLUMNS: Column<Volume>[] = [
  { header: "Volume", cell: (volume) => <Name volume={volume} /> },
  { header: "State", from: "sm", cell: (volume) => <State volume={volume} /> },
  { header: "Space", cell: (volume) => <Space volume={volume} /> },
  {
    header: "Place",
    from: "lg",
    cell: ({ cluster, pool }) => <Stacked below={pool && `pool ${pool}`}>{cluster}</Stacked>,
  },
  {
    header: "Actions",
    hideHeader: true,
    width: 56,
    cell: (volume) => <VolumeMenu volume={volume} />,
  },
];

export function VolumesPage() {
  const show = useDialog();
  const navigate = useNavigate();
  const { data, error, refetch } = useAll("/volumes", { query: { deleted: true } });
  const create = (
    <Button leftSection={<Plus size={16} />} onClick={() => show(<NewVolume />)}>
      New volume
    </Button>
  );
  return (
    <Page
      title="Volumes"
      description="Only files on volumes outlast a pause or a stop."
      actions={create}
    >
      <DataTable
        label="Volumes"
        rows={{ data: data?.filter(({ state }) => state !== "deleted"), error, refetch }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        rowHeight={60}
        onOpen={({ id }) => navigate({ to: "/volumes/$volume", params: { volume: id } })}
        empty={
          <Empty icon={HardDrive} title="No volumes yet">
            Your home volume is made with your first session. Add others for data that you want to
            keep apart or share.
          </Empty>
        }
      />
      <Deleted volumes={data?.filter(({ state }) => state === "deleted") ?? []} />
    </Page>
  );
}

function Deleted({ volumes }: { volumes: Volume[] }) {
  const show = useDialog();
  const { email } = useMe();
  const mine = volumes.filter(({ owner }) => owner === email);
  if (!mine.length) return null;
  const columns: Column<Volume>[] = [
    {
      header: "Volume",
      cell: ({ name, size_mib }) => <Stacked below={formatSize(size_mib)}>{name}</Stacked>,
    },
    {
      header: "Gone for good",
      width: 120,
      cell: ({ restorable_until: at }) => at && <When at={at} />,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 100,
      align: "right",
      cell: (volume) => (
        <RowButton onClick={() => show(<RestoreVolume volume={volume} />)}>Restore</RowButton>
      ),
    },
  ];
  return (
    <Section title="Recently deleted">
      <DataTable
        label="Deleted volumes"
        rows={mine}
        columns={columns}
        rowKey={({ id }) => id}
        empty={null}
      />
    </Section>
  );
}

export function describeAccess(volume: Volume, email: string): string {
  const how = volume.read_only ? ", read-only" : "";
  if (volume.home) return "Your home in every session";
  if (volume.owner !== email) return `From ${volume.owner ?? volume.group}${how}`;
  return volume.group ? `Shared with ${volume.group}${how}` : "Only yours";
}

function Name({ volume }: { volume: Volume }) {
  return (
    <Stacked below={describeAccess(volume, useMe().email)}>
      <RowLink to="/volumes/$volume" params={{ volume: volume.id }}>
        {volume.name}
      </RowLink>
    </Stacked>
  );
}

function State({ volume: { state, message, used_by } }: { volume: Volume }) {
  return (
    <Stacked
      below={message ?? (used_by.length ? `Used by ${plural(used_by.length, "session")}` : "")}
    >
      <StateBadge state={state} />
    </Stacked>
  );
}

export function describeSpace({ used_mib: used, size_mib: size, source }: Volume): string {
  if (source) return "Registered data";
  return used === null ? formatSize(size) : `${formatSize(used)} of ${formatSize(size)}`;
}

function Space({ volume }: { volume: Volume }) {
  return (
    <Box maw={180}>
      <Text truncate mb={4} className="figure">
        {describeSpace(volume)}
      </Text>
      {volume.used_mib !== null && !volume.source && (
        <Meter label="Space used" value={volume.used_mib} max={volume.size_mib} />
      )}
    </Box>
  );
}

export function VolumeMenu({ volume }: { volume: Volume }) {
  const show = useDialog();
  const hasWorkspaces = !!useAll("/workspaces").data?.length;
  if (useMe().email !== volume.owner) return null;
  return (
    <RowMenu name={volume.name}>
      <Menu.Item onClick={() => show(<GrowVolume volume={volume} />)}>Grow</Menu.Item>
      {!volume.home && (
        <Menu.Item onClick={() => show(<ShareVolume volume={volume} />)}>Share</Menu.Item>
      )}
      {(hasWorkspaces || volume.workspace) && (
        <Menu.Item onClick={() => show(<MoveVolume volume={volume} />)}>Choose workspace</Menu.Item>
      )}
      <Menu.Item c="var(--bad)" onClick={() => show(<DeleteVolume volume={volume} />)}>
        Delete
      </Menu.Item>
    </RowMenu>
  );
}
