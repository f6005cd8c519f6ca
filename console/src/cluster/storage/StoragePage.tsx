import { Page } from "../../components/Page";
import { RegisteredData } from "./RegisteredData";
import { StoragePools } from "./StoragePools";

export function StoragePage() {
  return (
    <Page title="Storage">
      <StoragePools />
      <RegisteredData />
    </Page>
  );
}
