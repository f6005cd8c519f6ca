import type { Panel } from "../shell/panels";

export const clusterRoutes = [] as const;

export const clusterPanel: Panel = {
  title: "Cluster",
  isFor: (me) => me.isPlatformAdmin,
  links: [],
};
