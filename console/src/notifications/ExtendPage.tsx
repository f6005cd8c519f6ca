import { useMutation } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { AlarmClock, AlarmClockOff } from "lucide-react";
import { useEffect } from "react";
import { api, call } from "../api/client";
import { ButtonLink } from "../components/links";
import { Page, Surface } from "../components/Page";
import { Empty, Loading } from "../components/states";

/** Where the link in an idle warning leads. Opening it, signed in, is all that it takes. */
export function ExtendPage() {
  const { session = "" } = useParams({ strict: false });
  const { mutate, data, error } = useMutation({
    mutationFn: () =>
      call(api.POST("/sessions/{session}/extend", { params: { path: { session } } })),
  });
  useEffect(() => mutate(), [mutate, session]);
  const open = (
    <ButtonLink to="/sessions/$session" params={{ session }}>
      Open the session
    </ButtonLink>
  );
  return (
    <Page title="Keep it running">
      <Surface>
        {data ? (
          <Empty icon={AlarmClock} tone="good" title={`${data.name} keeps running`} action={open}>
            Its idle time starts afresh.
          </Empty>
        ) : error ? (
          <Empty icon={AlarmClockOff} tone="plain" title="It was not extended" action={open}>
            {error.message}
          </Empty>
        ) : (
          <Loading />
        )}
      </Surface>
    </Page>
  );
}
