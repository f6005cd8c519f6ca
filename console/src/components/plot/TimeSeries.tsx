import { Skeleton } from "@mantine/core";
import { lazy, Suspense } from "react";
import type { PlotProps } from "./Plot";

const Plot = lazy(() => import("./Plot"));

/** Lines or bars over time, with a legend that follows the pointer. uPlot loads on first use. */
export function TimeSeries(props: PlotProps) {
  return (
    <Suspense fallback={<Skeleton height={(props.height ?? 180) + 24} />}>
      <Plot {...props} />
    </Suspense>
  );
}
