import { Select, Textarea } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTenantPaths } from "../../admin/tenants";
import { api, call, type Schemas } from "../../api/client";
import { FormDialog } from "../../components/dialogs";
import { useMe } from "../../shell/me";

const EXAMPLE = `name: train
description: Trains the model of week 3.
kind: job
command: python train.py --epochs \${{ epochs }}
preset: L
parameters:
  epochs: 10
`;

/** With `next`, for that recipe's next version. */
export function PublishDialog({ next }: { next?: Schemas["Recipe"] }) {
  const navigate = useNavigate();
  const publishers = [...(useMe().isPlatformAdmin ? ["platform"] : []), ...useTenantPaths()];
  const [chosen, choose] = useState(next?.publisher);
  const [text, setText] = useState(next?.text ?? EXAMPLE);
  const publisher = chosen ?? publishers[0] ?? "";
  const publish = async () => {
    const body = { text, publisher, name: next?.name };
    const { name } = await call(api.POST("/recipes", { body }));
    await navigate({ to: "/recipes/$recipe", params: { recipe: name }, search: { publisher } });
  };
  return (
    <FormDialog
      title={next ? `New version of ${next.name}` : "Publish a recipe"}
      action="Publish"
      size="xl"
      onSubmit={publish}
    >
      {!next && (
        <Select
          label="For"
          description="Everyone in it can use the recipe."
          searchable
          allowDeselect={false}
          data={publishers}
          value={publisher}
          onChange={(value) => choose(value ?? undefined)}
        />
      )}
      <Textarea
        label="YAML"
        required
        data-autofocus
        autosize
        minRows={10}
        maxRows={24}
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </FormDialog>
  );
}
