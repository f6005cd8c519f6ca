import { Button, Code, NativeSelect, SimpleGrid, Stack } from "@mantine/core";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import { api, call, type Schemas } from "../../api/client";
import { useAll, useGet } from "../../api/queries";
import { Confirm, useDialog } from "../../components/dialogs";
import { ButtonLink, ParentLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loaded } from "../../components/states";
import { Copyable, Pill } from "../../components/values";
import { formatTime } from "../../format/quantities";
import { PublishDialog } from "./PublishDialog";
import { RecipeForm } from "./RecipeForm";

type Recipe = Schemas["Recipe"];

const route = getRouteApi("/signed-in/recipes/$recipe");

export function RecipePage() {
  const query = useGet("/recipes/{recipe}", { path: route.useParams(), query: route.useSearch() });
  return (
    <Loaded query={query}>
      {(recipe) => (
        <Page
          title={recipe.name}
          parent={<ParentLink to="/recipes">Recipes</ParentLink>}
          badges={<Pill>{recipe.publisher}</Pill>}
          description={recipe.description}
          actions={<Versions recipe={recipe} />}
        >
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing={20} style={{ alignItems: "start" }}>
            <Section title="Start">
              <Surface>
                {recipe.kind === "endpoint" ? (
                  <Stack>
                    <Copyable value={`aliquot serve MODEL --recipe ${recipe.reference}`} />
                    <ButtonLink to="/endpoints/new" search={{ recipe: recipe.reference }} ml="auto">
                      Deploy a model
                    </ButtonLink>
                  </Stack>
                ) : (
                  <RecipeForm key={recipe.reference} recipe={recipe} />
                )}
              </Surface>
            </Section>
            <Section title="What it runs">
              <Surface>
                <Stack gap="xs">
                  <Code block style={{ whiteSpace: "pre-wrap" }}>
                    {recipe.text}
                  </Code>
                  {recipe.published_at &&
                    `Published by ${recipe.published_by}, ${formatTime(recipe.published_at)}.`}
                </Stack>
              </Surface>
            </Section>
          </SimpleGrid>
        </Page>
      )}
    </Loaded>
  );
}

function Versions({ recipe }: { recipe: Recipe }) {
  const [show, navigate] = [useDialog(), useNavigate()];
  const { publisher, version } = recipe;
  const path = { recipe: recipe.name };
  const all = useAll("/recipes/{recipe}/versions", { path, query: { publisher } }).data ?? [];
  const withdraw = async () => {
    await call(
      api.DELETE("/recipes/{recipe}", { params: { path, query: { publisher, version } } }),
    );
    await navigate({ to: "/recipes" });
  };
  const confirm = (
    <Confirm title={`Withdraw ${recipe.reference}?`} action="Withdraw" onSubmit={withdraw}>
      Nobody can start from this version again. What was started from it carries on.
    </Confirm>
  );
  return (
    <>
      {all.length > 1 && (
        <NativeSelect
          aria-label="Version"
          data={all.map((it) => ({ value: String(it.version), label: `Version ${it.version}` }))}
          value={String(version)}
          onChange={({ target }) =>
            navigate({
              to: "/recipes/$recipe",
              params: path,
              search: { publisher, version: Number(target.value) },
            })
          }
        />
      )}
      {recipe.can_edit && (
        <>
          <Button variant="default" onClick={() => show(confirm)}>
            Withdraw
          </Button>
          <Button variant="default" onClick={() => show(<PublishDialog next={recipe} />)}>
            New version
          </Button>
        </>
      )}
    </>
  );
}
