import "@xterm/xterm/css/xterm.css";

import { Button, Group, Kbd, Stack, Text } from "@mantine/core";
import { FitAddon } from "@xterm/addon-fit";
import { Terminal as Screen } from "@xterm/xterm";
import { SquareTerminal } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../api/problems";
import { Surface } from "../../components/Page";
import { Empty, Notice } from "../../components/states";
import { RemoteShell } from "../../gateway/exec";
import { getTicket } from "../../gateway/tickets";
import type { Session } from "./describe";
import { MemberPicker } from "./Members";
import classes from "./sessions.module.css";

const FONT = "'JetBrains Mono Variable', monospace";

export default function Terminal({ session, visible }: { session: Session; visible: boolean }) {
  const [shells, setShells] = useState(1);
  const [member, setMember] = useState(0);
  if (session.state !== "running") {
    return (
      <Surface>
        <Empty icon={SquareTerminal} tone="plain" title="The session is not running">
          {session.state.startsWith("terminat")
            ? "It has ended, so there is nothing to type into."
            : "A shell opens here as soon as it runs."}
        </Empty>
      </Surface>
    );
  }
  return (
    <Shell
      key={`${session.runs} ${shells} ${member}`}
      sessionId={session.id}
      member={member}
      picker={<MemberPicker session={session} value={member} onChange={setMember} />}
      visible={visible}
      again={() => setShells(shells + 1)}
    />
  );
}

function Shell({
  sessionId,
  member,
  picker,
  visible,
  again,
}: {
  sessionId: string;
  member: number;
  picker: React.ReactNode;
  visible: boolean;
  again: () => void;
}) {
  const holder = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Screen>();
  const [ending, setEnding] = useState("");
  useEffect(() => {
    const leaving = new AbortController();
    connect(sessionId, member, holder.current!, leaving.signal, setScreen, setEnding).catch(
      (error) => setEnding(messageOf(error)),
    );
    return () => leaving.abort();
  }, [sessionId, member]);
  useEffect(() => {
    if (visible) screen?.focus();
  }, [visible, screen]);
  const newShell = (
    <Button size="xs" variant="default" onClick={again}>
      New shell
    </Button>
  );
  return (
    <Stack gap="xs">
      {ending && (
        <Notice tone="warn" action={newShell}>
          {ending}
        </Notice>
      )}
      <div className={classes.screen} role="group" aria-label="Terminal">
        <div ref={holder} style={{ height: "100%" }} />
      </div>
      <Group justify="space-between">
        <Text size="xs" c="dimmed">
          <Kbd size="xs">Shift</Kbd> + <Kbd size="xs">Tab</Kbd> moves out of the terminal. Leaving
          this session's page ends the shell.
        </Text>
        {picker}
      </Group>
    </Stack>
  );
}

async function connect(
  sessionId: string,
  member: number,
  holder: HTMLElement,
  signal: AbortSignal,
  onStart: (screen: Screen) => void,
  onEnd: (message: string) => void,
) {
  // The grid is measured once, so its font must be there first.
  const [ticket] = await Promise.all([
    getTicket(sessionId, { purpose: "connect" }),
    document.fonts.load(`13px ${FONT}`).catch(() => {}),
  ]);
  if (signal.aborted) return;
  const screen = new Screen({
    fontFamily: FONT,
    fontSize: 13,
    lineHeight: 1.15,
    scrollback: 5000,
    minimumContrastRatio: 4.5,
    theme: {
      background: getComputedStyle(holder).getPropertyValue("--screen"),
      foreground: "#e7e8ee",
    },
  });
  const fit = new FitAddon();
  screen.loadAddon(fit);
  screen.open(holder);
  screen.attachCustomKeyEventHandler((event) => !(event.key === "Tab" && event.shiftKey));
  const size = () => ({ rows: screen.rows, columns: screen.cols });
  const shell = new RemoteShell(ticket, member, size, {
    onStart: () => onStart(screen),
    onOutput: (bytes) => screen.write(bytes),
    onEnd,
  });
  screen.onData((text) => shell.type(new TextEncoder().encode(text)));
  screen.onBinary((text) => shell.type(Uint8Array.from(text, (byte) => byte.charCodeAt(0))));
  screen.onResize(() => shell.resize(size()));
  const sizes = new ResizeObserver(() => holder.clientWidth && fit.fit());
  sizes.observe(holder);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    shell.hangUp();
    screen.dispose();
  });
}
