/** What a session can be given. Each shows only if there is something to choose. */

import { MultiSelect } from "@mantine/core";
import { useAll } from "../../api/queries";

interface PickerProps {
  placeholder?: string;
  description?: string;
  value: string[];
  onChange: (value: string[]) => void;
}

export function VolumesInput(props: PickerProps) {
  const volumes = useAll("/volumes").data?.filter(({ home }) => !home) ?? [];
  const data = volumes.map(({ id, name }) => ({ value: id, label: name }));
  return data.length > 0 && <MultiSelect label="Volumes" data={data} {...props} />;
}

export function SecretsInput(props: PickerProps) {
  const data = useAll("/secrets").data?.map(({ name }) => name) ?? [];
  return data.length > 0 && <MultiSelect label="Secrets" data={data} {...props} />;
}
