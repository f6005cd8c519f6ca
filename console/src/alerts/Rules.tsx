import {
  Group,
  Menu,
  MultiSelect,
  NativeSelect,
  NumberInput,
  Select,
  TagsInput,
  TextInput,
} from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useAction, useAll } from "../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../components/controls";
import { type Column, DataTable, Stacked } from "../components/DataTable";
import { Confirm, FormDialog } from "../components/dialogs";
import { DurationInput, NAME_FIELD } from "../components/fields";
import { Section } from "../components/Page";
import { Pill, type Tone } from "../components/values";
import { capitalised, formatDuration } from "../format/quantities";
import { useMe } from "../shell/me";
import { parsed, written } from "./matchers";

type Rule = Schemas["AlertRule"];
type Severity = NonNullable<Schemas["AlertRuleUpdate"]["severity"]>;
type Comparison = NonNullable<Schemas["AlertRuleUpdate"]["comparison"]>;

const TONES: Record<Severity, Tone> = { info: "accent", warning: "warn", critical: "bad" };

const naming = (rule: Rule) => ({ params: { path: { rule: rule.id } } });

export function SeverityPill({ severity }: { severity: string }) {
  return <Pill tone={TONES[severity as Severity]}>{capitalised(severity)}</Pill>;
}

const COLUMNS: Column<Rule>[] = [
  {
    header: "Name",
    cell: ({ name, enabled }) => <Labelled name={name}>{!enabled && <Pill>Off</Pill>}</Labelled>,
  },
  {
    header: "Fires when",
    from: "sm",
    cell: ({ metric, comparison, threshold, for_seconds, matchers }) => (
      <Stacked below={written(matchers).join(" ")}>
        {metric} is {comparison} {threshold}
        {for_seconds > 0 && ` for ${formatDuration(for_seconds)}`}
      </Stacked>
    ),
  },
  { header: "Severity", width: 100, cell: (rule) => <SeverityPill {...rule} /> },
  menuColumn(
    ({ name }) => name,
    (rule) => <Actions rule={rule} />,
  ),
];

export function Rules() {
  return (
    <Section
      title="Rules"
      actions={
        <AddButton needs="manage_fleet" opens={<RuleDialog />}>
          New rule
        </AddButton>
      }
    >
      <DataTable
        label="Rules"
        rows={useAll("/alert-rules")}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={null}
      />
    </Section>
  );
}

function Actions({ rule }: { rule: Rule }) {
  const { can } = useMe();
  const toggle = useAction(() =>
    call(api.PATCH("/alert-rules/{rule}", { ...naming(rule), body: { enabled: !rule.enabled } })),
  );
  const verb = rule.built_in ? "Reset" : "Delete";
  const removal = (
    <Confirm
      title={`${verb} ${rule.name}?`}
      action={`${verb} rule`}
      onSubmit={() => call(api.DELETE("/alert-rules/{rule}", naming(rule)))}
    >
      {rule.built_in ? "It goes back to how it came." : "Its alerts end, and nobody is told."}
    </Confirm>
  );
  return (
    <>
      <DialogItem needs="manage_fleet" opens={<RuleDialog rule={rule} />}>
        Edit
      </DialogItem>
      <Menu.Item disabled={!can("manage_fleet")} onClick={() => toggle.mutate()}>
        Turn {rule.enabled ? "off" : "on"}
      </Menu.Item>
      <DialogItem needs="manage_fleet" danger opens={removal}>
        {verb}
      </DialogItem>
    </>
  );
}

function RuleDialog({ rule }: { rule?: Rule }) {
  const metrics = useAll("/metrics").data ?? [];
  const [name, setName] = useState("");
  const [metric, setMetric] = useState(rule?.metric ?? null);
  const [comparison, setComparison] = useState((rule?.comparison ?? "above") as Comparison);
  const [threshold, setThreshold] = useState<string | number>(rule?.threshold ?? "");
  const [seconds, setSeconds] = useState<number | null>(rule?.for_seconds ?? 300);
  const [severity, setSeverity] = useState((rule?.severity ?? "warning") as Severity);
  const [pairs, setPairs] = useState(written(rule?.matchers ?? {}));
  const [group_by, setGroupBy] = useState(rule?.group_by ?? []);
  const chosen = metrics.find((one) => one.name === metric);
  const save = async () => {
    const when = { comparison, threshold: Number(threshold), for_seconds: seconds ?? 0 };
    const body = { ...when, severity, matchers: parsed(pairs), group_by };
    await call(
      rule
        ? api.PATCH("/alert-rules/{rule}", { ...naming(rule), body })
        : api.POST("/alert-rules", { body: { ...body, name, metric: metric ?? "" } }),
    );
  };
  return (
    <FormDialog title={rule ? `Edit ${rule.name}` : "New rule"} action="Save" onSubmit={save}>
      {!rule && (
        <TextInput
          {...NAME_FIELD}
          data-autofocus
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      <Select
        label="Metric"
        description={chosen?.description}
        required
        searchable
        disabled={!!rule}
        data={metrics.map((one) => one.name)}
        value={metric}
        onChange={(value) => {
          setMetric(value);
          setGroupBy([]);
        }}
      />
      <Group grow>
        <NativeSelect
          label="Is"
          data={["above", "below"]}
          value={comparison}
          onChange={({ target }) => setComparison(target.value as Comparison)}
        />
        <NumberInput
          label={chosen ? `Threshold (${chosen.unit.replaceAll("_", " ")})` : "Threshold"}
          required
          value={threshold}
          onChange={setThreshold}
        />
      </Group>
      <Group grow>
        <DurationInput label="For" value={seconds} onChange={setSeconds} />
        <NativeSelect
          label="Severity"
          data={Object.keys(TONES)}
          value={severity}
          onChange={({ target }) => setSeverity(target.value as Severity)}
        />
      </Group>
      <TagsInput
        label="Only where"
        placeholder={`${chosen?.labels[0] ?? "node"}=…`}
        value={pairs}
        onChange={setPairs}
      />
      <MultiSelect
        label="One message for each"
        placeholder={group_by.length ? undefined : "One for all"}
        data={chosen?.labels ?? group_by}
        value={group_by}
        onChange={setGroupBy}
      />
    </FormDialog>
  );
}
