import {
  Button,
  Checkbox,
  Group,
  MultiSelect,
  NativeSelect,
  SegmentedControl,
  Textarea,
  TextInput,
} from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import type { Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { FormDialog } from "../components/dialogs";
import { capitalised } from "../format/quantities";
import { useMe } from "../shell/me";
import { formatWhere, parseWhere, type Query, type View, type Widget } from "./charts";
import classes from "./monitoring.module.css";
import { WidgetCard } from "./WidgetCard";

type Metric = Schemas["MetricInfo"];
type Draft = Query & { filter: string };

const KINDS = [
  { value: "lines", label: "Plot" },
  { value: "number", label: "Number" },
  { value: "ranking", label: "Ranking" },
];
const UNITS = ["percent", "bytes", "seconds", "per_second", "celsius", "watts", "count"];
const MAX_QUERIES = 8;

interface WidgetDialogProps {
  widget?: Widget;
  view: View;
  onSave: (widget: Widget) => Promise<unknown>;
}

export function WidgetDialog({ widget, view, onSave }: WidgetDialogProps) {
  const { isPlatformAdmin } = useMe();
  const metrics = useGet("/metrics").data?.items;
  const [look, setLook] = useState<Widget>(widget ?? { title: "" });
  const [drafts, setDrafts] = useState<Draft[]>(
    (widget?.queries?.length ? widget.queries : [{ metric: "group_cards_used" }]).map(
      (query: Query) => ({ ...query, filter: formatWhere(query.where) }),
    ),
  );
  const isPromql = typeof look.promql === "string";
  const first = metrics?.find(({ name }) => name === drafts[0]!.metric);
  const fallback = isPromql ? "PromQL" : (first?.title ?? "Widget");
  const built = useMemo(() => build(look, drafts, fallback), [look, drafts, fallback]);
  const [preview] = useDebouncedValue(built, 400);
  const change = (changed: Partial<Widget>) => setLook({ ...look, ...changed });
  const inUnit = metrics?.filter(({ unit }) => unit === first?.unit) ?? [];
  const another = inUnit.find(({ name }) => !drafts.some(({ metric }) => metric === name));
  const setDraft = (at: number) => (draft: Draft | null) => {
    const all = drafts.flatMap((old, index) => (index !== at ? [old] : draft ? [draft] : []));
    // A plot has one axis, so the first metric decides which others can stay.
    const unitOf = ({ metric }: Draft) => metrics?.find(({ name }) => name === metric)?.unit;
    setDrafts(all.filter((each) => unitOf(each) === unitOf(all[0]!)));
  };
  return (
    <FormDialog
      title={widget ? "Edit widget" : "Add a widget"}
      size="xl"
      action={widget ? "Save" : "Add"}
      onSubmit={() => (built instanceof Error ? Promise.reject(built) : onSave(built))}
    >
      <Group align="flex-end">
        <TextInput
          label="Title"
          placeholder={fallback}
          maxLength={100}
          flex="1 1 200px"
          data-autofocus
          value={look.title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <SegmentedControl
          aria-label="Kind of widget"
          data={KINDS}
          value={look.kind ?? "lines"}
          onChange={(kind) => change({ kind: kind as Widget["kind"] })}
        />
        <Checkbox
          label="Wide"
          mb={8}
          checked={look.wide ?? false}
          onChange={({ target }) => change({ wide: target.checked })}
        />
      </Group>
      {isPromql ? (
        <Group align="flex-start">
          <Textarea
            label="PromQL"
            description="Only platform admins see its answer."
            required
            autosize
            flex="1 1 300px"
            styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
            value={look.promql ?? ""}
            onChange={({ target }) => change({ promql: target.value })}
          />
          <NativeSelect
            label="Unit"
            description="Of the answer"
            data={[{ value: "", label: "None" }, ...UNITS.map(choice)]}
            value={look.unit ?? ""}
            onChange={({ target }) => change({ unit: (target.value || null) as Widget["unit"] })}
          />
        </Group>
      ) : (
        drafts.map((draft, index) => (
          <QueryFields
            key={index}
            draft={draft}
            metrics={index ? inUnit : (metrics ?? [])}
            onChange={setDraft(index)}
            canRemove={drafts.length > 1}
          />
        ))
      )}
      <Group gap="xs">
        {!isPromql && another && drafts.length < MAX_QUERIES && (
          <Button
            variant="default"
            size="xs"
            leftSection={<Plus size={14} />}
            onClick={() => setDrafts([...drafts, { metric: another.name, filter: "" }])}
          >
            Another metric
          </Button>
        )}
        {isPlatformAdmin && (
          <Button
            variant="subtle"
            size="xs"
            onClick={() => change({ promql: isPromql ? null : "" })}
          >
            {isPromql ? "Use Aliquot's metrics" : "Use PromQL"}
          </Button>
        )}
      </Group>
      {!(preview instanceof Error) && <WidgetCard widget={preview} view={view} />}
    </FormDialog>
  );
}

function build(look: Widget, drafts: Draft[], fallback: string): Widget | Error {
  const title = look.title.trim() || fallback;
  if (look.promql?.trim()) return { ...look, title, queries: [] };
  if (typeof look.promql === "string") return new Error("Write a query.");
  try {
    const queries = drafts.map(({ filter, ...query }) => ({ ...query, where: parseWhere(filter) }));
    return { ...look, title, queries, unit: null };
  } catch (error) {
    return error as Error;
  }
}

function choice(value: string) {
  return { value, label: capitalised(value.replaceAll("_", " ")) };
}

interface QueryFieldsProps {
  draft: Draft;
  metrics: Metric[];
  onChange: (draft: Draft | null) => void;
  canRemove: boolean;
}

function QueryFields({ draft, metrics, onChange, canRemove }: QueryFieldsProps) {
  const metric = metrics.find(({ name }) => name === draft.metric);
  const groups = [...new Set(metrics.map(({ kind }) => kind))].map((kind) => ({
    group: `Of each ${kind.replaceAll("_", " ")}`,
    items: metrics
      .filter((each) => each.kind === kind)
      .map(({ name, title }) => ({ value: name, label: `${title} (${name})` })),
  }));
  const pick = (name: string) => {
    const isAlike = metrics.find((each) => each.name === name)?.kind === metric?.kind;
    onChange(isAlike ? { ...draft, metric: name, combine: null } : { metric: name, filter: "" });
  };
  return (
    <div className={classes.query}>
      <NativeSelect
        label="Metric"
        description={metric?.description}
        style={{ gridColumn: "1 / -1" }}
        data={groups}
        value={draft.metric}
        onChange={({ target }) => pick(target.value)}
      />
      <MultiSelect
        label="A line for each"
        placeholder={draft.by?.length ? undefined : "One line for all"}
        data={metric?.labels.map(choice) ?? []}
        value={draft.by ?? []}
        onChange={(by) => onChange({ ...draft, by })}
      />
      <TextInput
        label="Only where"
        placeholder={`${metric?.labels[0] ?? "label"}=name`}
        value={draft.filter}
        onChange={({ target }) => onChange({ ...draft, filter: target.value })}
      />
      <NativeSelect
        label="Combined as"
        data={["sum", "mean", "max", "min"].map(choice)}
        value={draft.combine ?? metric?.combine ?? "sum"}
        onChange={({ target }) => onChange({ ...draft, combine: target.value as Query["combine"] })}
      />
      <Group justify="space-between" style={{ gridColumn: "1 / -1" }}>
        <Checkbox
          label="Peaks rather than means"
          checked={draft.peak ?? false}
          onChange={({ target }) => onChange({ ...draft, peak: target.checked })}
        />
        {canRemove && (
          <Button variant="subtle" size="compact-xs" onClick={() => onChange(null)}>
            Remove this metric
          </Button>
        )}
      </Group>
    </div>
  );
}
