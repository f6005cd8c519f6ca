/** One download, which only admins fetch. */

export { AuditPage } from "./AuditPage";
export { CatalogPage } from "./catalog/CatalogPage";
export { Images } from "./catalog/Images";
export { Offerings } from "./catalog/Offerings";
export { Presets } from "./catalog/Presets";
export { Registries } from "./catalog/Registries";
export { Allowances } from "./credits/Allowances";
export { CreditsPage } from "./credits/CreditsPage";
export { Requests } from "./credits/Requests";
export { Statement } from "./credits/Statement";
export { WalletList } from "./credits/WalletList";
export { WriteOffs } from "./credits/WriteOffs";
export { ImportPage } from "./people/ImportPage";
export { PeoplePage } from "./people/PeoplePage";
export { PoliciesPage } from "./policies/PoliciesPage";
export { AllSessionsPage } from "./sessions/AllSessionsPage";
export { QueuePage } from "./sessions/QueuePage";
