export { AccessPage } from "./AccessPage";
export { Branding } from "./Branding";
export { Providers } from "./Providers";
export { Roles } from "./Roles";
export { ServiceAccounts } from "./ServiceAccounts";
export { SignUps } from "./SignUps";
