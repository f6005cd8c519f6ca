import { Box, Group } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Rows } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { RowLink } from "../../components/links";
import { SliceGlyph } from "../../components/SliceGlyph";
import { Credits, StateBadge, When } from "../../components/values";
import { formatCredits } from "../../format/credits";
import { formatDuration } from "../../format/quantities";
import { SessionActions } from "./Actions";
import {
  cardShare,
  describeCards,
  describeHost,
  describeKind,
  type Session,
  stateLook,
} from "./describe";

interface SessionTableProps {
  rows: Rows<Session>;
  empty: ReactNode;
  showOwner?: boolean;
}

export function SessionTable({ rows, empty, showOwner }: SessionTableProps) {
  const navigate = useNavigate();
  const columns: Column<Session>[] = [
    { header: "Session", cell: (session) => <Name session={session} showOwner={showOwner} /> },
    { header: "State", from: "sm", cell: (session) => <State session={session} /> },
    { header: "Size", from: "md", width: 220, cell: (session) => <Size session={session} /> },
    {
      header: "Cost",
      from: "lg",
      width: 150,
      align: "right",
      cell: (session) => <Cost session={session} />,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: showOwner ? 88 : 172,
      cell: (session) => <SessionActions session={session} asAdmin={showOwner} />,
    },
  ];
  return (
    <DataTable
      label="Sessions"
      rows={rows}
      columns={columns}
      rowKey={(session) => session.id}
      rowHeight={60}
      empty={empty}
      onOpen={({ id }) => navigate({ to: "/sessions/$session", params: { session: id } })}
    />
  );
}

function Name({ session, showOwner }: { session: Session; showOwner?: boolean }) {
  const below = (
    <>
      <Box component="span" hiddenFrom="xs" mr={6}>
        <StateBadge {...stateLook(session)} />
      </Box>
      {showOwner ? session.owner : describeKind(session)} · <When at={session.created_at} />
    </>
  );
  return (
    <Stacked below={below}>
      <RowLink to="/sessions/$session" params={{ session: session.id }} preload={false}>
        {session.name}
      </RowLink>
    </Stacked>
  );
}

function State({ session }: { session: Session }) {
  const warning = session.warnings[0];
  return (
    <Stacked below={warning ?? session.message}>
      <Group gap={6} wrap="nowrap">
        <StateBadge {...stateLook(session)} />
        {warning && <TriangleAlert size={15} color="var(--warn)" aria-label="Warning" />}
      </Group>
    </Stacked>
  );
}

function Size({ session }: { session: Session }) {
  return (
    <Group gap={10} wrap="nowrap">
      <SliceGlyph share={cardShare(session)} size={24} />
      <div style={{ minWidth: 0 }}>
        <Stacked below={session.simulated ? "Simulated card" : describeHost(session)}>
          {describeCards(session)}
        </Stacked>
      </div>
    </Group>
  );
}

function Cost({ session }: { session: Session }) {
  return (
    <Stacked
      below={`${formatDuration(session.running_seconds)} · ${formatCredits(session.price_per_hour)}/h`}
    >
      <Credits amount={session.cost} />
    </Stacked>
  );
}
