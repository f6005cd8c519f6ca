import { useMemo } from "react";
import type { Schemas } from "../../api/client";
import { useAll } from "../../api/queries";
import { addCredits } from "../../format/credits";

export function balanceOf(wallet: Schemas["Wallet"]): string {
  return addCredits(wallet.available, wallet.held);
}

/** By owner. Empty until they have loaded. */
export function useBalances(query: {
  level: "organization" | "group" | "user";
  organization?: string;
  group?: string;
}) {
  const { data } = useAll("/credits/wallets", { query });
  return useMemo(() => new Map(data?.map((wallet) => [wallet.owner, balanceOf(wallet)])), [data]);
}
