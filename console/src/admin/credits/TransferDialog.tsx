import { NativeSelect, Radio, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api } from "../../api/client";
import { notify, useGet } from "../../api/queries";
import { DialogButton } from "../../components/controls";
import { FormDialog } from "../../components/dialogs";
import { CreditsInput } from "../../components/fields";
import {
  exactCredits,
  formatCredits,
  fromMicros,
  isCredits,
  isZero,
  toMicros,
} from "../../format/credits";
import { plural } from "../../format/quantities";
import { useMe } from "../../shell/me";
import { administers, levelOf, organizationOf } from "../tenants";

interface TransferProps {
  targets: string[];
  /** For users: the group that gives or takes back. */
  group?: string;
  onDone?: () => void;
}

export function TransferButtons(props: TransferProps) {
  return (
    <>
      <DialogButton
        needs="manage_credits"
        variant="filled"
        opens={<TransferDialog direction="allocate" {...props} />}
      >
        Allocate
      </DialogButton>
      <DialogButton
        needs="manage_credits"
        opens={<TransferDialog direction="reclaim" {...props} />}
      >
        Reclaim
      </DialogButton>
    </>
  );
}

/** Moves the same amount to or from each target. Either all of it happens or none. */
export function TransferDialog({
  direction,
  targets,
  group: given,
  onDone,
}: TransferProps & { direction: "allocate" | "reclaim" }) {
  const me = useMe();
  const isGiving = direction === "allocate";
  const form = useForm({ initialValues: { amount: "", note: "", group: "", reach: "" } });
  const { amount, note } = form.values;
  const only = targets.length === 1 ? targets[0] : undefined;

  const asksGroup = !given && !!only && levelOf(only) === "user";
  const user = useGet("/users/{user}", { path: { user: only! } }, { enabled: asksGroup }).data;
  const groups =
    user?.groups.map(({ group }) => group).filter((path) => administers(me, path)) ?? [];
  const group = given ?? (form.values.group || groups[0]);

  const parents = new Set(
    targets.map(
      (target) =>
        ({
          platform: undefined,
          organization: "platform",
          group: organizationOf(target),
          user: group,
        })[levelOf(target)],
    ),
  );
  const [parent] = parents.size === 1 ? parents : [];
  const top = me.isPlatformAdmin
    ? "platform"
    : me.isOrganizationAdmin
      ? me.organization
      : undefined;
  const canReachTop = !!top && parent !== top;
  const pool = useGet(
    "/wallet",
    { query: { owner: parent } },
    { enabled: !!parent && parent !== "platform" },
  ).data;
  const wallet = useGet("/wallet", { query: { owner: only } }, { enabled: !!only }).data;
  // An empty pool has nothing to give, so the choice starts on the one that can work.
  const reach =
    form.values.reach || (isGiving && pool && isZero(pool.available) ? "top" : "parent");

  const whom =
    only ??
    plural(
      targets.length,
      targets.every((target) => levelOf(target) === "user") ? "user" : "wallet",
    );
  const total =
    isCredits(amount) && exactCredits(fromMicros(toMicros(amount) * BigInt(targets.length)));
  const submit = async () => {
    const allocations = targets.map((target) => ({
      target,
      amount,
      note,
      group: levelOf(target) === "user" ? group : undefined,
      through: canReachTop && reach === "top",
    }));
    const path = isGiving ? "/credits/allocations" : "/credits/reclaims";
    if (only) await api.POST(path, { body: allocations[0]! });
    else await api.POST(`${path}/bulk`, { body: { allocations } });
    notify(
      isGiving
        ? `Allocated ${total} credits to ${whom}.`
        : `Reclaimed ${total} credits from ${whom}.`,
    );
    onDone?.();
  };

  const topName = top === "platform" ? "The platform" : top;
  const holds = pool && `${parent} has ${formatCredits(pool.available)} to give.`;
  const hint = only
    ? wallet && `${only} has ${formatCredits(wallet.available)} available.`
    : total
      ? `${total} in all.`
      : "All of them, or none if one cannot.";
  return (
    <FormDialog
      title={isGiving ? `Allocate to ${whom}` : `Reclaim from ${whom}`}
      action={isGiving ? "Allocate credits" : "Reclaim credits"}
      disabled={(asksGroup && !user) || (!!parent && parent !== "platform" && !pool)}
      onSubmit={submit}
    >
      <CreditsInput
        label={only ? "Amount" : "Amount for each"}
        description={[hint ?? "…", isGiving && !canReachTop && holds].filter(Boolean).join(" ")}
        required
        data-autofocus
        {...form.getInputProps("amount")}
        value={amount}
      />
      {groups.length > 1 && (
        <NativeSelect label="Group" data={groups} {...form.getInputProps("group")} value={group} />
      )}
      {canReachTop && (
        <Radio.Group
          label={isGiving ? "Taken from" : "Returned to"}
          {...form.getInputProps("reach")}
          value={reach}
        >
          <Stack gap="xs" mt={6}>
            <Radio
              value="parent"
              label={parent ?? "The level above each"}
              description={isGiving && pool && `It has ${formatCredits(pool.available)} to give.`}
            />
            <Radio
              value="top"
              label={topName}
              description={
                isGiving
                  ? `${top === "platform" ? "Newly issued, and passed" : "Passed"} down through each level.`
                  : "Passed up through each level."
              }
            />
          </Stack>
        </Radio.Group>
      )}
      <TextInput
        label="Note"
        description="Shown in the statement."
        maxLength={500}
        autoComplete="off"
        {...form.getInputProps("note")}
      />
    </FormDialog>
  );
}
