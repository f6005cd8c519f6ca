import { Checkbox, NumberInput, SimpleGrid, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Tag } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, Labelled } from "../../components/controls";
import { type Column, DataTable, RowButton, Stacked } from "../../components/DataTable";
import { FormDialog, useDialog } from "../../components/dialogs";
import { CpuInput, CreditsInput, SizeInput, changesOf, NAME_FIELD } from "../../components/fields";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Credits, Pill, Simulated } from "../../components/values";
import { isZero } from "../../format/credits";
import { formatPercent, formatSize, plural } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { describeHost } from "../../user/sessions/describe";
import { MIN_CUDA } from "./fields";
import { RatesDialog } from "./RatesDialog";

type Offering = Schemas["Offering"];

const RATE = {
  label: "Rate",
  description: "For a whole card, each hour. A slice pays its share, and 0 is free.",
  required: true,
};

const COLUMNS: Column<Offering>[] = [
  {
    header: "Offering",
    cell: ({ name, model, vram_mib, simulated, enabled }) => (
      <Stacked below={`${model} · ${formatSize(vram_mib)}`}>
        <Labelled name={name}>
          {simulated && <Simulated />}
          {!enabled && <Pill tone="warn">Off</Pill>}
        </Labelled>
      </Stacked>
    ),
  },
  {
    header: "With each card",
    from: "md",
    width: 240,
    cell: (offering) =>
      describeHost({
        cpu_milli: offering.cpu_milli_per_card,
        memory_mib: offering.memory_mib_per_card,
      }),
  },
  {
    header: "CUDA",
    from: "sm",
    width: 120,
    cell: ({ min_cuda }) => (min_cuda ? `${min_cuda} or later` : "Any"),
  },
  {
    header: "Spot pays",
    from: "sm",
    width: 96,
    align: "right",
    cell: ({ spot_factor }) => formatPercent(spot_factor * 100),
  },
  {
    header: "Rate",
    width: 96,
    align: "right",
    cell: ({ rate }) =>
      isZero(rate) ? (
        "Free"
      ) : (
        <>
          <Credits amount={rate} />
          /h
        </>
      ),
  },
];

export function Offerings() {
  const canEdit = useMe().can("manage_catalog");
  const show = useDialog();
  const edit: Column<Offering> = {
    header: "Actions",
    hideHeader: true,
    width: 72,
    cell: (offering) => (
      <RowButton
        aria-label={`Edit: ${offering.name}`}
        onClick={() => show(<EditOffering offering={offering} />)}
      >
        Edit
      </RowButton>
    ),
  };
  const rates: Column<Offering> = {
    header: "By region",
    from: "sm",
    width: 130,
    cell: (offering) => {
      const regions = Object.keys(offering.region_rates).length;
      return (
        <RowButton onClick={() => show(<RatesDialog offering={offering} />)}>
          {regions ? plural(regions, "region") : "All alike"}
        </RowButton>
      );
    },
  };
  return (
    <Section
      title="Offerings"
      description="Each card model and its price."
      actions={canEdit && <AddButton opens={<NewOffering />}>New offering</AddButton>}
    >
      <DataTable
        label="Offerings"
        rows={useAll("/offerings")}
        columns={canEdit ? [...COLUMNS, rates, edit] : [...COLUMNS, rates]}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Tag} title="No offerings">
            One appears for each card model as soon as a cluster reports it.
          </Empty>
        }
      />
    </Section>
  );
}

function NewOffering() {
  const form = useForm({
    initialValues: { name: "", model: "", vram_mib: null as number | null, rate: "", min_cuda: "" },
  });
  const { vram_mib, rate, min_cuda } = form.values;
  const create = () =>
    call(
      api.POST("/offerings", {
        body: { ...form.values, vram_mib: vram_mib ?? 0, min_cuda: min_cuda || null },
      }),
    );
  return (
    <FormDialog title="New offering" action="Create offering" onSubmit={create}>
      <TextInput
        {...NAME_FIELD}
        description="Prices a card model before its cards arrive."
        placeholder="H100"
        data-autofocus
        {...form.getInputProps("name")}
      />
      <TextInput
        label="Model"
        description="Exactly as its driver names it."
        placeholder="NVIDIA H100 80GB HBM3"
        required
        {...form.getInputProps("model")}
      />
      <SizeInput label="VRAM" required {...form.getInputProps("vram_mib")} value={vram_mib} />
      <CreditsInput {...RATE} {...form.getInputProps("rate")} value={rate} />
      <TextInput {...MIN_CUDA} {...form.getInputProps("min_cuda")} />
    </FormDialog>
  );
}

function EditOffering({ offering }: { offering: Offering }) {
  const { name, rate, cpu_milli_per_card, memory_mib_per_card, enabled } = offering;
  const before = {
    name,
    rate,
    cpu_milli_per_card,
    memory_mib_per_card,
    enabled,
    spot_factor: offering.spot_factor,
    min_cuda: offering.min_cuda ?? "",
  };
  const form = useForm({ initialValues: before });
  const { values } = form;
  const save = () => {
    const body = changesOf(
      { ...before, min_cuda: offering.min_cuda },
      { ...values, min_cuda: values.min_cuda || null },
    );
    return call(
      api.PATCH("/offerings/{offering}", { params: { path: { offering: offering.id } }, body }),
    );
  };
  return (
    <FormDialog title={`Edit ${name}`} action="Save" disabled={!form.isDirty()} onSubmit={save}>
      <CreditsInput
        {...RATE}
        description={`${RATE.description} What runs now keeps its price.`}
        data-autofocus
        {...form.getInputProps("rate")}
        value={values.rate}
      />
      <NumberInput
        label="Spot factor"
        description="The part of the rate that spot sessions pay, from 0 to 1."
        required
        min={0}
        max={1}
        step={0.05}
        {...form.getInputProps("spot_factor")}
      />
      <TextInput {...NAME_FIELD} {...form.getInputProps("name")} />
      <SimpleGrid cols={2}>
        <CpuInput
          label="CPU with a card"
          required
          {...form.getInputProps("cpu_milli_per_card")}
          value={values.cpu_milli_per_card}
        />
        <SizeInput
          label="Memory with a card"
          required
          {...form.getInputProps("memory_mib_per_card")}
          value={values.memory_mib_per_card}
        />
      </SimpleGrid>
      <TextInput {...MIN_CUDA} {...form.getInputProps("min_cuda")} />
      <Checkbox
        label="On offer"
        description="If not, no new session starts on these cards."
        {...form.getInputProps("enabled", { type: "checkbox" })}
      />
    </FormDialog>
  );
}
