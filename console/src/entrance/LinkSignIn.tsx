import { PasswordInput } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { api, call } from "../api/client";
import { setToken } from "../api/token";
import { Form } from "../components/dialogs";
import { TextLink } from "../components/links";
import { useBrand } from "../shell/brand";
import { Entrance } from "./Entrance";
import { SHORTEST_PASSWORD, useSecondFactor } from "./fields";

/** The link is spent by the button, not by the visit, so a mail scanner cannot use it up. */
export function LinkSignIn({ token }: { token: string }) {
  const isReset = token.startsWith("aqr_");
  const isSignUp = token.startsWith("aqs_");
  const needsPassword = isReset || isSignUp;
  const { name } = useBrand();
  const [password, setPassword] = useState("");
  const secondFactor = useSecondFactor();
  const navigate = useNavigate();
  const signIn = () =>
    secondFactor.attempt(async (code) => {
      const reply = isSignUp
        ? api.POST("/sign-in/sign-up/confirm", { body: { token, password } })
        : api.POST("/sign-in/link", { body: { token, password: password || undefined, code } });
      setToken((await call(reply)).key);
      await navigate({ to: "/", replace: true });
    });
  return (
    <Entrance
      title={isReset ? "A new password" : `Welcome to ${name}`}
      lead={isSignUp ? "One more step makes your account." : "This link signs you in once."}
      footer={
        <>
          Used it already?{" "}
          <TextLink to="/" underline="always" inherit>
            Sign in with your password
          </TextLink>
          .
        </>
      }
    >
      <Form action={password ? "Set password and sign in" : "Sign in"} onSubmit={signIn} fullWidth>
        <PasswordInput
          label="Choose a password"
          description={
            needsPassword
              ? `At least ${SHORTEST_PASSWORD} characters.`
              : `Optional, and at least ${SHORTEST_PASSWORD} characters. Without one, you need a new link next time.`
          }
          autoComplete="new-password"
          autoFocus
          required={needsPassword}
          withAsterisk={false}
          minLength={SHORTEST_PASSWORD}
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        {secondFactor.field}
      </Form>
    </Entrance>
  );
}
