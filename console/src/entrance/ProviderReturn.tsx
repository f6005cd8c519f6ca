/** The trip to a provider and back. What proves that this tab began it stays in this tab. */

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "@tanstack/react-router";
import { useEffect, useRef } from "react";
import { api, call } from "../api/client";
import { setToken } from "../api/token";
import { Form } from "../components/dialogs";
import { ButtonLink } from "../components/links";
import { Loading, Notice } from "../components/states";
import { Entrance } from "./Entrance";
import { useSecondFactor } from "./fields";

const STORED_AS = "aliquot.provider-trip";

interface Trip {
  ticket: string;
  purpose: "sign-in" | "connect";
  returnTo: string;
}

export async function leaveForProvider(provider: string, purpose: Trip["purpose"]) {
  const params = { path: { provider } };
  const { url, ticket } = await call(
    purpose === "connect"
      ? api.POST("/me/providers/{provider}", { params })
      : api.POST("/sign-in/providers/{provider}", { params }),
  );
  const back = new URL(new URL(url).searchParams.get("redirect_uri")!).origin;
  if (back !== location.origin)
    throw new Error(`To use this provider, open the console at ${back}.`);
  const trip: Trip = { ticket, purpose, returnTo: location.pathname + location.search };
  sessionStorage.setItem(STORED_AS, JSON.stringify(trip));
  location.assign(url);
}

async function comeBack(): Promise<{ returnTo: string; linkToken?: string | null }> {
  const answer = new URLSearchParams(location.search);
  const trip = JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null") as Trip | null;
  sessionStorage.removeItem(STORED_AS);
  if (!trip) throw new Error("This sign-in did not begin in this tab: start again.");
  const [code, state] = [answer.get("code"), answer.get("state")];
  if (!code || !state) {
    const cause = answer.get("error_description") ?? answer.get("error") ?? "no reason given";
    throw new Error(`The provider did not sign you in: ${cause}`);
  }
  const body = { ticket: trip.ticket, code, state };
  if (trip.purpose === "connect") {
    await api.POST("/me/identities", { body });
    return trip;
  }
  const { key, link_token } = await call(api.POST("/sign-in/callback", { body }));
  if (key) setToken(key.key);
  return { ...trip, linkToken: link_token };
}

export function ProviderReturn() {
  const { history } = useRouter();
  const { mutate, data, error } = useMutation({
    mutationFn: async () => {
      const outcome = await comeBack();
      if (!outcome.linkToken) history.replace(outcome.returnTo);
      return outcome;
    },
  });
  const hasBegun = useRef(false);
  useEffect(() => {
    if (!hasBegun.current) mutate();
    hasBegun.current = true;
  }, [mutate]);
  if (data?.linkToken) {
    return <SecondFactor token={data.linkToken} onDone={() => history.replace(data.returnTo)} />;
  }
  if (!error) {
    return (
      <Entrance title="Signing you in">
        <Loading lines={2} />
      </Entrance>
    );
  }
  return (
    <Entrance title="That did not work">
      <Notice tone="bad">{error.message}</Notice>
      <ButtonLink to="/">Go back</ButtonLink>
    </Entrance>
  );
}

function SecondFactor({ token, onDone }: { token: string; onDone: () => void }) {
  const { attempt, field } = useSecondFactor(true);
  const signIn = () =>
    attempt(async (code) => {
      setToken((await call(api.POST("/sign-in/link", { body: { token, code } }))).key);
      onDone();
    });
  return (
    <Entrance title="One more step">
      <Form action="Sign in" onSubmit={signIn} fullWidth>
        {field}
      </Form>
    </Entrance>
  );
}
