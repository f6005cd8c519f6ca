import { TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { ApiError } from "../api/problems";

export const SHORTEST_PASSWORD = 10;

export function EmailInput(props: TextInputProps) {
  return (
    <TextInput
      label="E-mail address"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      required
      withAsterisk={false}
      {...props}
    />
  );
}

export function CodeInput(props: TextInputProps) {
  return (
    <TextInput
      label="Code"
      description="From your authenticator app, or a recovery code."
      autoComplete="one-time-code"
      autoCapitalize="none"
      required
      withAsterisk={false}
      {...props}
    />
  );
}

/** A form shows `field`, which appears once the server has asked `attempt` for a second factor. */
export function useSecondFactor(isKnownToBeNeeded = false) {
  const [code, setCode] = useState(isKnownToBeNeeded ? "" : null);
  const attempt = async (signIn: (code: string | null) => Promise<void>) => {
    try {
      await signIn(code || null);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "code_required")) throw error;
      setCode("");
    }
  };
  const field = code !== null && (
    <CodeInput autoFocus value={code} onChange={(event) => setCode(event.target.value)} />
  );
  return { attempt, field };
}
