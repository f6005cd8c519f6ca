import { Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { DialogItem, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { NAME_FIELD } from "../../components/fields";
import { Notice } from "../../components/states";
import { When } from "../../components/values";

type Stray = Schemas["Stray"];

const about = ({ id }: Stray) => ({ params: { path: { stray: id } } });

const COLUMNS: Column<Stray>[] = [
  {
    header: "Stray",
    cell: ({ id, kind, stopping }) => (
      <Stacked below={kind === "volume" ? "Volume" : stopping ? "Run, stopping" : "Run"}>
        {id}
      </Stacked>
    ),
  },
  {
    header: "Session",
    from: "sm",
    cell: ({ session_name, user_name }) => <Stacked below={user_name}>{session_name}</Stacked>,
  },
  {
    header: "Where",
    cell: ({ cluster, nodes }) => <Stacked below={nodes.join(", ")}>{cluster}</Stacked>,
  },
  { header: "Found", from: "lg", cell: ({ found_at }) => <When at={found_at} /> },
  menuColumn(
    ({ id }) => id,
    (stray) =>
      stray.kind === "run" ? (
        <DialogItem needs="manage_fleet" danger opens={<Stop stray={stray} />}>
          Stop
        </DialogItem>
      ) : (
        <DialogItem needs="manage_platform" opens={<Adopt stray={stray} />}>
          Give to a user
        </DialogItem>
      ),
  ),
];

export function Strays() {
  return (
    <>
      <Notice>
        Clusters have these runs and volumes, which the server does not know, as after a restore.
        They are left alone. The runs take room, and nobody pays for them.
      </Notice>
      <DataTable
        label="Strays"
        rows={useAll("/strays")}
        columns={COLUMNS}
        rowKey={({ id, cluster }) => `${cluster}/${id}`}
        empty={<Text c="dimmed">None is left.</Text>}
      />
    </>
  );
}

function Stop({ stray }: { stray: Stray }) {
  return (
    <Confirm
      title={`Stop ${stray.session_name ?? stray.id}?`}
      action="Stop run"
      onSubmit={() => call(api.POST("/strays/{stray}/stop", about(stray)))}
    >
      It gets SIGTERM and its grace period. Only files on its volumes survive.
    </Confirm>
  );
}

function Adopt({ stray }: { stray: Stray }) {
  const form = useForm({ initialValues: { owner: "", name: "" } });
  return (
    <FormDialog
      title={`Give ${stray.id} to a user`}
      action="Give volume"
      onSubmit={() =>
        call(api.POST("/strays/{stray}/adopt", { ...about(stray), body: form.values }))
      }
    >
      <TextInput label="Owner's e-mail" required data-autofocus {...form.getInputProps("owner")} />
      <TextInput {...NAME_FIELD} {...form.getInputProps("name")} />
    </FormDialog>
  );
}
