/** Ticking rows of a table, to act on many at once. */

import { Button, Checkbox, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Column } from "../components/DataTable";
import { formatNumber } from "../format/quantities";
import classes from "./admin.module.css";

/** Only what is among `rows` counts as chosen, so a filter never leaves hidden rows in an action. */
export function useSelection<T>(rows: T[] | undefined, key: (row: T) => string, name = key) {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const all = rows ?? [];
  const chosen = keys.size ? all.filter((row) => keys.has(key(row))) : [];
  const toggle = (id: string) =>
    setKeys(
      (last) => new Set(last.has(id) ? [...last].filter((other) => other !== id) : [...last, id]),
    );
  const column = (canChoose: (row: T) => boolean = () => true): Column<T> => ({
    header: "Select",
    hideHeader: true,
    width: 44,
    cell: (row) =>
      canChoose(row) && (
        <Checkbox
          size="xs"
          aria-label={`Select ${name(row)}`}
          checked={keys.has(key(row))}
          onChange={() => toggle(key(row))}
        />
      ),
  });
  return {
    chosen,
    column,
    total: all.length,
    selectAll: () => setKeys(new Set(all.map(key))),
    clear: () => setKeys(new Set()),
  };
}

interface SelectionBarProps {
  selection: Pick<ReturnType<typeof useSelection>, "total" | "selectAll" | "clear"> & {
    chosen: unknown[];
  };
  children: ReactNode;
}

/** Floats over the page while something is ticked. Its children are the actions. */
export function SelectionBar({
  selection: { chosen, total, selectAll, clear },
  children,
}: SelectionBarProps) {
  if (!chosen.length) return null;
  return (
    <div className={classes.selectionBar} role="group" aria-label="Selection">
      <Text fw={550} px={6} role="status">
        {formatNumber(chosen.length)} selected
      </Text>
      {chosen.length < total && (
        <Button variant="subtle" c="var(--accent)" px={8} onClick={selectAll}>
          Select all {formatNumber(total)}
        </Button>
      )}
      {children}
      <Button variant="subtle" c="var(--accent)" px={8} onClick={clear}>
        Clear
      </Button>
    </div>
  );
}
