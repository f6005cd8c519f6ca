import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Plus } from "lucide-react";
import { api, type Schemas } from "../../api/client";
import { FormDialog } from "../../components/dialogs";
import { Surface } from "../../components/Page";
import { organizationOf, useTenantPaths } from "../tenants";
import { RoleSelect } from "./fields";

export function Rules({ provider }: { provider: Schemas["Provider"] }) {
  const { organization } = provider;
  const groups = useTenantPaths("group").filter((path) => organizationOf(path) === organization);
  const form = useForm({
    initialValues: {
      rules: provider.rules.map(({ claim, value, group, group_role, role }) => ({
        claim,
        value,
        group: group ?? "",
        isAdmin: group_role === "admin",
        role: role ?? "",
      })),
    },
  });
  const { rules } = form.values;
  const save = () =>
    api.PATCH("/providers/{provider}", {
      params: { path: { provider: provider.id } },
      body: {
        rules: rules.map(({ isAdmin, group, role, ...match }) => ({
          ...match,
          group: group || null,
          group_role: isAdmin ? ("admin" as const) : ("member" as const),
          role: role || null,
        })),
      },
    });
  const add = () => {
    const claim = rules.at(-1)?.claim ?? "groups";
    form.insertListItem("rules", { claim, value: "", group: "", isAdmin: false, role: "" });
  };
  return (
    <FormDialog
      title={`Groups and roles from ${provider.label}`}
      action="Save rules"
      size="xl"
      onSubmit={save}
    >
      <Text c="dimmed">
        At each sign-in, people join the group of every rule that matches, get the role of the first
        that has one, and lose what rules no longer give.
      </Text>
      {rules.map((rule, index) => {
        const field = (name: string) => form.getInputProps(`rules.${index}.${name}`);
        return (
          <Surface key={index} p="sm">
            <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
              <TextInput label="Claim" required autoCapitalize="off" {...field("claim")} />
              <TextInput label="Has the value" required autoCapitalize="off" {...field("value")} />
              <NativeSelect
                label="Group"
                data={[{ value: "", label: "None" }, ...groups]}
                {...field("group")}
              />
              <RoleSelect label="Role" organization={organization} none="None" {...field("role")} />
            </SimpleGrid>
            <Group justify="space-between" mt="xs">
              <Checkbox
                label="As an admin of the group"
                disabled={!rule.group}
                {...form.getInputProps(`rules.${index}.isAdmin`, { type: "checkbox" })}
              />
              <Button
                variant="default"
                size="xs"
                onClick={() => form.removeListItem("rules", index)}
              >
                Remove
              </Button>
            </Group>
          </Surface>
        );
      })}
      <Button variant="default" leftSection={<Plus size={16} />} mr="auto" onClick={add}>
        Add a rule
      </Button>
    </FormDialog>
  );
}
