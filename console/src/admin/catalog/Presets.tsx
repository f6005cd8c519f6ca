import { Group, Menu, NativeSelect, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Shapes } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { CpuInput, SizeInput, NAME_FIELD } from "../../components/fields";
import { Section } from "../../components/Page";
import { SliceGlyph } from "../../components/SliceGlyph";
import { Empty } from "../../components/states";
import { formatCpu, formatSize } from "../../format/quantities";
import { useMe } from "../../shell/me";

type Preset = Schemas["Preset"];

const TIERS: Record<string, { share: number; label: string }> = {
  cpu: { share: 0, label: "No card" },
  S: { share: 1 / 16, label: "A sixteenth of a card" },
  M: { share: 1 / 8, label: "An eighth of a card" },
  L: { share: 1 / 4, label: "A quarter of a card" },
  XL: { share: 1 / 2, label: "Half a card" },
  exclusive: { share: 1, label: "A whole card" },
};

/** What a preset gets where it names no CPU or memory. */
const unsized = (tier: string) => (tier === "cpu" ? "By the nodes' size" : "In proportion");

const shareOf = ({ tier }: Preset) => TIERS[tier]?.share ?? 0;
const bySize = (presets: Preset[] | undefined) =>
  presets?.toSorted((a, b) => shareOf(a) - shareOf(b));

const COLUMNS: Column<Preset>[] = [
  {
    header: "Preset",
    cell: (preset) => (
      <Group gap={12} wrap="nowrap">
        <SliceGlyph share={shareOf(preset)} size={24} />
        <div style={{ minWidth: 0 }}>
          <Stacked below={TIERS[preset.tier]?.label ?? preset.tier}>
            <Labelled name={preset.name} isDefault={preset.default} />
          </Stacked>
        </div>
      </Group>
    ),
  },
  {
    header: "CPU",
    from: "sm",
    width: 150,
    cell: ({ cpu_milli, tier }) =>
      cpu_milli ? formatCpu(cpu_milli) : <Text c="dimmed">{unsized(tier)}</Text>,
  },
  {
    header: "Memory",
    from: "sm",
    width: 150,
    cell: ({ memory_mib, tier }) =>
      memory_mib ? formatSize(memory_mib) : <Text c="dimmed">{unsized(tier)}</Text>,
  },
];

export function Presets() {
  const canEdit = useMe().can("manage_catalog");
  const { data, error, refetch } = useAll("/presets");
  const menu = menuColumn<Preset>(
    ({ name }) => name,
    (preset) => <PresetItems preset={preset} />,
  );
  return (
    <Section
      title="Presets"
      description="The sizes of session: a share of a card, with CPU and memory."
      actions={canEdit && <AddButton opens={<PresetDialog />}>New preset</AddButton>}
    >
      <DataTable
        label="Presets"
        rows={{ data: bySize(data), error, refetch }}
        columns={canEdit ? [...COLUMNS, menu] : COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Shapes} title="No presets">
            Users then have to give every size themselves.
          </Empty>
        }
      />
    </Section>
  );
}

function PresetItems({ preset }: { preset: Preset }) {
  const params = { path: { preset: preset.id } };
  const makeDefault = useAction(
    () => call(api.PATCH("/presets/{preset}", { params, body: { default: true } })),
    `${preset.name} is now the default.`,
  );
  const confirm = (
    <Confirm
      title={`Delete ${preset.name}?`}
      action="Delete preset"
      onSubmit={() => api.DELETE("/presets/{preset}", { params })}
    >
      Sessions that have it keep their size. Scripts that name it will be refused.
    </Confirm>
  );
  return (
    <>
      <DialogItem opens={<PresetDialog preset={preset} />}>Edit</DialogItem>
      {!preset.default && (
        <Menu.Item onClick={() => makeDefault.mutate()}>Make the default</Menu.Item>
      )}
      {!preset.default && (
        <DialogItem danger opens={confirm}>
          Delete
        </DialogItem>
      )}
    </>
  );
}

function PresetDialog({ preset }: { preset?: Preset }) {
  const tier = (preset?.tier ?? "L") as Schemas["PresetCreate"]["tier"];
  const form = useForm({
    initialValues: {
      name: "",
      tier,
      cpu_milli: preset?.cpu_milli ?? null,
      memory_mib: preset?.memory_mib ?? null,
    },
  });
  const { cpu_milli, memory_mib } = form.values;
  const save = () =>
    preset
      ? call(
          api.PATCH("/presets/{preset}", {
            params: { path: { preset: preset.id } },
            body: { cpu_milli, memory_mib },
          }),
        )
      : call(api.POST("/presets", { body: form.values }));
  const host = { placeholder: unsized(form.values.tier) };
  return (
    <FormDialog
      title={preset ? `Edit ${preset.name}` : "New preset"}
      action={preset ? "Save" : "Create preset"}
      onSubmit={save}
    >
      {!preset && (
        <>
          <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />
          <NativeSelect
            label="Share"
            data={Object.entries(TIERS).map(([value, { label }]) => ({ value, label }))}
            {...form.getInputProps("tier")}
          />
        </>
      )}
      <SimpleGrid cols={2}>
        <CpuInput
          label="CPU"
          {...host}
          data-autofocus={preset && true}
          {...form.getInputProps("cpu_milli")}
          value={cpu_milli}
        />
        <SizeInput
          label="Memory"
          {...host}
          {...form.getInputProps("memory_mib")}
          value={memory_mib}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
