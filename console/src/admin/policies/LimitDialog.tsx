import { MultiSelect, NumberInput, Radio, Stack, TagsInput, Text } from "@mantine/core";
import { useState } from "react";
import { api, call } from "../../api/client";
import { useAll, useGet } from "../../api/queries";
import { Dialog, Form, useCloseDialog } from "../../components/dialogs";
import { CpuInput, DurationInput, ScaledInput, SizeInput } from "../../components/fields";
import { Loaded, Notice } from "../../components/states";
import { formatLimit, limitLabel } from "../../format/limits";
import { useMe } from "../../shell/me";
import { levelOf, organizationOf } from "../tenants";
import { adminOf, canUnset, isTotal, parentOf, type Setting, titleOf } from "./settings";

type Value = Setting["value"];

const HINTS: Record<string, string> = {
  max_runtime_seconds: "A run is ended once it has lasted this long.",
  idle_timeout_seconds: "An interactive session is warned, then paused. Jobs never are.",
  max_extensions: "How often in one run its owner may put off an idle pause from afar.",
  cpu_counts_as_activity: "If not, only card work and typing keep a session from being paused.",
  max_priority: "Higher priorities are served first. Sessions ask for 0 unless told otherwise.",
  node_pools: "Naming a pool keeps everyone else off its nodes.",
  allowed_images: "The images that users may name.",
  public_apps: "Whether a session's apps may be opened to anyone who has their address.",
};

interface LimitDialogProps {
  target: string;
  group: string | null;
  /** As it is in effect. */
  setting: Setting;
}

export function LimitDialog({ target, group, setting }: LimitDialogProps) {
  const { field } = setting;
  const parent = isTotal(field) ? undefined : parentOf(target, group);
  const own = useGet("/policy", { query: { target } });
  const above = useGet("/policy/effective", { query: { target: parent } }, { enabled: !!parent });
  const inherited = parent ? above.data?.settings.find((one) => one.field === field) : undefined;
  return (
    <Dialog title={`${limitLabel(field)}: ${titleOf(target)}`}>
      <Loaded query={own}>
        {({ settings }) => (
          <LimitForm
            target={target}
            setting={setting}
            own={settings.filter((one) => one.field === field)}
            inherited={inherited}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

interface LimitFormProps {
  target: string;
  setting: Setting;
  /** What admins have set on the target itself. */
  own: Setting[];
  inherited?: Setting;
}

function LimitForm({ target, setting, own, inherited }: LimitFormProps) {
  const me = useMe();
  const close = useCloseDialog();
  const { field } = setting;
  const mine = own.find((one) => canUnset(me, one));
  const ceiling = own.find((one) => !canUnset(me, one));
  const start = mine?.value ?? setting.value;
  const isSwitch = typeof start === "boolean";
  const [choice, setChoice] = useState(
    isSwitch ? String(start) : mine?.value === "unlimited" ? "unlimited" : "value",
  );
  const [value, setValue] = useState<Value | null>(start === "unlimited" ? null : start);

  const chosen = {
    inherit: null,
    unlimited: "unlimited",
    true: true,
    false: false,
    value: value ?? [],
  }[choice];
  const save = async () => {
    if (chosen === null && !mine) return;
    await call(api.PATCH("/policy", { params: { query: { target } }, body: { [field]: chosen } }));
  };
  const fallback = ceiling ?? inherited;
  return (
    <Form action="Save" onSubmit={save} onDone={close} onCancel={close}>
      {HINTS[field] && <Text c="dimmed">{HINTS[field]}</Text>}
      <Radio.Group aria-label={limitLabel(field)} value={choice} onChange={setChoice}>
        <Stack gap="sm">
          <Radio
            value="inherit"
            label={
              isTotal(field) && !ceiling
                ? "No cap"
                : fallback
                  ? `Inherit: ${formatLimit(field, fallback.value)}`
                  : "Use the default"
            }
            description={
              ceiling
                ? `${adminOf(ceiling.set_by ?? "")} set it here.`
                : inherited &&
                  (inherited.source === "default"
                    ? "The default."
                    : `Set for ${titleOf(inherited.source)}.`)
            }
          />
          {isSwitch ? (
            <>
              <Radio value="true" label="Yes" />
              <Radio value="false" label="No" />
            </>
          ) : (
            <>
              {field !== "node_pools" && !isTotal(field) && (
                <Radio value="unlimited" label={formatLimit(field, "unlimited")} />
              )}
              <Radio value="value" label="Set to" />
            </>
          )}
        </Stack>
      </Radio.Group>
      {choice === "value" && (
        <ValueInput target={target} field={field} value={value} onChange={setValue} />
      )}
      {!me.isPlatformAdmin && !isTotal(field) && (
        <Notice>
          It counts only up to what your own {me.isOrganizationAdmin ? "organization" : "group"} has
          been given.
        </Notice>
      )}
    </Form>
  );
}

interface ValueInputProps {
  target: string;
  field: string;
  value: Value | null;
  onChange: (value: Value | null) => void;
}

export function ValueInput({ target, field, value, onChange }: ValueInputProps) {
  const list = Array.isArray(value) ? value : [];
  const amount = {
    "aria-label": "Value",
    required: true,
    "data-autofocus": true,
    value: typeof value === "number" ? value : null,
    onChange,
  };
  if (field === "node_pools")
    return <PoolsInput target={target} value={list} onChange={onChange} />;
  if (field === "allowed_images") {
    return (
      <TagsInput
        aria-label="Value"
        description="Press Enter after each. * matches anything, and the word catalog the catalog's images."
        placeholder="ghcr.io/lab/*"
        value={list}
        onChange={onChange}
      />
    );
  }
  if (field.endsWith("_mib")) return <SizeInput {...amount} />;
  if (field.endsWith("_milli")) return <CpuInput {...amount} />;
  if (field.endsWith("_seconds")) return <DurationInput {...amount} />;
  if (field.endsWith("_percent"))
    return <ScaledInput {...amount} scale={1} unit="% of a card" unitWidth={100} />;
  return (
    <NumberInput
      {...amount}
      value={amount.value ?? ""}
      allowDecimal={false}
      allowNegative={field === "max_priority"}
      onChange={(typed) => onChange(typeof typed === "number" ? typed : null)}
    />
  );
}

function PoolsInput({
  target,
  ...input
}: {
  target: string;
  value: string[];
  onChange: (pools: string[]) => void;
}) {
  const me = useMe();
  const pools = useAll("/node-pools").data ?? [];
  // Only the platform grants a pool; a tenant's admin chooses among those granted.
  const isOpenTo = (holder: string | null) =>
    me.isPlatformAdmin ||
    (holder !== null &&
      (levelOf(target) === "user" || [target, organizationOf(target)].includes(holder)));
  const names = pools.filter(({ granted_to }) => isOpenTo(granted_to)).map(({ name }) => name);
  return (
    <MultiSelect
      aria-label="Value"
      placeholder="Choose node pools"
      nothingFoundMessage="There is no node pool to choose"
      data={names}
      {...input}
    />
  );
}
