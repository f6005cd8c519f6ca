import { Button, Code, Divider, PasswordInput, Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation } from "@tanstack/react-query";
import { Navigate, useLocation } from "@tanstack/react-router";
import { api, call, type Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { setToken, useToken } from "../api/token";
import { Form } from "../components/dialogs";
import { TextLink } from "../components/links";
import { Notice } from "../components/states";
import { useBrand } from "../shell/brand";
import { Entrance } from "./Entrance";
import { EmailInput, useSecondFactor } from "./fields";
import { LinkSignIn } from "./LinkSignIn";
import { leaveForProvider } from "./ProviderReturn";

export function SignInPage() {
  const linkToken = useLocation({ select: (location) => location.hash });
  const token = useToken();
  if (linkToken) return <LinkSignIn key={linkToken} token={linkToken} />;
  return token ? <Navigate to="/" replace /> : <SignIn />;
}

export function SignIn() {
  const options = useGet("/sign-in/options").data;
  const form = useForm({ initialValues: { email: "", password: "" } });
  const secondFactor = useSecondFactor();
  const signIn = () =>
    secondFactor.attempt(async (code) => {
      setToken((await call(api.POST("/sign-in", { body: { ...form.values, code } }))).key);
    });
  return (
    <Entrance
      title={`Sign in to ${useBrand().name}`}
      lead="Your share of the GPUs."
      footer={options && <OtherWays options={options} />}
    >
      {!!options?.providers.length && <Providers providers={options.providers} />}
      <Form action="Sign in" onSubmit={signIn} fullWidth>
        <EmailInput autoFocus {...form.getInputProps("email")} />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          required
          withAsterisk={false}
          {...form.getInputProps("password")}
        />
        {secondFactor.field}
      </Form>
    </Entrance>
  );
}

function Providers({ providers }: { providers: Schemas["ProviderButton"][] }) {
  const leave = useMutation({ mutationFn: (name: string) => leaveForProvider(name, "sign-in") });
  return (
    <Stack gap="xs">
      {providers.map(({ name, label }) => (
        <Button
          key={name}
          loading={leave.isPending && leave.variables === name}
          onClick={() => leave.mutate(name)}
        >
          Sign in with {label}
        </Button>
      ))}
      {leave.error && <Notice tone="bad">{leave.error.message}</Notice>}
      <Divider label="or with a password" mt="xs" />
    </Stack>
  );
}

function OtherWays({ options }: { options: Schemas["SignInOptions"] }) {
  return (
    <>
      No password, or forgotten it?{" "}
      {options.password_reset ? (
        <TextLink to="/sign-in/reset" underline="always" inherit>
          Get a link by mail
        </TextLink>
      ) : (
        <>
          An admin can make you a sign-in link with{" "}
          <Code style={{ whiteSpace: "nowrap" }}>aliquot user link EMAIL</Code>
        </>
      )}
      .
      {options.sign_up !== "off" && (
        <>
          <br />
          New here?{" "}
          <TextLink to="/sign-up" underline="always" inherit>
            Sign up
          </TextLink>
          .
        </>
      )}
    </>
  );
}
