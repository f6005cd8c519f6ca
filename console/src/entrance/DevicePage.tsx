import { Button, TextInput } from "@mantine/core";
import { useLocation } from "@tanstack/react-router";
import { useState } from "react";
import { api, call, type Schemas } from "../api/client";
import { useGet } from "../api/queries";
import { useToken } from "../api/token";
import { Form } from "../components/dialogs";
import { ButtonLink } from "../components/links";
import { Notice } from "../components/states";
import { Facts } from "../components/values";
import { Entrance } from "./Entrance";
import { SignIn } from "./SignIn";

/** Where `aliquot login` is approved. */
export function DevicePage() {
  return useToken() ? <Approval /> : <SignIn />;
}

function Approval() {
  const search = useLocation({ select: (location) => location.searchStr });
  const [code, setCode] = useState(new URLSearchParams(search).get("code") ?? "");
  const [request, setRequest] = useState<Schemas["DeviceRequest"]>();
  const [outcome, setOutcome] = useState("");
  const email = useGet("/me").data?.email;
  const params = { path: { code: code.trim() } };
  if (outcome) {
    return (
      <Entrance title={outcome} lead="You can close this tab.">
        <ButtonLink to="/" variant="default">
          Go to the console
        </ButtonLink>
      </Entrance>
    );
  }
  if (!request) {
    const find = async () => setRequest(await call(api.GET("/device-requests/{code}", { params })));
    return (
      <Entrance title="Sign in a terminal" lead="Enter the code that it shows.">
        <Form action="Continue" onSubmit={find} fullWidth>
          <TextInput
            label="Code"
            placeholder="XXXX-XXXX"
            autoComplete="off"
            autoCapitalize="characters"
            autoFocus
            required
            withAsterisk={false}
            value={code}
            onChange={(event) => setCode(event.target.value)}
          />
        </Form>
      </Entrance>
    );
  }
  const decline = async () => {
    // It may have expired, which comes to the same.
    await api.DELETE("/device-requests/{code}", { params }).catch(() => {});
    setOutcome("Declined");
  };
  return (
    <Entrance title="Sign in this terminal?">
      <Facts
        items={{ Code: request.code, Machine: request.name, From: request.address, As: email }}
      />
      <Notice tone="warn">
        It can then do all that you can. If someone sent you this code, decline.
      </Notice>
      <Form
        action="Approve"
        onSubmit={() => api.POST("/device-requests/{code}/approve", { params })}
        onDone={() => setOutcome("Your terminal is signed in")}
        fullWidth
      >
        <Button variant="default" onClick={decline}>
          Decline
        </Button>
      </Form>
    </Entrance>
  );
}
