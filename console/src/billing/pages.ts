/** One download, which is fetched only for these pages. */

export { Accounts } from "./Accounts";
export { BillingPage } from "./BillingPage";
export { InvoicePage } from "./InvoicePage";
export { Invoices } from "./Invoices";
export { Products } from "./Products";
export { ReportsPage } from "./ReportsPage";
export { Settings } from "./Settings";
