import { Menu, NativeSelect } from "@mantine/core";
import { useForm } from "@mantine/form";
import { UserCheck } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAction, useGet, usePages } from "../../api/queries";
import { DialogButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { Pill, When } from "../../components/values";
import { useMe } from "../../shell/me";
import { useTenantPaths } from "../tenants";
import { domainsIn, DomainsInput } from "./fields";
import { useInvitation } from "./invitations";

type SignUp = Schemas["SignUp"];
type Settings = Schemas["SignUpSettings"];

const COLUMNS: Column<SignUp>[] = [
  {
    header: "Who",
    cell: ({ name, email, confirmed }) => (
      <Stacked below={email}>
        <Labelled name={name}>
          {!confirmed && <Pill tone="warn">Address unconfirmed</Pill>}
        </Labelled>
      </Stacked>
    ),
  },
  { header: "Joins", from: "sm", width: 200, cell: ({ joins }) => joins },
  { header: "Asked", from: "md", width: 130, cell: ({ created_at }) => <When at={created_at} /> },
  menuColumn(
    ({ email }) => email,
    (signUp) => <Decisions signUp={signUp} />,
  ),
];

export function SignUps() {
  const { can } = useMe();
  const settings = useGet("/sign-up-settings", undefined, {
    enabled: can("inspect_platform"),
  }).data;
  return (
    <Section
      title="Sign-ups"
      description={`${settings ? describe(settings) : ""} They get no sessions or storage until approved or given credits.`}
      actions={
        settings &&
        can("manage_platform") && (
          <DialogButton opens={<Configure settings={settings} />}>Who can sign up</DialogButton>
        )
      }
    >
      <DataTable
        label="Sign-ups"
        rows={usePages("/sign-ups")}
        columns={can("manage_group") ? COLUMNS : COLUMNS.slice(0, -1)}
        rowKey={({ id }) => id}
        empty={<Empty icon={UserCheck} title="Nobody is waiting" />}
      />
    </Section>
  );
}

function describe({ mode, group, domains }: Settings) {
  if (mode === "off") return "People cannot sign up now.";
  const who = domains.length ? `People at ${domains.join(" or ")}` : "People";
  return `${who} can sign up, into ${group ?? "an organization of their own"}.`;
}

function Decisions({ signUp: { id, email } }: { signUp: SignUp }) {
  const params = { path: { sign_up: id } };
  const invited = useInvitation();
  const approve = useAction(async () =>
    invited(
      await call(api.POST("/sign-ups/{sign_up}/approve", { params })),
      `${email} is approved.`,
    ),
  );
  const decline = (
    <Confirm
      title={`Decline ${email}?`}
      action="Decline"
      onSubmit={() => api.DELETE("/sign-ups/{sign_up}", { params })}
    >
      If they have made their account, it is disabled. They are not told.
    </Confirm>
  );
  return (
    <>
      <Menu.Item onClick={() => approve.mutate()}>Approve</Menu.Item>
      <DialogItem danger opens={decline}>
        Decline
      </DialogItem>
    </>
  );
}

function Configure({ settings }: { settings: Settings }) {
  const groups = useTenantPaths("group");
  const form = useForm({
    initialValues: {
      mode: settings.mode as Schemas["SignUpSettingsSet"]["mode"],
      group: settings.group ?? "",
      domains: settings.domains.join(", "),
    },
  });
  const { mode, domains } = form.values;
  const group = form.values.group || groups[0];
  const body = { mode, group: mode === "group" ? group : null, domains: domainsIn(domains) };
  return (
    <FormDialog
      title="Who can sign up"
      action="Save"
      onSubmit={() => api.PUT("/sign-up-settings", { body })}
    >
      <NativeSelect
        label="People who sign up"
        data={[
          { value: "off", label: "Are turned away" },
          { value: "group", label: "Join one group" },
          { value: "organization", label: "Get an organization of their own" },
        ]}
        data-autofocus
        {...form.getInputProps("mode")}
      />
      {mode === "group" && (
        <NativeSelect label="Group" data={groups} {...form.getInputProps("group")} value={group} />
      )}
      {mode !== "off" && <DomainsInput {...form.getInputProps("domains")} />}
    </FormDialog>
  );
}
