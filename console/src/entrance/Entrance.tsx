import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Surface } from "../components/Page";
import { Logo } from "../components/SliceGlyph";
import { useTitle } from "../shell/brand";
import classes from "../shell/shell.module.css";

interface EntranceProps {
  title: string;
  lead?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages that come before the console itself. */
export function Entrance({ title, lead, footer, children }: EntranceProps) {
  useTitle("Sign in");
  return (
    <main className={classes.entrance}>
      <Surface p={28} w="100%" maw={400}>
        <Stack gap="lg" style={{ overflowWrap: "anywhere" }}>
          <Logo size={40} />
          <div>
            <Title order={1}>{title}</Title>
            <Text c="dimmed">{lead}</Text>
          </div>
          {children}
          {footer && (
            <Text size="xs" c="dimmed" lh={1.7}>
              {footer}
            </Text>
          )}
        </Stack>
      </Surface>
    </main>
  );
}
