import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Me } from "./me";

export interface PanelLink {
  label: string;
  to: string;
  icon: LucideIcon;
  /** Shown after the label, such as a count. */
  badge?: ComponentType;
  /** Marks it as current only at exactly this address, not below it. */
  exact?: boolean;
  isFor?: (me: Me) => boolean;
}

/** A section of the navigation. Hiding one is a courtesy: the API decides who may do what. */
export interface Panel {
  title: string;
  isFor: (me: Me) => boolean;
  links: PanelLink[];
}
