/** Pages whose answer comes by mail. */

import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { api, call } from "../api/client";
import { useGet } from "../api/queries";
import { Form } from "../components/dialogs";
import { TextLink } from "../components/links";
import { Notice } from "../components/states";
import { useBrand } from "../shell/brand";
import { Entrance } from "./Entrance";
import { EmailInput } from "./fields";

const BACK = (
  <TextLink to="/sign-in" underline="always" inherit>
    Back to signing in
  </TextLink>
);

export function ResetPage() {
  const form = useForm({ initialValues: { email: "" } });
  const [isSent, setSent] = useState(false);
  return (
    <Entrance title="Reset your password" footer={BACK}>
      {isSent ? (
        <Notice>If {form.values.email} has an account, a link is on its way.</Notice>
      ) : (
        <Form
          action="Mail me a link"
          onSubmit={() => api.POST("/sign-in/reset", { body: form.values })}
          onDone={() => setSent(true)}
          fullWidth
        >
          <EmailInput autoFocus {...form.getInputProps("email")} />
        </Form>
      )}
    </Entrance>
  );
}

export function SignUpPage() {
  const mode = useGet("/sign-in/options").data?.sign_up;
  const form = useForm({ initialValues: { email: "", name: "", organization: "" } });
  const [outcome, setOutcome] = useState("");
  const signUp = async () => {
    const body = { ...form.values, organization: form.values.organization || null };
    const { mailed } = await call(api.POST("/sign-in/sign-up", { body }));
    setOutcome(
      mailed
        ? `A mail is on its way to ${body.email}. Follow its link within a day.`
        : "Once an admin has approved, they will send you a link to sign in with.",
    );
  };
  const said = mode === "off" ? "Nobody can sign up here: ask an admin for an account." : outcome;
  return (
    <Entrance
      title={`Sign up for ${useBrand().name}`}
      lead="You can start sessions once your account is approved or funded."
      footer={BACK}
    >
      {said ? (
        <Notice>{said}</Notice>
      ) : (
        <Form action="Sign up" onSubmit={signUp} fullWidth>
          <EmailInput autoFocus {...form.getInputProps("email")} />
          <TextInput label="Your name" autoComplete="name" {...form.getInputProps("name")} />
          {mode === "organization" && (
            <TextInput
              label="Your organization"
              autoComplete="organization"
              required
              withAsterisk={false}
              {...form.getInputProps("organization")}
            />
          )}
        </Form>
      )}
    </Entrance>
  );
}
