/** Mantine's looks with the router's `to`, `params` and `search`. */

import { Anchor, type AnchorProps, Button, type ButtonProps } from "@mantine/core";
import { createLink } from "@tanstack/react-router";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";

export const TextLink = createLink((props: AnchorProps) => <Anchor inherit {...props} />);

/** The name that leads from a row to its page. */
export const RowLink = createLink((props: AnchorProps) => (
  <Anchor inherit c="var(--text)" fw={550} {...props} />
));

export const ButtonLink = createLink((props: ButtonProps) => <Button component="a" {...props} />);

/** Above a page's title, the way back. */
export const ParentLink = createLink(
  ({ children, ...props }: AnchorProps & { children?: ReactNode }) => (
    <Anchor
      size="xs"
      c="dimmed"
      display="inline-flex"
      style={{ alignItems: "center" }}
      {...props}
      aria-current={undefined}
    >
      <ChevronLeft size={14} />
      {children}
    </Anchor>
  ),
);
