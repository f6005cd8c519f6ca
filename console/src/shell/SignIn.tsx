import { Code, PasswordInput, Stack, Text, TextInput, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Navigate, useLocation, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { api, call } from "../api/client";
import { setToken, useToken } from "../api/token";
import { Form } from "../components/dialogs";
import { TextLink } from "../components/links";
import { Surface } from "../components/Page";
import { Logo } from "../components/SliceGlyph";
import classes from "./shell.module.css";

export const SHORTEST_PASSWORD = 10;

export function SignInPage() {
  const linkToken = useLocation({ select: (location) => location.hash });
  const token = useToken();
  if (linkToken) return <LinkSignIn key={linkToken} token={linkToken} />;
  return token ? <Navigate to="/" replace /> : <PasswordSignIn />;
}

/** The link is spent by the button, not by the visit, so a mail scanner cannot use it up. */
function LinkSignIn({ token }: { token: string }) {
  const [password, setPassword] = useState("");
  const navigate = useNavigate();
  const signIn = async () => {
    const body = { token, password: password || undefined };
    setToken((await call(api.POST("/sign-in/link", { body }))).key);
    await navigate({ to: "/", replace: true });
  };
  return (
    <Entrance
      title="Welcome to Aliquot"
      lead="This link signs you in once."
      footer={
        <>
          Used it already?{" "}
          <TextLink to="/" underline="always">
            Sign in with your password
          </TextLink>
          .
        </>
      }
    >
      <Form action={password ? "Set password and sign in" : "Sign in"} onSubmit={signIn} fullWidth>
        <PasswordInput
          label="Choose a password"
          description={`Optional, and at least ${SHORTEST_PASSWORD} characters. Without one, you need a new link next time.`}
          autoComplete="new-password"
          autoFocus
          minLength={SHORTEST_PASSWORD}
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </Form>
    </Entrance>
  );
}

export function PasswordSignIn() {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const signIn = async () => {
    setToken((await call(api.POST("/sign-in", { body: { email, password } }))).key);
  };
  return (
    <Entrance
      title="Sign in to Aliquot"
      lead="Your share of the GPUs."
      footer={
        <>
          No password, or forgotten it? An admin can make you a sign-in link with{" "}
          <Code style={{ whiteSpace: "nowrap" }}>aliquot user link EMAIL</Code>.
        </>
      }
    >
      <Form action="Sign in" onSubmit={signIn} fullWidth>
        <TextInput
          label="E-mail address"
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          autoFocus
          required
          withAsterisk={false}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          required
          withAsterisk={false}
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </Form>
    </Entrance>
  );
}

interface EntranceProps {
  title: string;
  lead: string;
  footer: ReactNode;
  children: ReactNode;
}

function Entrance({ title, lead, footer, children }: EntranceProps) {
  useDocumentTitle("Sign in · Aliquot");
  return (
    <main className={classes.entrance}>
      <Surface p={28} w="100%" maw={400}>
        <Stack gap="lg">
          <Logo size={40} />
          <div>
            <Title order={1}>{title}</Title>
            <Text c="dimmed">{lead}</Text>
          </div>
          {children}
          <Text size="xs" c="dimmed" lh={1.7}>
            {footer}
          </Text>
        </Stack>
      </Surface>
    </main>
  );
}
