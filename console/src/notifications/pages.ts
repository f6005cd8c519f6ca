export { DeliveryPage } from "./DeliveryPage";
export { ExtendPage } from "./ExtendPage";
export { InboxPage } from "./InboxPage";
export { Preferences } from "./Preferences";
