/** Mantine's looks with the router's checked `to`, `params` and `search`. */

import { Anchor, type AnchorProps, Button, type ButtonProps } from "@mantine/core";
import { createLink } from "@tanstack/react-router";

export const TextLink = createLink((props: AnchorProps) => <Anchor inherit {...props} />);

/** The name that leads from a row to its page. */
export const RowLink = createLink((props: AnchorProps) => (
  <Anchor inherit c="var(--text)" fw={550} {...props} />
));

export const ButtonLink = createLink((props: ButtonProps) => <Button component="a" {...props} />);
