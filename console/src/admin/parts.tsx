/** Small pieces that the Admin and Cluster panels share. */

import { Button, type ButtonProps, Group, Menu, NativeSelect } from "@mantine/core";
import { Outlet, useNavigate } from "@tanstack/react-router";
import { Lock, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { type Column, RowMenu } from "../components/DataTable";
import { useDialog } from "../components/dialogs";
import { ButtonLink } from "../components/links";
import { Page } from "../components/Page";
import { Empty } from "../components/states";
import { Pill } from "../components/values";
import { type Me, useMe } from "../shell/me";
import { textParameter } from "../shell/routes";
import classes from "./admin.module.css";

/** A route's `validateSearch`, for parameters that are all optional text. */
export function textParameters<const N extends string>(...names: N[]) {
  return (search: Record<string, unknown>) =>
    Object.fromEntries(names.map((name) => [name, textParameter(search[name])])) as {
      [K in N]?: string;
    };
}

/** Changes some of the address's parameters in place. An empty one is dropped. */
export function useFilter() {
  const navigate = useNavigate();
  return (name: string) => (value: string) =>
    void navigate({
      to: ".",
      search: (last: object) => ({ ...last, [name]: value || undefined }),
      replace: true,
      resetScroll: false,
    });
}

/** The component of a route whose pages only `who` can use. */
export function onlyFor(who: string, isFor: (me: Me) => boolean) {
  return function Restricted() {
    if (isFor(useMe())) return <Outlet />;
    return (
      <Page title="Not open to you">
        <Empty
          icon={Lock}
          tone="plain"
          title={`This page is for ${who}`}
          action={<ButtonLink to="/">Go to your sessions</ButtonLink>}
        />
      </Page>
    );
  };
}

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

/** The API's rule for names, so that the browser can say so before anything is sent. */
export const NAME_FIELD = {
  label: "Name",
  required: true,
  autoComplete: "off",
  pattern: String.raw`[A-Za-z0-9][A-Za-z0-9._\-]{0,62}`,
  title: "Up to 63 letters, digits, dots, dashes and underscores",
};

/** What differs, so that a save neither undoes another admin's change nor fills the audit log. */
export function changesOf<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([field, value]) => value !== before[field as keyof T],
  );
  return Object.fromEntries(changed) as Partial<T>;
}
