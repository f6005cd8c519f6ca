import { Button, Divider, Group, Stack, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, call, type Schemas } from "../../api/client";
import { SliceGlyph } from "../../components/SliceGlyph";
import { Loading, Notice } from "../../components/states";
import { Credits, Facts, NotEnforced, Simulated } from "../../components/values";
import { formatDuration } from "../../format/quantities";
import {
  cardShare,
  describeCards,
  describeHost,
  describeWait,
  isSlice,
} from "../sessions/describe";
import { Terms } from "../sessions/Terms";
import { BookedSeats } from "./BookedSeats";
import type { Size } from "./SizePicker";
import classes from "./start.module.css";

export function useQuote(request: Schemas["SessionCreate"]) {
  const [settled] = useDebouncedValue(JSON.stringify(request), 150);
  return useQuery({
    queryKey: ["/sessions/quote", settled],
    queryFn: ({ signal }) =>
      call(api.POST("/sessions/quote", { body: JSON.parse(settled), signal })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function sizeOf({ preset, gpus, offering }: Schemas["Alternative"]): Size {
  return gpus > 1 ? { gpus, offering } : { preset, offering };
}

export interface SummaryProps {
  quote: ReturnType<typeof useQuote>;
  onChoose: (size: Size) => void;
}

/** What a request would get, cost and wait for. */
export function Summary({ quote: { data: quote, error }, onChoose }: SummaryProps) {
  if (error) return <Notice tone="bad">{error.message}</Notice>;
  if (!quote) return <Loading />;
  const { wait, wallet_seconds: lasts } = quote;
  const alternative = wait?.alternative;
  const isUnenforced = isSlice(quote) && quote.enforcement === "none";
  const instead = alternative && (
    <Button size="xs" variant="default" onClick={() => onChoose(sizeOf(alternative))}>
      {alternative.preset} would start now
    </Button>
  );
  return (
    <Stack gap="sm" role="group" aria-label="Summary">
      <Group gap={12} wrap="nowrap">
        <SliceGlyph share={cardShare(quote)} size={40} />
        <div>
          <Text fw={600}>{describeCards(quote)}</Text>
          <Text size="xs" c="dimmed">
            {describeHost(quote)}
          </Text>
        </div>
      </Group>
      {(quote.simulated || isUnenforced || quote.spot || quote.oversold) && (
        <Group gap={6}>
          {quote.simulated && <Simulated />}
          {isUnenforced && <NotEnforced />}
          <Terms of={quote} />
        </Group>
      )}
      <Divider color="var(--line)" />
      <Text c="dimmed" lh={1.2}>
        <Text span c="var(--text)" className={classes.price} fz={32} fw={650} lh={1.2}>
          <Credits amount={quote.price_per_hour} />
        </Text>{" "}
        credits an hour
      </Text>
      <Facts
        items={{
          Starts: quote.starts_now ? (
            <Text span fw={550} c="var(--good)">
              Now
            </Text>
          ) : (
            (wait && describeWait(wait)) || "After a wait"
          ),
          "Wallet lasts":
            lasts === null ? "Nothing is charged" : lasts ? formatDuration(lasts) : "It is empty",
        }}
      />
      {wait && (
        <Notice tone="warn" action={instead}>
          {wait.message}
        </Notice>
      )}
      <BookedSeats />
    </Stack>
  );
}
