import { Autocomplete, SimpleGrid, Stack } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { Dialog, Form } from "../../components/dialogs";
import { CreditsInput } from "../../components/fields";
import { Facts } from "../../components/values";
import { exactCredits } from "../../format/credits";
import { formatTime } from "../../format/quantities";
import { useMe } from "../../shell/me";

type Offering = Schemas["Offering"];

/** Every rate that an offering has had, and a way to give a region its own. */
export function RatesDialog({ offering }: { offering: Offering }) {
  const canEdit = useMe().can("manage_catalog");
  const changes = useAll("/offerings/{offering}/rates", { path: { offering: offering.id } }).data;
  const byTime: Record<string, string> = {};
  for (const { since, region, rate } of changes ?? []) {
    const said = rate === null ? "the usual rate" : `${exactCredits(rate)} an hour`;
    const time = formatTime(since);
    byTime[time] = [region ? `${region}: ${said}` : said].concat(byTime[time] ?? []).join("; ");
  }
  return (
    <Dialog title={`Rates of ${offering.name}`} size="lg">
      <Stack>
        <Facts items={byTime} />
        {canEdit && <RegionRate offering={offering} />}
      </Stack>
    </Dialog>
  );
}

function RegionRate({ offering }: { offering: Offering }) {
  const regions = new Set(useAll("/clusters").data?.map(({ region }) => region));
  const [region, setRegion] = useState("");
  const [rate, setRate] = useState("");
  const save = () =>
    call(
      api.PUT("/offerings/{offering}/rates/{region}", {
        params: { path: { offering: offering.id, region } },
        body: { rate: rate || null },
      }),
    );
  return (
    <Form action="Set rate" onSubmit={save}>
      <SimpleGrid cols={2}>
        <Autocomplete
          label="Region"
          required
          data={[...regions]}
          value={region}
          onChange={setRegion}
        />
        <CreditsInput label="Rate there" placeholder="The usual" value={rate} onChange={setRate} />
      </SimpleGrid>
    </Form>
  );
}
