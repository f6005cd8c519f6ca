import {
  Button,
  Checkbox,
  FileInput,
  Group,
  MultiSelect,
  NativeSelect,
  SimpleGrid,
  Stack,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { getRouteApi } from "@tanstack/react-router";
import { FileSpreadsheet } from "lucide-react";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAction } from "../../api/queries";
import { DayInput, LOCAL_ZONE } from "../../components/calendar";
import { CreditsInput } from "../../components/fields";
import { ButtonLink, TextLink } from "../../components/links";
import { Page, Section, Surface } from "../../components/Page";
import { Loading, Notice } from "../../components/states";
import { isCredits } from "../../format/credits";
import { plural } from "../../format/quantities";
import { saveAs } from "../../gateway/saving";
import { useMe } from "../../shell/me";
import { organizationOf, useTenantPaths } from "../tenants";
import { RosterPreview } from "./RosterPreview";

type Request = Schemas["RosterImport"];

const route = getRouteApi("/signed-in/admin/people/import");

const COLUMNS = ["name", "group", "role", "credits", "expires"];
const MAX_BYTES = 8 * 2 ** 20;

async function base64Of(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is larger than the limit of 8 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function ImportPage() {
  const me = useMe();
  const { target } = route.useSearch();
  const groups = useTenantPaths("group");
  // The serial tells a corrected file from the one of the same name before it.
  const [chosen, setChosen] = useState<{ file: File; serial: number } | null>(null);
  const form = useForm({
    initialValues: {
      group: "",
      credits: "",
      lastDay: "",
      ignore: [] as Request["ignore"],
      createGroups: false,
      removeMissing: false,
    },
  });
  const [values] = useDebouncedValue(form.values, 300);
  const near = groups.find((path) => path === target || organizationOf(path) === target);
  const group = form.values.group || near || groups[0] || "";
  const options = {
    group,
    credits: isCredits(values.credits) ? values.credits : null,
    last_day: values.lastDay || null,
    time_zone: LOCAL_ZONE,
    ignore: values.ignore,
    create_groups: values.createGroups,
    remove_missing: values.removeMissing,
  };
  const send = async (dry_run: boolean) => {
    const file = { file_name: chosen!.file.name, content: await base64Of(chosen!.file) };
    return call(api.POST("/rosters/import", { body: { ...options, ...file, dry_run } }));
  };
  const apply = useAction(() => send(false));
  const preview = useQuery({
    queryKey: ["roster preview", chosen?.serial, options],
    queryFn: () => send(true),
    enabled: !!chosen && !!group && !apply.data,
    gcTime: 0,
    retry: false,
  });
  const roster = preview.data;
  const changes = roster?.rows.some(({ action }) => action !== "keep" && action !== "skip");
  const parent = (
    <TextLink to="/admin/people" search={{ target }}>
      People
    </TextLink>
  );
  if (apply.data) {
    return (
      <Page title="Import a roster" parent={parent}>
        <Imported roster={apply.data} group={group} />
      </Page>
    );
  }
  return (
    <Page
      title="Import a roster"
      parent={parent}
      description="A CSV, TSV or Excel file with a column of e-mail addresses, and perhaps name, group, role, credits and expires. Importing it again changes nothing."
    >
      <Surface>
        <Stack>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <FileInput
              label="File"
              placeholder="Choose a file"
              accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
              leftSection={<FileSpreadsheet size={16} />}
              value={chosen?.file ?? null}
              onChange={(file) => setChosen(file && { file, serial: Date.now() })}
              fileInputProps={{ onClick: ({ currentTarget }) => (currentTarget.value = "") }}
            />
            <NativeSelect
              label="Group, for rows that name none"
              data={groups}
              {...form.getInputProps("group")}
              value={group}
            />
            <CreditsInput
              label="Credits, for rows that give none"
              placeholder="0"
              {...form.getInputProps("credits")}
              value={form.values.credits}
            />
            <DayInput
              label="Last day of membership, for rows that give none"
              {...form.getInputProps("lastDay")}
              value={form.values.lastDay}
            />
            <MultiSelect
              label="Columns to ignore"
              placeholder="Those that mean something else"
              data={COLUMNS}
              {...form.getInputProps("ignore")}
            />
            <Stack gap="xs" justify="flex-end">
              {me.can("manage_organization") && (
                <Checkbox
                  label="Create the groups that do not exist"
                  {...form.getInputProps("createGroups", { type: "checkbox" })}
                />
              )}
              <Checkbox
                label="Remove the members whom the file does not list"
                {...form.getInputProps("removeMissing", { type: "checkbox" })}
              />
            </Stack>
          </SimpleGrid>
        </Stack>
      </Surface>
      {preview.isLoading && <Loading />}
      {preview.error && <Notice tone="bad">{preview.error.message}</Notice>}
      {roster && (
        <Section
          title="Preview"
          description={
            roster.problems.length
              ? `${plural(roster.problems.length, "problem")}. Correct the file and choose it again: nothing is imported until every row is good.`
              : `${roster.summary}.`
          }
          actions={
            <Button
              disabled={!changes || roster.problems.length > 0 || values !== form.values}
              loading={apply.isPending}
              onClick={() => apply.mutate()}
            >
              Import
            </Button>
          }
        >
          <RosterPreview roster={roster} />
        </Section>
      )}
    </Page>
  );
}

function Imported({ roster, group }: { roster: Schemas["Roster"]; group: string }) {
  const links = roster.links_csv;
  return (
    <>
      <Notice tone="good">
        Imported: {roster.summary}.{" "}
        {roster.mailed > 0 && `${plural(roster.mailed, "invitation")} will be mailed.`}
      </Notice>
      {links && (
        <Notice
          tone="warn"
          action={
            <Button onClick={() => saveAs("sign-in-links.csv", [links])}>Download links</Button>
          }
        >
          No mail is set up, so pass on the sign-in links yourself. Each works once, within seven
          days. They are gone when you leave this page.
        </Notice>
      )}
      <Group>
        <ButtonLink variant="default" to="/admin/people" search={{ target: group }}>
          Go to {group}
        </ButtonLink>
      </Group>
    </>
  );
}
