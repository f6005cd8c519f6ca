/** Ending a membership on a day, and removing a person. */

import { Text } from "@mantine/core";
import { useState } from "react";
import { api, call, type Schemas } from "../../api/client";
import { notify } from "../../api/queries";
import { DayInput, lastDayBefore, LOCAL_ZONE } from "../../components/calendar";
import { Confirm, FormDialog } from "../../components/dialogs";
import { formatCredits } from "../../format/credits";
import { formatTime, plural } from "../../format/quantities";
import { groupPath } from "../tenants";

type User = Schemas["User"];

export function SetLastDay({
  user,
  membership,
}: {
  user: User;
  membership: Schemas["Membership"];
}) {
  const { group, expires_at } = membership;
  const [day, setDay] = useState(expires_at ? lastDayBefore(expires_at) : "");
  const save = () =>
    api.PUT("/organizations/{organization}/groups/{group}/members/{user}", {
      params: { path: { ...groupPath(group), user: user.id } },
      body: { last_day: day || null, time_zone: LOCAL_ZONE },
    });
  return (
    <FormDialog title={`${user.email} in ${group}`} action="Save" onSubmit={save}>
      <DayInput
        label="Last day"
        description="Leave it empty for a membership that does not end."
        value={day}
        onChange={setDay}
      />
      <Text c="dimmed">
        After it, their sessions in the group stop and its credits return. Someone who is in no
        other group is removed.
      </Text>
    </FormDialog>
  );
}

export function RemoveUser({ user }: { user: User }) {
  const remove = async () => {
    const gone = await call(
      api.POST("/users/{user}/remove", { params: { path: { user: user.id } } }),
    );
    notify(
      `Stopped ${plural(gone.stopped_sessions, "session")} and returned ${formatCredits(gone.returned)} credits. Their volumes are kept until ${formatTime(gone.volumes_kept_until)}.`,
    );
  };
  return (
    <Confirm title={`Remove ${user.email}?`} action="Remove user" onSubmit={remove}>
      Their sessions stop, their credits return to the groups that gave them, and they cannot sign
      in. Their volumes are kept for a time, 30 days unless the server is set otherwise, and then
      deleted.
    </Confirm>
  );
}
