import { Group, SegmentedControl } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useGet } from "../api/queries";
import { Loaded } from "../components/states";
import { known, type View, type Widget } from "./charts";
import classes from "./monitoring.module.css";
import { WidgetCard } from "./WidgetCard";

export const PERIODS: Record<string, number> = {
  "15m": 900,
  "1h": 3600,
  "6h": 21_600,
  "24h": 86_400,
  "7d": 604_800,
  "30d": 2_592_000,
  "1y": 31_536_000,
};

interface PeriodPickerProps {
  value: string;
  onChange: (period: string) => void;
  among?: string[];
}

export function PeriodPicker({ among = Object.keys(PERIODS), ...props }: PeriodPickerProps) {
  return <SegmentedControl aria-label="Period" size="xs" data={among} {...props} />;
}

interface WidgetsProps {
  widgets: Widget[];
  view: View;
  menu?: (index: number) => ReactNode;
}

export function Widgets({ widgets, view, menu }: WidgetsProps) {
  return (
    <div className={classes.frame}>
      <div className={classes.grid}>
        {widgets.map((widget, index) => (
          <WidgetCard key={`${index} ${widget.title}`} {...{ widget, view }} menu={menu?.(index)} />
        ))}
      </div>
    </div>
  );
}

interface BoardProps extends Omit<View, "seconds"> {
  widgets: Widget[];
  /** It opens on the shortest period that is at least this long. */
  seconds?: number;
}

/** Widgets that keep themselves fresh, under a choice of period. */
export function Board({ widgets, seconds = 3600, ...view }: BoardProps) {
  const [period, setPeriod] = useState(
    Object.keys(PERIODS).find((name) => PERIODS[name]! >= seconds) ?? "1y",
  );
  return (
    <>
      <Group justify="flex-end">
        <PeriodPicker value={period} onChange={setPeriod} />
      </Group>
      <Widgets widgets={widgets} view={{ ...view, seconds: PERIODS[period]! }} />
    </>
  );
}

export function ReadyBoard({ id, ...board }: Omit<BoardProps, "widgets"> & { id: string }) {
  const query = useGet("/dashboards/{dashboard}", { path: { dashboard: id } });
  return (
    <Loaded query={query}>{(found) => <Board widgets={known(found).widgets} {...board} />}</Loaded>
  );
}
