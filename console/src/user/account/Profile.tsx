import { PasswordInput, SimpleGrid } from "@mantine/core";
import { useState } from "react";
import { api, call } from "../../api/client";
import { notify } from "../../api/queries";
import { Form } from "../../components/dialogs";
import { Section, Surface } from "../../components/Page";
import { Facts } from "../../components/values";
import { SHORTEST_PASSWORD } from "../../entrance/fields";
import { capitalised } from "../../format/quantities";
import { useMe } from "../../shell/me";

export function Profile() {
  const me = useMe();
  const groups = me.groups.map(({ group, role }) => (
    <div key={group}>{role === "admin" ? `${group} (admin)` : group}</div>
  ));
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing={20} style={{ alignItems: "start" }}>
      <Section title="You" description="An admin can change your name, role and groups.">
        <Surface>
          <Facts
            items={{
              Name: me.name,
              "E-mail": me.email,
              Role: me.custom_role ?? capitalised(me.role.replaceAll("_", " ")),
              Organization: me.organization,
              Groups: groups,
            }}
          />
        </Surface>
      </Section>
      <Section
        title="Password"
        description={
          me.has_password
            ? "Changing it signs you out elsewhere."
            : "You have none yet, so you sign in by link or through a provider."
        }
      >
        <Surface>
          <PasswordForm hasPassword={me.has_password} email={me.email} />
        </Surface>
      </Section>
    </SimpleGrid>
  );
}

function PasswordForm({ hasPassword, email }: { hasPassword: boolean; email: string }) {
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const save = async () => {
    await call(api.PUT("/me/password", { body: { password, current_password: current || null } }));
    setCurrent("");
    setPassword("");
    notify("Your password is set.");
  };
  return (
    <Form action={hasPassword ? "Change password" : "Set password"} onSubmit={save}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      {hasPassword && (
        <PasswordInput
          label="Current password"
          autoComplete="current-password"
          required
          value={current}
          onChange={(event) => setCurrent(event.target.value)}
        />
      )}
      <PasswordInput
        label="New password"
        description={`At least ${SHORTEST_PASSWORD} characters.`}
        autoComplete="new-password"
        required
        minLength={SHORTEST_PASSWORD}
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </Form>
  );
}
