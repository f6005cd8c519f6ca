import { NativeSelect, TextInput } from "@mantine/core";
import { useDebouncedValue, useSetState } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Form } from "../../components/dialogs";
import { Summary } from "../start/Summary";
import { ParameterFields } from "./ParameterFields";

async function fill(use: Schemas["RecipeUse"]) {
  const { session } = await call(api.POST("/recipes/fill", { body: use }));
  return session as Schemas["SessionCreate"];
}

/** A recipe's parameters, what they would get and cost, and the button that starts it. */
export function RecipeForm({ recipe }: { recipe: Schemas["Recipe"] }) {
  const navigate = useNavigate();
  const presets = useAll("/presets").data ?? [];
  const [size, setSize] = useState<Schemas["SessionResume"]>({});
  const [name, setName] = useState("");
  const [parameters, setParameter] = useSetState<Record<string, string>>({});
  const use = { recipe: recipe.reference, parameters, overrides: size };
  const isComplete = recipe.parameters.every((it) => it.default !== null || parameters[it.name]);
  const [settled] = useDebouncedValue(isComplete ? JSON.stringify(use) : "", 300);
  const quote = useQuery({
    queryKey: ["/sessions/quote", settled],
    queryFn: async () =>
      call(api.POST("/sessions/quote", { body: await fill(JSON.parse(settled)) })),
    enabled: settled !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const start = async () => {
    const body = { ...(await fill(use)), name: name.trim() || undefined };
    const { id } = await call(api.POST("/sessions", { body }));
    const tab = body.apps ? "connect" : undefined;
    await navigate({ to: "/sessions/$session", params: { session: id }, search: { tab } });
  };
  return (
    <Form action={recipe.kind === "job" ? "Run job" : "Start session"} onSubmit={start}>
      <ParameterFields
        parameters={recipe.parameters}
        values={parameters}
        onChange={(name, value) => setParameter({ [name]: value })}
      />
      <NativeSelect
        label="Size"
        data={[{ value: "", label: "As the recipe says" }, ...presets.map((it) => it.name)]}
        value={size.preset ?? ""}
        onChange={({ target }) => setSize({ preset: target.value || undefined })}
      />
      <TextInput
        label="Name"
        placeholder="Optional"
        autoComplete="off"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {isComplete && <Summary quote={quote} onChoose={setSize} />}
    </Form>
  );
}
