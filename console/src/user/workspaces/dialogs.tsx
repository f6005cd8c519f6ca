import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useForm, type UseFormReturnType } from "@mantine/form";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTenantPaths } from "../../admin/tenants";
import { api, type Schemas } from "../../api/client";
import { LOCAL_ZONE, ZoneInput } from "../../components/calendar";
import { Confirm, FormDialog } from "../../components/dialogs";
import { CreditsInput, changesOf, NAME_FIELD } from "../../components/fields";
import type { Workspace } from "./parts";

type Values = Required<Omit<Schemas["WorkspaceCreate"], "group">>;

const PERIODS = [
  { value: "day", label: "Each day" },
  { value: "week", label: "Each week" },
  { value: "month", label: "Each month" },
  { value: "total", label: "In all" },
];
const AT_BUDGET = [
  { value: "warn", label: "Only warn" },
  { value: "stop", label: "Pause its sessions" },
];

export function about({ id }: Workspace) {
  return { params: { path: { workspace: id } } };
}

function Fields({ form }: { form: UseFormReturnType<Values> }) {
  return (
    <>
      <TextInput {...NAME_FIELD} data-autofocus {...form.getInputProps("name")} />
      <TextInput label="Description" maxLength={500} {...form.getInputProps("description")} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CreditsInput
          label="Budget"
          placeholder="None"
          value={form.values.budget ?? ""}
          onChange={(budget) => form.setFieldValue("budget", budget || null)}
        />
        <NativeSelect label="Period" data={PERIODS} {...form.getInputProps("period")} />
        <NativeSelect label="At the budget" data={AT_BUDGET} {...form.getInputProps("at_budget")} />
        <ZoneInput {...form.getInputProps("time_zone")} value={form.values.time_zone} />
      </SimpleGrid>
    </>
  );
}

export function NewWorkspace() {
  const groups = useTenantPaths("group");
  const [chosen, setChosen] = useState("");
  const group = chosen || groups[0];
  const form = useForm<Values>({
    initialValues: {
      name: "",
      description: "",
      budget: null,
      period: "month",
      at_budget: "warn",
      time_zone: LOCAL_ZONE,
    },
  });
  return (
    <FormDialog
      title="New workspace"
      action="Create workspace"
      onSubmit={() => api.POST("/workspaces", { body: { ...form.values, group } })}
    >
      <NativeSelect
        label="Group"
        data={groups}
        value={group}
        onChange={({ target }) => setChosen(target.value)}
      />
      <Fields form={form} />
    </FormDialog>
  );
}

export function EditWorkspace({ workspace }: { workspace: Workspace }) {
  const { name, description, budget, period, at_budget, time_zone } = workspace;
  const before = { name, description, budget, period, at_budget, time_zone } as Values;
  const form = useForm({ initialValues: before });
  const body = changesOf(before, form.values);
  return (
    <FormDialog
      title={`Change ${workspace.path}`}
      action="Save"
      disabled={!form.isDirty()}
      onSubmit={() => api.PATCH("/workspaces/{workspace}", { ...about(workspace), body })}
    >
      <Fields form={form} />
    </FormDialog>
  );
}

export function DeleteWorkspace({ workspace }: { workspace: Workspace }) {
  const navigate = useNavigate();
  const remove = async () => {
    await api.DELETE("/workspaces/{workspace}", about(workspace));
    await navigate({ to: "/workspaces" });
  };
  return (
    <Confirm title={`Delete ${workspace.path}?`} action="Delete workspace" onSubmit={remove}>
      Its volumes stay with their owners. One that has had sessions can only be archived.
    </Confirm>
  );
}
