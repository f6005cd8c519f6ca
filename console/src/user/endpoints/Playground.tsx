import { Button, Group, Loader, NumberInput, Stack, Text, Textarea } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { MessagesSquare } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../api/problems";
import { Surface } from "../../components/Page";
import { Empty, Notice } from "../../components/states";
import { formatNumber, plural } from "../../format/quantities";
import { chat, type Chunk, type Said } from "../../gateway/chat";
import layout from "../start/start.module.css";
import type { Endpoint } from "./describe";
import classes from "./endpoints.module.css";

interface Turn extends Said {
  thought?: string;
  figures?: string;
}

function describeAnswer(waitedMs: number, wroteMs: number, usage: Chunk["usage"]): string {
  const figures = [`First token after ${formatNumber(waitedMs / 1000)} s`];
  if (usage) {
    const { completion_tokens: tokens, prompt_tokens: prompt } = usage;
    const cached = usage.prompt_tokens_details?.cached_tokens ?? 0;
    const pace = wroteMs > 50 ? `, ${formatNumber((tokens * 1000) / wroteMs, 0)} a second` : "";
    figures.push(plural(tokens, "token") + pace, `${cached} of ${prompt} prompt tokens cached`);
  }
  return figures.join(" · ");
}

function useConversation(endpoint: Endpoint) {
  const [turns, setTurns] = useState<Turn[]>([]);
  const [error, setError] = useState("");
  const [open, setOpen] = useState<AbortController | null>(null);
  useEffect(() => () => open?.abort(), [open]);

  /** Returns whether any of an answer came. */
  async function send(content: string, system: string, options: Options): Promise<boolean> {
    const asked: Turn[] = [...turns, { role: "user", content }];
    const answer: Turn = { role: "assistant", content: "", thought: "" };
    const messages = asked.map(({ role, content }) => ({ role, content }));
    if (system.trim()) messages.unshift({ role: "system", content: system });
    const leaving = new AbortController();
    const began = performance.now();
    let firstAt = 0;
    setOpen(leaving);
    setError("");
    setTurns([...asked, { ...answer }]);
    await chat(endpoint, { messages, ...options }, leaving.signal, ({ choices, usage }) => {
      const delta = choices?.[0]?.delta;
      answer.content += delta?.content ?? "";
      answer.thought += delta?.reasoning_content ?? delta?.reasoning ?? "";
      if (answer.content || answer.thought) firstAt ||= performance.now();
      if (firstAt && (usage || !answer.figures)) {
        answer.figures = describeAnswer(firstAt - began, performance.now() - firstAt, usage);
      }
      setTurns([...asked, { ...answer }]);
    }).catch((failure) => leaving.signal.aborted || setError(messageOf(failure)));
    if (!firstAt) setTurns(turns);
    setOpen(null);
    return firstAt > 0;
  }
  return { turns, error, open, send, clear: () => setTurns([]) };
}

interface Options {
  temperature: number;
  max_tokens?: number;
}

export function Playground({ endpoint }: { endpoint: Endpoint }) {
  const { turns, error, open, send, clear } = useConversation(endpoint);
  const [typed, setTyped] = useState("");
  const [system, setSystem] = useState("");
  const [options, change] = useSetState<Options>({ temperature: 0.7, max_tokens: 1024 });
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [turns]);
  const submit = async () => {
    if (open || !typed.trim()) return;
    setTyped("");
    if (!(await send(typed, system, options))) setTyped((since) => since || typed);
  };
  return (
    <div className={layout.layout}>
      <Surface>
        <Stack>
          <div ref={log} role="log" aria-label="Conversation" tabIndex={0} className={classes.log}>
            {turns.map((turn, index) => (
              <Bubble key={index} turn={turn} isWaking={!endpoint.ready_replicas} />
            ))}
            {!turns.length && (
              <Empty icon={MessagesSquare} title={`Try ${endpoint.name}`}>
                The conversation is kept only in this tab.
              </Empty>
            )}
          </div>
          {error && <Notice tone="bad">{error}</Notice>}
          <Group align="flex-end" gap="xs" wrap="nowrap">
            <Textarea
              aria-label="Message"
              placeholder="Enter sends; Shift+Enter breaks the line"
              flex={1}
              autosize
              maxRows={8}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing)
                  return;
                event.preventDefault();
                void submit();
              }}
            />
            <Button
              variant={open ? "default" : "filled"}
              onClick={open ? () => open.abort() : submit}
            >
              {open ? "Stop" : "Send"}
            </Button>
          </Group>
        </Stack>
      </Surface>
      <Surface>
        <Stack>
          <Textarea
            label="System prompt"
            autosize
            minRows={3}
            maxRows={10}
            value={system}
            onChange={({ target }) => setSystem(target.value)}
          />
          <NumberInput
            label="Temperature"
            min={0}
            max={2}
            step={0.1}
            defaultValue={options.temperature}
            onChange={(value) => change({ temperature: Number(value) })}
          />
          <NumberInput
            label="Longest answer, in tokens"
            min={1}
            allowDecimal={false}
            defaultValue={options.max_tokens}
            onChange={(value) => change({ max_tokens: Number(value) || undefined })}
          />
          <Button variant="default" disabled={!turns.length || !!open} onClick={clear}>
            New conversation
          </Button>
        </Stack>
      </Surface>
    </div>
  );
}

function Bubble({ turn, isWaking }: { turn: Turn; isWaking: boolean }) {
  const isAwaited = !turn.content && !turn.thought;
  return (
    <div className={classes.turn} data-role={turn.role}>
      {isAwaited && <Loader size="sm" type="dots" aria-label="Waiting" />}
      {turn.thought && <Text c="dimmed">{turn.thought}</Text>}
      {turn.content}
      {turn.role === "assistant" && (
        <Text size="xs" c="dimmed" mt={4}>
          {isAwaited && isWaking ? "Waiting for a replica to be ready." : turn.figures}
        </Text>
      )}
    </div>
  );
}
