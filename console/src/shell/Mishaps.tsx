import { Button } from "@mantine/core";
import { CircleAlert, SearchX } from "lucide-react";
import { messageOf } from "../api/problems";
import { ButtonLink } from "../components/links";
import { Empty } from "../components/states";
import { useTitle } from "./brand";

export function NotFound() {
  useTitle("Not found");
  const home = <ButtonLink to="/">Go to your sessions</ButtonLink>;
  return (
    <Empty icon={SearchX} tone="plain" title="There is no such page" action={home}>
      Check the address.
    </Empty>
  );
}

export function Crashed({ error }: { error: unknown }) {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Empty icon={CircleAlert} tone="bad" title="This page failed" action={reload}>
      {messageOf(error)}
    </Empty>
  );
}
