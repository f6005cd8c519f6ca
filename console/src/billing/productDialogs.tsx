import { ActionIcon, Checkbox, Group, NativeSelect, SimpleGrid, Text } from "@mantine/core";
import { TextInput } from "@mantine/core";
import { X } from "lucide-react";
import { useState } from "react";
import { ValueInput } from "../admin/policies/LimitDialog";
import { TOTALS } from "../admin/policies/settings";
import { GLOBAL } from "../admin/tenants";
import { api, call, type Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { FormDialog } from "../components/dialogs";
import { CreditsInput, NAME_FIELD } from "../components/fields";
import { limitLabel } from "../format/limits";
import { MoneyInput, OfferingsInput } from "./parts";

type Product = Omit<Schemas["Pack"], "id">;
/** A limit that is null has been added, and has no value yet. */
type Limits = Record<string, Schemas["Setting"]["value"] | null>;

function useProduct(old: Product | undefined) {
  const [product, setProduct] = useState<Product>({
    name: old?.name ?? "",
    price: old?.price ?? "",
    currency: old?.currency ?? "",
    credits: old?.credits ?? "",
    on_sale: old?.on_sale ?? true,
  });
  const change = (part: Partial<Product>) => setProduct({ ...product, ...part });
  const { currency, ...changeable } = product;
  const fields = (
    <>
      <TextInput
        {...NAME_FIELD}
        data-autofocus
        value={product.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <SimpleGrid cols={2}>
        <MoneyInput
          label="Price"
          required
          currency={currency}
          value={product.price}
          onChange={({ target }) => change({ price: target.value })}
        />
        <TextInput
          label="Currency"
          placeholder="EUR"
          required
          maxLength={3}
          disabled={Boolean(old)}
          value={currency}
          onChange={({ target }) => change({ currency: target.value })}
        />
      </SimpleGrid>
      <CreditsInput
        label="Credits"
        required
        value={product.credits}
        onChange={(credits) => change({ credits })}
      />
      <Checkbox
        label="On sale"
        description="If not, only a platform admin can choose it for an organization."
        checked={product.on_sale}
        onChange={({ target }) => change({ on_sale: target.checked })}
      />
    </>
  );
  return { currency, changeable, fields };
}

export function PackDialog({ pack }: { pack?: Schemas["Pack"] }) {
  const { currency, changeable: body, fields } = useProduct(pack);
  const save = () =>
    pack
      ? call(api.PATCH("/packs/{pack}", { params: { path: { pack: pack.id } }, body }))
      : call(api.POST("/packs", { body: { ...body, currency } }));
  return (
    <FormDialog title={pack ? `Edit ${pack.name}` : "New pack"} action="Save" onSubmit={save}>
      {fields}
    </FormDialog>
  );
}

export function PlanDialog({ plan }: { plan?: Schemas["Plan"] }) {
  const { currency, changeable, fields } = useProduct(plan);
  const [description, setDescription] = useState(plan?.description ?? "");
  const [offerings, setOfferings] = useState(plan?.offerings ?? null);
  const [limits, setLimits] = useState<Limits>(plan?.policy ?? {});
  const unset = Object.fromEntries(Object.keys(plan?.policy ?? {}).map((field) => [field, null]));
  const body = { ...changeable, description, offerings, policy: { ...unset, ...limits } };
  const save = () =>
    plan
      ? call(api.PATCH("/plans/{plan}", { params: { path: { plan: plan.id } }, body }))
      : call(api.POST("/plans", { body: { ...body, currency } }));
  return (
    <FormDialog title={plan ? `Edit ${plan.name}` : "New plan"} action="Save" onSubmit={save}>
      {plan && <Text c="dimmed">Subscribers get a new price or credits from next month.</Text>}
      {fields}
      <TextInput
        label="Description"
        value={description}
        onChange={({ target }) => setDescription(target.value)}
      />
      <OfferingsInput label="Subscribers can use" value={offerings} onChange={setOfferings} />
      <LimitsInput value={limits} onChange={setLimits} />
    </FormDialog>
  );
}

function LimitsInput({ value, onChange }: { value: Limits; onChange: (to: Limits) => void }) {
  const usual = useGet("/policy/effective", { query: { target: GLOBAL } }).data?.settings ?? [];
  const addable = [...usual.map(({ field }) => field), ...TOTALS].filter(
    (field) => field !== "node_pools" && !(field in value),
  );
  const set = (field: string, to: Limits[string]) => onChange({ ...value, [field]: to });
  const add = (field: string) => {
    const start = usual.find((one) => one.field === field)?.value ?? "unlimited";
    set(field, start === "unlimited" ? null : start);
  };
  const remove = (field: string) =>
    onChange(Object.fromEntries(Object.entries(value).filter(([other]) => other !== field)));
  return (
    <>
      {Object.entries(value).map(([field, limit]) => (
        <Group key={field} gap="xs" wrap="nowrap" role="group" aria-label={limitLabel(field)}>
          <Text flex={1}>{limitLabel(field)}</Text>
          <div style={{ flex: 1 }}>
            {limit === "unlimited" ? (
              "Unlimited"
            ) : typeof limit === "boolean" ? (
              <Checkbox
                aria-label="Value"
                checked={limit}
                onChange={({ target }) => set(field, target.checked)}
              />
            ) : (
              <ValueInput
                target={GLOBAL}
                field={field}
                value={limit}
                onChange={(to) => set(field, to)}
              />
            )}
          </div>
          <ActionIcon aria-label={`Remove: ${limitLabel(field)}`} onClick={() => remove(field)}>
            <X size={15} />
          </ActionIcon>
        </Group>
      ))}
      <NativeSelect
        aria-label="Add a limit"
        value=""
        data={[
          { value: "", label: "Add a limit" },
          ...addable.map((field) => ({ value: field, label: limitLabel(field) })),
        ]}
        onChange={({ target }) => add(target.value)}
      />
    </>
  );
}
