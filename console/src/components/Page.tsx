import { Box, type BoxProps, Group, Text, Title } from "@mantine/core";
import { createLink } from "@tanstack/react-router";
import type { ComponentProps, ReactNode } from "react";
import { useTitle } from "../shell/brand";
import classes from "./components.module.css";

interface HeadingProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends HeadingProps {
  /** A link to the page above. */
  parent?: ReactNode;
  /** Shown beside the title. */
  badges?: ReactNode;
  wide?: boolean;
}

/** The frame of every page. It also names the browser's tab. */
export function Page({ title, description, actions, parent, badges, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div className={classes.page} data-wide={wide || undefined}>
      <div className={classes.heading}>
        <div className={classes.headingText}>
          {parent}
          <Group gap="4px 10px">
            <Title order={1}>{title}</Title>
            {badges}
          </Group>
          <Description>{description}</Description>
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, description, actions, children }: HeadingProps) {
  return (
    <section className={classes.section} aria-label={title}>
      <div className={classes.heading}>
        <div className={classes.headingText}>
          <Title order={2}>{title}</Title>
          <Description>{description}</Description>
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children}
    </section>
  );
}

function Description({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <Text component="div" c="dimmed" mt={2}>
      {children}
    </Text>
  );
}

export function Surface(props: BoxProps & { children: ReactNode }) {
  return <Box p="md" className={classes.surface} {...props} />;
}

/** Tabs are links, so that each has an address. */
export function TabBar({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {children}
    </nav>
  );
}

export const TabLink = createLink((props: ComponentProps<"a">) => (
  <a {...props} className={classes.tab} />
));
