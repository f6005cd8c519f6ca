import type { Panel } from "../shell/panels";

export const adminRoutes = [] as const;

export const adminPanel: Panel = { title: "Admin", isFor: (me) => me.isAdmin, links: [] };
