import { ActionIcon, Button, type ButtonProps, Menu, Text, VisuallyHidden } from "@mantine/core";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { Ellipsis } from "lucide-react";
import {
  memo,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Rows } from "../api/queries";
import classes from "./components.module.css";
import { Failure, Loaded, Loading } from "./states";

export interface Column<T> {
  header: string;
  cell: (row: T) => ReactNode;
  /** In pixels. Columns without one share what is left. */
  width?: number;
  align?: "right";
  /** Leaves it out where the table is narrower than this: `sm` drops it on phones. */
  from?: keyof typeof WIDTHS;
  /** For a column of buttons, whose header is only for screen readers. */
  hideHeader?: boolean;
}

interface DataTableProps<T> {
  label: string;
  /** From `usePages` or `useAll`, or an array. */
  rows: Rows<T> | T[];
  columns: Column<T>[];
  rowKey: (row: T) => string | number;
  empty: ReactNode;
  /** For the mouse. Put a `RowLink` in the row too, for the keyboard. */
  onOpen?: (row: T) => void;
  rowHeight?: number;
}

const WIDTHS = { sm: 560, md: 760, lg: 960 };
// Up to this many rows are all in the page, where the browser's search finds them.
const SHORT_LIST = 60;
const LOAD_AHEAD_ROWS = 40;

/** A list of any length: only the rows in view are drawn, and pages load as it is scrolled. */
export function DataTable<T>({ rows, empty, ...table }: DataTableProps<T>) {
  const query: Rows<T> = Array.isArray(rows) ? { data: rows, error: null, refetch() {} } : rows;
  return (
    <div className={classes.surface} style={{ overflow: "hidden" }}>
      <Loaded query={query}>
        {(data) =>
          data.length ? <Table {...table} rows={data} loadMore={query.loadMore} /> : empty
        }
      </Loaded>
      {query.loadMore && <Loading lines={1} />}
      {query.error && (query.data?.length ?? 0) > SHORT_LIST && (
        <Failure error={query.error} retry={query.refetch} />
      )}
    </div>
  );
}

type TableProps<T> = Omit<DataTableProps<T>, "rows" | "empty"> & {
  rows: T[];
  loadMore?: () => void;
};

function Table<T>({
  label,
  rows,
  columns,
  rowKey,
  onOpen,
  loadMore,
  rowHeight = 52,
}: TableProps<T>) {
  const { ref, top, width } = usePlace();
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: 8,
    // Otherwise, on a slow machine, scrolls pile up until React takes them for an endless loop.
    useFlushSync: true,
  });
  const inView = virtualizer.getVirtualItems();
  const isShort = rows.length <= SHORT_LIST;
  const first = isShort ? 0 : (inView[0]?.index ?? 0);
  const end = isShort ? rows.length : (inView.at(-1)?.index ?? 0) + 1;
  useEffect(() => {
    if (end + LOAD_AHEAD_ROWS >= rows.length) loadMore?.();
  });

  const shown = useMemo(
    () => columns.filter(({ from }) => !from || width >= WIDTHS[from]),
    [columns, width],
  );
  const open = (event: MouseEvent, row: T) => {
    const target = event.target as HTMLElement;
    // React also bubbles clicks from a row's menus and dialogs, which lie outside it.
    const isOnRow = event.currentTarget.contains(target) && !target.closest("a,button,input,label");
    if (isOnRow && !getSelection()?.toString()) onOpen?.(row);
  };
  return (
    <table
      ref={ref}
      className={classes.table}
      aria-label={label}
      aria-rowcount={loadMore ? -1 : rows.length + 1}
    >
      <thead>
        <tr aria-rowindex={1}>
          {shown.map(({ header, width, align, hideHeader }) => (
            <th key={header} scope="col" style={{ width }} data-align={align}>
              {hideHeader ? <VisuallyHidden>{header}</VisuallyHidden> : header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Spacer height={first * rowHeight} />
        {rows.slice(first, end).map((row, index) => (
          <tr
            key={rowKey(row)}
            aria-rowindex={first + index + 2}
            style={{ height: rowHeight }}
            data-opens={onOpen && ""}
            onClick={(event) => open(event, row)}
          >
            <Cells row={row} columns={shown} />
          </tr>
        ))}
        <Spacer height={(rows.length - end) * rowHeight} />
      </tbody>
    </table>
  );
}

function RowCells<T>({ row, columns }: { row: T; columns: Column<T>[] }): ReactNode {
  return columns.map(({ header, cell, align }) => (
    <td key={header} data-align={align}>
      {cell(row)}
    </td>
  ));
}

// Scrolling draws the table again each frame, and should cost only the rows that come into view.
const Cells = memo(RowCells) as typeof RowCells;

function Spacer({ height }: { height: number }) {
  return height > 0 && <tr aria-hidden style={{ height }} />;
}

/** How far down the page the table begins, and how wide it is. */
export function usePlace<E extends HTMLElement = HTMLTableElement>() {
  const ref = useRef<E>(null);
  const [top, setTop] = useState(0);
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const frame = ref.current!.parentElement!;
    const measure = () => {
      setTop(Math.round(frame.getBoundingClientRect().top + scrollY));
      setWidth(frame.clientWidth);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return { ref, top, width };
}

/** A cell of two lines. */
export function Stacked({ children, below }: { children: ReactNode; below?: ReactNode }) {
  return (
    <>
      <Text component="div" truncate lh={1.4}>
        {children}
      </Text>
      <Text
        component="div"
        truncate
        size="xs"
        c="dimmed"
        title={typeof below === "string" ? below : undefined}
      >
        {below}
      </Text>
    </>
  );
}

/** The "..." of a row, holding `Menu.Item`s. */
export function RowMenu({ name, children }: { name: string; children: ReactNode }) {
  return (
    // A long one scrolls, or its last items would lie outside a low window.
    <Menu middlewares={{ flip: true, shift: true, size: true }}>
      <Menu.Target>
        <ActionIcon aria-label={`More for ${name}`} style={{ verticalAlign: "middle" }}>
          <Ellipsis size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown style={{ overflowY: "auto" }}>{children}</Menu.Dropdown>
    </Menu>
  );
}

/** A row's only action. */
export function RowButton(props: ButtonProps & { onClick: () => void }) {
  return <Button size="compact-sm" variant="default" h={30} px={10} {...props} />;
}
