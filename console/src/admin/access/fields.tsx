import {
  NativeSelect,
  type NativeSelectProps,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { useAll } from "../../api/queries";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";

export const inWords = (builtIn: string) => capitalised(builtIn.replaceAll("_", " "));

/** The roles that can be given in an organization. A group's admin is made in the group. */
export function RoleSelect({
  organization,
  none,
  ...field
}: NativeSelectProps & { organization: string; none?: string }) {
  const me = useMe();
  const roles = (useAll("/roles").data ?? [])
    .filter((role) => role.id !== "group_admin" && [null, organization].includes(role.organization))
    .filter((role) => me.isPlatformAdmin || role.based_on !== "platform_admin")
    .map(({ name, built_in }) => ({ value: name, label: built_in ? inWords(name) : name }));
  return <NativeSelect data={none ? [{ value: "", label: none }, ...roles] : roles} {...field} />;
}

export function DomainsInput(field: TextInputProps) {
  return (
    <TextInput
      label="Only addresses at"
      description="Domains, with their subdomains. Empty allows all."
      placeholder="example.edu, example.org"
      autoComplete="off"
      autoCapitalize="off"
      {...field}
    />
  );
}

export const domainsIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);
