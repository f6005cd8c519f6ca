/** How the fields of a policy are named and shown. */

import type { Schemas } from "../api/client";
import { capitalised, formatCpu, formatDuration, formatNumber, formatSize } from "./quantities";

const LABELS: Record<string, string> = {
  max_sessions: "Sessions at once",
  max_vram_mib: "VRAM",
  max_cores_percent: "Card cores",
  max_cpu_milli: "CPU",
  max_memory_mib: "Memory",
  max_volume_mib: "Volume space",
  max_runtime_seconds: "Longest run",
  idle_timeout_seconds: "Pause when idle for",
  max_extensions: "Extensions of a run",
  cpu_counts_as_activity: "CPU work counts as activity",
  max_priority: "Highest priority",
  node_pools: "Reserved node pools",
  public_apps: "Public apps",
  allowed_images: "Allowed images",
};

const UNLIMITED: Record<string, string> = { idle_timeout_seconds: "Never", allowed_images: "Any" };

/** A field that a later release adds still gets a readable name. */
export function limitLabel(field: string): string {
  if (field.startsWith("total_")) return `${limitLabel(field.replace("total_", "max_"))}, in total`;
  return LABELS[field] ?? capitalised(field.replaceAll("_", " "));
}

export function formatLimit(field: string, value: Schemas["Setting"]["value"]): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.join(", ") || "None";
  if (value === "unlimited") return UNLIMITED[field] ?? "Unlimited";
  if (typeof value !== "number") return String(value);
  if (field.endsWith("_mib")) return formatSize(value);
  if (field.endsWith("_milli")) return formatCpu(value);
  if (field.endsWith("_seconds")) return formatDuration(value);
  if (field.endsWith("_percent")) return `${formatNumber(value)}% of a card`;
  return formatNumber(value);
}
