/** One download, which only platform admins fetch. */

export { AlertsPage } from "../alerts/AlertsPage";
export { CheckPage } from "./CheckPage";
export { ClustersPage } from "./clusters/ClustersPage";
export { MapPage } from "./map/MapPage";
export { NodePoolsPage } from "./NodePoolsPage";
export { NodePage } from "./nodes/NodePage";
export { NodesPage } from "./nodes/NodesPage";
export { ReservationsPage } from "./ReservationsPage";
export { StoragePage } from "./storage/StoragePage";
