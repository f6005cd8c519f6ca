import { Send } from "lucide-react";
import { api, call, type Schemas } from "../api/client";
import { useAction, usePages } from "../api/queries";
import { type Column, DataTable, RowButton, Stacked } from "../components/DataTable";
import { Empty } from "../components/states";
import { Pill, type Tone, When } from "../components/values";
import { capitalised } from "../format/quantities";

type Delivery = Schemas["Delivery"];

const TONES: Record<string, Tone> = { sent: "good", waiting: "warn", failed: "bad" };
const POLL_MS = 400;
const POLLS = 100;

/** Resolves once the message has been sent, and throws why if it was not. */
export async function outcomeOf(queued: Promise<{ data?: Delivery }>) {
  let delivery = await call(queued);
  const params = { path: { delivery: delivery.id } };
  const { attempts } = delivery;
  const isUntried = () => delivery.state === "waiting" && delivery.attempts === attempts;
  for (let poll = 0; poll < POLLS && isUntried(); poll++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    delivery = await call(api.GET("/outbox/{delivery}", { params }));
    if (delivery.error && !attempts) break;
  }
  if (delivery.state !== "sent") throw new Error(delivery.error ?? "It is still waiting.");
}

export function Outbox() {
  const retry = useAction(
    (delivery: string) =>
      outcomeOf(api.POST("/outbox/{delivery}/retry", { params: { path: { delivery } } })),
    "Sent.",
  );
  const columns: Column<Delivery>[] = [
    { header: "Message", cell: (one) => <Stacked below={one.error}>{one.title}</Stacked> },
    { header: "To", from: "md", width: 220, cell: (one) => <Stacked>{one.recipient}</Stacked> },
    { header: "Queued", from: "sm", width: 100, cell: (one) => <When at={one.created_at} /> },
    {
      header: "State",
      width: 96,
      cell: ({ state }) => <Pill tone={TONES[state]}>{capitalised(state)}</Pill>,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 96,
      align: "right",
      cell: ({ id, error }) =>
        error && (
          <RowButton
            loading={retry.isPending && retry.variables === id}
            onClick={() => retry.mutate(id)}
          >
            Retry
          </RowButton>
        ),
    },
  ];
  return (
    <DataTable
      label="Messages"
      rows={usePages("/outbox")}
      columns={columns}
      rowKey={({ id }) => id}
      empty={<Empty icon={Send} tone="plain" title="Nothing has been sent lately" />}
    />
  );
}
