/** The buttons, menus and filters around a list. */

import { Button, type ButtonProps, Group, Menu, NativeSelect } from "@mantine/core";
import { Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { type Column, RowMenu } from "./DataTable";
import { useDialog } from "./dialogs";
import { Empty } from "./states";
import { Pill } from "./values";
import { useMe } from "../shell/me";
import classes from "./components.module.css";

interface Opener {
  opens: ReactNode;
  /** A permission. Someone whose role lacks it is not shown the control. */
  needs?: string;
}

export function DialogButton({ opens, needs, ...button }: ButtonProps & Opener) {
  const show = useDialog();
  const { can } = useMe();
  if (needs && !can(needs)) return null;
  return <Button variant="default" onClick={() => show(opens)} {...button} />;
}

export function AddButton(props: ButtonProps & Opener) {
  return <DialogButton variant="filled" leftSection={<Plus size={16} />} {...props} />;
}

export function DialogItem({
  opens,
  needs,
  danger,
  children,
}: Opener & { danger?: boolean; children: ReactNode }) {
  const show = useDialog();
  const { can } = useMe();
  if (needs && !can(needs)) return null;
  return (
    <Menu.Item c={danger ? "var(--bad)" : undefined} onClick={() => show(opens)}>
      {children}
    </Menu.Item>
  );
}

export function menuColumn<T>(name: (row: T) => string, items: (row: T) => ReactNode): Column<T> {
  return {
    header: "Actions",
    hideHeader: true,
    width: 52,
    cell: (row) => <RowMenu name={name(row)}>{items(row)}</RowMenu>,
  };
}

export function Toolbar({ children }: { children: ReactNode }) {
  return <div className={classes.toolbar}>{children}</div>;
}

interface ChoiceProps {
  label: string;
  /** What no choice means, such as "All clusters". */
  all: string;
  choices: (string | { value: string; label: string })[];
  value: string | undefined;
  onChange: (value: string) => void;
}

/** A filter of a toolbar. It is left out where there is nothing to choose between. */
export function Choice({ label, all, choices, value, onChange }: ChoiceProps) {
  if (!choices.length && !value) return null;
  const isKnown = choices.some(
    (choice) => (typeof choice === "string" ? choice : choice.value) === value,
  );
  const data = [{ value: "", label: all }, ...choices, ...(value && !isKnown ? [value] : [])];
  return (
    <NativeSelect
      aria-label={label}
      data={data}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function NoMatch({ what }: { what: string }) {
  return (
    <Empty icon={SearchX} tone="plain" title={`No ${what} matches`}>
      Try other words, or fewer filters.
    </Empty>
  );
}

/** A name with `Pill`s beside it. */
export function Labelled({
  name,
  isDefault,
  children,
}: {
  name: ReactNode;
  isDefault?: boolean;
  children?: ReactNode;
}) {
  return (
    <Group gap={8} wrap="nowrap">
      <span className={classes.name}>{name}</span>
      {isDefault && <Pill tone="accent">Default</Pill>}
      {children}
    </Group>
  );
}
