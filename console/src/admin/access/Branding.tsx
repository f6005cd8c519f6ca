import { Button, ColorInput, FileButton, Group, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { api, type Schemas } from "../../api/client";
import { notify, useAction } from "../../api/queries";
import { Form } from "../../components/dialogs";
import { Section, Surface } from "../../components/Page";
import { Logo } from "../../components/SliceGlyph";
import { OWN_BRAND, useBrand } from "../../shell/brand";

const MAX_LOGO_KIB = 700;

const update = (body: Schemas["BrandingUpdate"]) => api.PATCH("/branding", { body });

export function Branding() {
  const brand = useBrand();
  const form = useForm({ initialValues: { name: brand.name, color: brand.color } });
  const save = () => update({ name: form.values.name || null, color: form.values.color || null });
  const setLogo = useAction(async (file: File | null) =>
    update({ logo: file && (await inBase64(file)) }),
  );
  return (
    <Section title="Branding" description="Shown on the console, and on mails and invoices.">
      <Surface maw={520} mb="md">
        <Form action="Save" onSubmit={save} onDone={() => notify("The branding is saved.")}>
          <TextInput
            label="Name"
            placeholder={OWN_BRAND.name}
            maxLength={60}
            {...form.getInputProps("name")}
          />
          <ColorInput
            label="Colour"
            description="The console darkens a light one until its text can be read."
            placeholder={OWN_BRAND.color}
            withEyeDropper={false}
            withPicker={false}
            fixOnBlur={false}
            {...form.getInputProps("color")}
          />
        </Form>
      </Surface>
      <Surface maw={520}>
        <Group justify="space-between">
          <Logo size={48} />
          <Group gap="xs">
            {brand.logo && (
              <Button variant="default" onClick={() => setLogo.mutate(null)}>
                Remove logo
              </Button>
            )}
            <FileButton
              accept="image/png,image/jpeg,image/webp,image/gif"
              onChange={(file) => file && setLogo.mutate(file)}
            >
              {(button) => (
                <Button variant="default" loading={setLogo.isPending} {...button}>
                  Upload logo
                </Button>
              )}
            </FileButton>
          </Group>
        </Group>
        <Text size="xs" c="dimmed" mt="xs">
          PNG, JPEG, WebP or GIF, up to {MAX_LOGO_KIB} KiB. It should show on light and on dark.
        </Text>
      </Surface>
    </Section>
  );
}

async function inBase64(file: File): Promise<string> {
  if (file.size > MAX_LOGO_KIB * 1024) {
    throw new Error(`A logo holds at most ${MAX_LOGO_KIB} KiB: save it smaller.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
