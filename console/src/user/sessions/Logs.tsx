import { Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { Download, ScrollText } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { messageOf } from "../../api/problems";
import { useAction } from "../../api/queries";
import { Surface } from "../../components/Page";
import { Empty, Notice } from "../../components/states";
import { plainText, readLog } from "../../gateway/logs";
import { saveAs } from "../../gateway/saving";
import type { Session } from "./describe";
import { MemberPicker } from "./Members";
import classes from "./sessions.module.css";

const KEPT_CHARACTERS = 200_000;
const REDRAW_MS = 100;
const RETRY_MS = 3000;
const GAP = "\n[The log was long, and a part of it was not kept.]\n";

export function Logs({ session }: { session: Session }) {
  const [chosen, setChosen] = useState<number>();
  const [member, setMember] = useState(0);
  const run = chosen ?? session.runs;
  const download = useAction(async () => {
    const parts: BlobPart[] = [];
    for await (const { bytes } of readLog(session.id, { run, member })) parts.push(bytes);
    saveAs(`${session.name}-${run}${session.members > 1 ? `-member-${member}` : ""}.log`, parts);
  });
  if (!run || (run === session.runs && session.state === "starting")) {
    return (
      <Surface>
        <Empty icon={ScrollText} tone="plain" title="No log yet">
          What the session prints appears here once it runs.
        </Empty>
      </Surface>
    );
  }
  return (
    <Stack gap="xs">
      <Log key={`${run} ${member}`} sessionId={session.id} run={run} member={member} />
      <Group gap="xs" justify="flex-end">
        <MemberPicker session={session} value={member} onChange={setMember} />
        {session.runs > 1 && (
          <NativeSelect
            aria-label="Run"
            size="xs"
            data={Array.from({ length: session.runs }, (_, index) => ({
              value: `${index + 1}`,
              label: `Run ${index + 1}`,
            }))}
            value={run}
            onChange={({ target }) =>
              setChosen(+target.value < session.runs ? +target.value : undefined)
            }
          />
        )}
        <Button
          size="xs"
          variant="default"
          leftSection={<Download size={14} />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          Download
        </Button>
      </Group>
    </Stack>
  );
}

function Log({ sessionId, run, member }: { sessionId: string; run: number; member: number }) {
  const { text, isCut, ended, trouble } = useLog(sessionId, run, member);
  const screen = useRef<HTMLPreElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current) screen.current?.scrollTo(0, screen.current.scrollHeight);
  }, [text]);
  return (
    <>
      {trouble && <Notice tone="warn">{trouble} Trying again.</Notice>}
      <pre
        ref={screen}
        className={classes.screen}
        role="log"
        aria-label="Log"
        aria-live="off"
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
        }}
      >
        {isCut && <Aside>This is the end of a long log. Download it for the rest.{"\n"}</Aside>}
        {text || <Aside>{ended ? "This run printed nothing." : "Waiting for output…"}</Aside>}
      </pre>
    </>
  );
}

function Aside({ children }: { children: React.ReactNode }) {
  return (
    <Text span inherit c="dark.2" fs="italic">
      {children}
    </Text>
  );
}

/** Follows a run's log, and carries on where it was after a lost connection. */
function useLog(sessionId: string, run: number, member: number) {
  const [log, setLog] = useState({ text: "", isCut: false, ended: false, trouble: "" });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const decoder = new TextDecoder();
    const read = { output: "", offset: 0, isCut: false, ended: false, trouble: "" };
    let redraw: number | undefined;
    const changed = () => {
      redraw ??= setTimeout(() => {
        redraw = undefined;
        if (!signal.aborted) setLog({ ...read, text: plainText(read.output) });
      }, REDRAW_MS);
    };
    const follow = async () => {
      for await (const frame of readLog(sessionId, {
        run,
        member,
        offset: read.offset,
        follow: true,
        signal,
      })) {
        read.output +=
          (frame.offset > read.offset ? GAP : "") + decoder.decode(frame.bytes, { stream: true });
        read.isCut ||= read.output.length > KEPT_CHARACTERS;
        read.output = read.output.slice(-KEPT_CHARACTERS);
        read.offset = frame.offset + frame.bytes.length;
        read.trouble = "";
        changed();
      }
    };
    const keepFollowing = async () => {
      while (!signal.aborted && !read.ended) {
        read.trouble = await follow().then(() => "", messageOf);
        read.ended = !read.trouble;
        changed();
        if (read.trouble) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        read.trouble = "";
        changed();
      }
    };
    void keepFollowing();
    return () => leaving.abort();
  }, [sessionId, run, member]);
  return log;
}
