import { Button, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Surface } from "../../components/Page";
import { Notice } from "../../components/states";
import classes from "./start.module.css";
import { Summary, type SummaryProps } from "./Summary";

interface QuotedFormProps extends SummaryProps {
  /** The words on the button. */
  action: string;
  onSubmit: () => Promise<void>;
  /** What the quote is for, where that is not the whole. */
  quoted?: string;
  children: ReactNode;
}

/** A form for something that costs credits, with its price and wait beside it. */
export function QuotedForm({ action, onSubmit, quoted, children, ...summary }: QuotedFormProps) {
  const submit = useMutation({ mutationFn: onSubmit });
  const refusal = submit.error?.message;
  return (
    <form
      className={classes.layout}
      onSubmit={(event) => {
        event.preventDefault();
        if (!submit.isPending) submit.mutate();
      }}
    >
      <Stack gap="lg">{children}</Stack>
      <div className={classes.summary}>
        <Surface p="lg">
          <Stack>
            {quoted && (
              <Text size="xs" c="dimmed" fw={550}>
                {quoted}
              </Text>
            )}
            <Summary {...summary} />
            {refusal && refusal !== summary.quote.error?.message && (
              <Notice tone="bad">{refusal}</Notice>
            )}
            <Button type="submit" size="md" loading={submit.isPending}>
              {action}
            </Button>
          </Stack>
        </Surface>
      </div>
    </form>
  );
}
