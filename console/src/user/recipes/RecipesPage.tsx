import { Button } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import type { Schemas } from "../../api/client";
import { usePages } from "../../api/queries";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { useDialog } from "../../components/dialogs";
import { RowLink } from "../../components/links";
import { Page } from "../../components/Page";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { PublishDialog } from "./PublishDialog";

type Recipe = Schemas["Recipe"];

function addressOf({ name, publisher }: Recipe) {
  return { to: "/recipes/$recipe", params: { recipe: name }, search: { publisher } } as const;
}

const COLUMNS: Column<Recipe>[] = [
  {
    header: "Recipe",
    cell: (recipe) => (
      <Stacked below={recipe.description}>
        <RowLink {...addressOf(recipe)}>{recipe.name}</RowLink>
      </Stacked>
    ),
  },
  { header: "Kind", from: "md", width: 120, cell: ({ kind }) => capitalised(kind ?? "any") },
  { header: "Publisher", from: "sm", width: 200, cell: ({ publisher }) => publisher },
  { header: "Version", width: 90, align: "right", cell: ({ version }) => version },
];

export function RecipesPage() {
  const [show, navigate] = [useDialog(), useNavigate()];
  const publish = useMe().isAdmin && (
    <Button leftSection={<Plus size={16} />} onClick={() => show(<PublishDialog />)}>
      Publish a recipe
    </Button>
  );
  return (
    <Page title="Recipes" description="Sessions that are ready to start." actions={publish}>
      <DataTable
        label="Recipes"
        rows={usePages("/recipes")}
        columns={COLUMNS}
        rowKey={({ reference }) => reference}
        rowHeight={60}
        empty={null}
        onOpen={(recipe) => navigate(addressOf(recipe))}
      />
    </Page>
  );
}
