import { useSetState } from "@mantine/hooks";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { refreshEverything, useAll } from "../../api/queries";
import { ParentLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { ACTIONS, JobPlan, ONCE, submitPlanned } from "../jobs/JobPlan";
import { BLANK, requestOf, termsOf } from "./draft";
import { Program } from "./Program";
import { QuotedForm } from "./QuotedForm";
import { type Size, SizePicker } from "./SizePicker";
import { useQuote } from "./Summary";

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
  const start = async () => {
    await navigate(await submitPlanned({ ...size, ...requestOf(draft) }, plan));
    refreshEverything();
  };
  return (
    <QuotedForm
      action={
        ACTIONS[plan.repeat] ??
        (quote.data?.wait && !quote.error ? "Join the queue" : "Start session")
      }
      quote={quote}
      onChoose={setSize}
      onSubmit={start}
    >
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
    </QuotedForm>
  );
}
