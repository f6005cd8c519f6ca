import { Checkbox, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { Box } from "lucide-react";
import { api, call, type Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { AddButton, DialogItem, Labelled, menuColumn } from "../../components/controls";
import { type Column, DataTable, Stacked } from "../../components/DataTable";
import { Confirm, FormDialog } from "../../components/dialogs";
import { NAME_FIELD } from "../../components/fields";
import { Section } from "../../components/Page";
import { Empty } from "../../components/states";
import { useMe } from "../../shell/me";
import { MIN_CUDA } from "./fields";

type Image = Schemas["Image"];

const COLUMNS: Column<Image>[] = [
  {
    header: "Image",
    cell: (image) => (
      <Stacked below={image.reference}>
        <Labelled name={image.name} isDefault={image.default} />
      </Stacked>
    ),
  },
  {
    header: "Description",
    from: "md",
    cell: ({ description }) => (
      <Text c="dimmed" truncate title={description}>
        {description}
      </Text>
    ),
  },
  {
    header: "CUDA",
    from: "sm",
    width: 120,
    cell: ({ min_cuda }) => (min_cuda ? `${min_cuda} or later` : "Any"),
  },
];

const MENU = menuColumn<Image>(
  ({ name }) => name,
  (image) => (
    <>
      <DialogItem opens={<ImageDialog image={image} />}>Edit</DialogItem>
      <DialogItem danger opens={<DeleteImage image={image} />}>
        Delete
      </DialogItem>
    </>
  ),
);

export function Images() {
  const canEdit = useMe().can("manage_catalog");
  return (
    <Section
      title="Images"
      description="Container images that users can choose by a short name."
      actions={canEdit && <AddButton opens={<ImageDialog />}>New image</AddButton>}
    >
      <DataTable
        label="Images"
        rows={useAll("/images")}
        columns={canEdit ? [...COLUMNS, MENU] : COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={Box} title="No images in the catalog">
            Sessions on Docker and Kubernetes get their cluster's own image, unless they name
            another.
          </Empty>
        }
      />
    </Section>
  );
}

function ImageDialog({ image }: { image?: Image }) {
  const form = useForm({
    initialValues: {
      name: "",
      reference: image?.reference ?? "",
      description: image?.description ?? "",
      min_cuda: image?.min_cuda ?? "",
      default: image?.default ?? false,
    },
  });
  const save = () => {
    const { name, ...rest } = form.values;
    const body = { ...rest, reference: rest.reference.trim(), min_cuda: rest.min_cuda || null };
    return image
      ? call(api.PATCH("/images/{image}", { params: { path: { image: image.id } }, body }))
      : call(api.POST("/images", { body: { name, ...body } }));
  };
  return (
    <FormDialog
      title={image ? `Edit ${image.name}` : "New image"}
      action={image ? "Save" : "Add image"}
      onSubmit={save}
    >
      {!image && (
        <TextInput
          {...NAME_FIELD}
          placeholder="pytorch"
          data-autofocus
          {...form.getInputProps("name")}
        />
      )}
      <TextInput
        label="Reference"
        placeholder="registry.example.org/lab/pytorch:2.5"
        required
        autoComplete="off"
        data-autofocus={image && true}
        {...form.getInputProps("reference")}
      />
      <TextInput
        label="Description"
        maxLength={500}
        autoComplete="off"
        {...form.getInputProps("description")}
      />
      <TextInput {...MIN_CUDA} {...form.getInputProps("min_cuda")} />
      <Checkbox
        label="The default"
        description="For sessions that name no image."
        {...form.getInputProps("default", { type: "checkbox" })}
      />
    </FormDialog>
  );
}

function DeleteImage({ image }: { image: Image }) {
  return (
    <Confirm
      title={`Delete ${image.name}?`}
      action="Delete image"
      onSubmit={() => api.DELETE("/images/{image}", { params: { path: { image: image.id } } })}
    >
      It only leaves the catalog. Sessions that have it go on using {image.reference}.
    </Confirm>
  );
}
