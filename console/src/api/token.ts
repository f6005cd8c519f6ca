/** The signed-in key. It is never a cookie, since cookies also reach sessions on other ports. */

import { useSyncExternalStore } from "react";

const NAME = "aliquot.key";
const listeners = new Set<() => void>();

export function getToken(): string | null {
  return localStorage.getItem(NAME);
}

export function setToken(token: string | null) {
  if (token) localStorage.setItem(NAME, token);
  else localStorage.removeItem(NAME);
  listeners.forEach((listener) => listener());
}

/** Also hears when another tab signs in or out. */
export function onTokenChange(listener: () => void) {
  const onStorage = (event: StorageEvent) => {
    if (event.key === NAME || event.key === null) listener();
  };
  listeners.add(listener);
  addEventListener("storage", onStorage);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", onStorage);
  };
}

export function useToken() {
  return useSyncExternalStore(onTokenChange, getToken);
}
