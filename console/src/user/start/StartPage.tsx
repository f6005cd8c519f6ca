import { Button, Stack } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { refreshEverything, useAll } from "../../api/queries";
import { ParentLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loaded, Notice } from "../../components/states";
import { ACTIONS, JobPlan, ONCE, submitPlanned } from "../jobs/JobPlan";
import { BLANK, requestOf, termsOf } from "./draft";
import { Program } from "./Program";
import { type Size, SizePicker } from "./SizePicker";
import classes from "./start.module.css";
import { Summary, useQuote } from "./Summary";

export function StartPage() {
  const choices = useAll("/availability");
  return (
    <Page title="New session" parent={<ParentLink to="/sessions">Sessions</ParentLink>}>
      <Loaded query={useAll("/presets")}>
        {(presets) => (
          <Loaded query={choices}>
            {(usable) => {
              const usual = presets.find((preset) => preset.default)?.name;
              const first = usable.find(({ preset }) => preset === usual) ?? usable[0];
              return <StartForm preset={first?.preset} />;
            }}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function StartForm({ preset }: { preset?: string }) {
  const navigate = useNavigate();
  const [size, setSize] = useState<Size>({ preset });
  const { kind = BLANK.kind } = useSearch({ from: "/signed-in/sessions/new" });
  const [draft, change] = useSetState({ ...BLANK, kind });
  const [jobPlan, changePlan] = useSetState(ONCE);
  const plan = draft.kind === "job" ? jobPlan : ONCE;
  const quote = useQuote({ ...size, ...termsOf(draft) });
  const start = useMutation({
    mutationFn: async () => {
      await navigate(await submitPlanned({ ...size, ...requestOf(draft) }, plan));
      refreshEverything();
    },
  });
  const refusal = start.error?.message;
  return (
    <form
      className={classes.layout}
      onSubmit={(event) => {
        event.preventDefault();
        if (!start.isPending) start.mutate();
      }}
    >
      <Stack gap="lg">
        <Section title="Size" description="Prices are in credits an hour.">
          <SizePicker value={size} onChange={setSize} group={draft.group || undefined} />
        </Section>
        <Section title="What to run">
          <Surface>
            <Program draft={draft} change={change} />
          </Surface>
        </Section>
        {draft.kind === "job" && (
          <Section title="When to run it">
            <Surface>
              <JobPlan plan={plan} change={changePlan} />
            </Surface>
          </Section>
        )}
      </Stack>
      <div className={classes.summary}>
        <Surface p="lg">
          <Stack>
            <Summary quote={quote} onChoose={setSize} />
            {refusal && refusal !== quote.error?.message && <Notice tone="bad">{refusal}</Notice>}
            <Button type="submit" size="md" loading={start.isPending}>
              {ACTIONS[plan.repeat] ??
                (quote.data?.wait && !quote.error ? "Join the queue" : "Start session")}
            </Button>
          </Stack>
        </Surface>
      </div>
    </form>
  );
}
