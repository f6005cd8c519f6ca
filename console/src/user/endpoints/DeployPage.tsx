import { NativeSelect, NumberInput, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { refreshEverything, useAll } from "../../api/queries";
import { useDialog } from "../../components/dialogs";
import { ParentLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { useMe } from "../../shell/me";
import { ParameterFields } from "../recipes/ParameterFields";
import { SecretsInput, VolumesInput } from "../start/pickers";
import { QuotedForm } from "../start/QuotedForm";
import { type Size, SizePicker } from "../start/SizePicker";
import { useQuote } from "../start/Summary";
import { KeyShown } from "./Keys";
import { ScalingFields, USUAL_SCALING } from "./ScalingFields";

const route = getRouteApi("/signed-in/endpoints/new");
const OWN_COMMAND = "";

const BLANK = {
  model: "",
  name: "",
  command: "",
  group: "",
  members: 1,
  volumes: [] as string[],
  secrets: [] as string[],
  parameters: {} as Record<string, string>,
};

interface ModelProps {
  draft: typeof BLANK;
  change: (changed: Partial<typeof BLANK>) => void;
}

export function DeployPage() {
  return (
    <Page title="Deploy a model" parent={<ParentLink to="/endpoints">Endpoints</ParentLink>}>
      <Loaded query={useAll("/recipes")}>
        {(all) => <DeployForm recipes={all.filter(({ kind }) => kind === "endpoint")} />}
      </Loaded>
    </Page>
  );
}

function DeployForm({ recipes }: { recipes: Schemas["Recipe"][] }) {
  const navigate = useNavigate();
  const show = useDialog();
  const asked = route.useSearch().recipe;
  const usual = recipes.find(({ name, reference }) =>
    asked ? reference === asked : name === "vllm",
  );
  const [engine, setEngine] = useState(usual?.reference ?? OWN_COMMAND);
  const [size, setSize] = useState<Size>({ preset: "exclusive" });
  const [draft, change] = useSetState(BLANK);
  const [scaling, changeScaling] = useSetState(USUAL_SCALING);
  const recipe = recipes.find(({ reference }) => reference === engine);
  const { volumes, members, secrets } = draft;
  const terms = { ...size, volumes, members, group: draft.group || undefined };
  const quote = useQuote(terms);
  const deploy = async () => {
    const command = recipe ? undefined : ["sh", "-c", draft.command];
    const body = {
      ...scaling,
      model: draft.model.trim(),
      name: draft.name.trim() || undefined,
      recipe: recipe?.reference,
      parameters: draft.parameters,
      replica: { ...terms, secrets, command },
    };
    const made = await call(api.POST("/endpoints", { body }));
    await navigate({ to: "/endpoints/$endpoint", params: { endpoint: made.id } });
    refreshEverything();
    // After the change of page, which closes dialogs.
    setTimeout(() => show(<KeyShown value={made.key} />));
  };
  return (
    <QuotedForm
      action="Deploy"
      quoted="Each replica"
      quote={quote}
      onChoose={setSize}
      onSubmit={deploy}
    >
      <Section title="What to serve">
        <Surface>
          <Stack>
            <Model draft={draft} change={change} />
            <NativeSelect
              label="Engine"
              description={recipe?.description ?? "Any OpenAI-compatible server."}
              data={[
                ...recipes.map(({ reference, name }) => ({ value: reference, label: name })),
                { value: OWN_COMMAND, label: "A command of your own" },
              ]}
              value={engine}
              onChange={({ target }) => {
                setEngine(target.value);
                change({ parameters: {} });
              }}
            />
            {recipe ? (
              <ParameterFields
                parameters={recipe.parameters.filter(({ name }) => name !== "model")}
                values={draft.parameters}
                onChange={(name, value) =>
                  change({ parameters: { ...draft.parameters, [name]: value } })
                }
              />
            ) : (
              <Textarea
                label="Command"
                placeholder='my-server --model "$ALIQUOT_MODEL" --port $PORT'
                required
                autosize
                spellCheck={false}
                value={draft.command}
                onChange={({ target }) => change({ command: target.value })}
              />
            )}
          </Stack>
        </Surface>
      </Section>
      <Section title="Size of a replica" description="Prices are in credits an hour.">
        <SizePicker value={size} onChange={setSize} group={terms.group} />
      </Section>
      <Section title="Scaling">
        <Surface>
          <ScalingFields value={scaling} onChange={changeScaling} />
        </Surface>
      </Section>
    </QuotedForm>
  );
}

function Model({ draft, change }: ModelProps) {
  const { groups } = useMe();
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <TextInput
        label="Model"
        description="A name on a model hub, or VOLUME/PATH."
        placeholder="Qwen/Qwen3-8B"
        required
        spellCheck={false}
        value={draft.model}
        onChange={({ target }) => change({ model: target.value })}
      />
      <TextInput
        label="Name"
        description="By default, the model's."
        autoComplete="off"
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <VolumesInput
        description="For weights that replicas share."
        value={draft.volumes}
        onChange={(volumes) => change({ volumes })}
      />
      <SecretsInput
        description="As variables, such as HF_TOKEN."
        value={draft.secrets}
        onChange={(secrets) => change({ secrets })}
      />
      <NumberInput
        label="Pipeline stages"
        description="With several, each replica is a gang."
        min={1}
        allowDecimal={false}
        defaultValue={1}
        onChange={(typed) => change({ members: Number(typed) || 1 })}
      />
      {groups.length > 1 && (
        <NativeSelect
          label="Group"
          description="Its members can see and try it."
          data={groups.map(({ group }) => group)}
          value={draft.group || groups[0]?.group}
          onChange={({ target }) => change({ group: target.value })}
        />
      )}
    </SimpleGrid>
  );
}
