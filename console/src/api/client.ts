import createClient from "openapi-fetch";
import { ApiError, fetchPatiently } from "./problems";
import type { components, paths } from "./schema";
import { getToken, setToken } from "./token";

export const API_PREFIX = "/api/v1";

export type Schemas = components["schemas"];

export type Paths = {
  [P in keyof paths as P extends `${typeof API_PREFIX}${infer Rest}` ? Rest : never]: paths[P];
};

export async function fetchSignedIn(request: Request): Promise<Response> {
  const token = getToken();
  if (token) request.headers.set("Authorization", `Bearer ${token}`);
  try {
    return await fetchPatiently(request, "The server");
  } catch (error) {
    const isVoid = error instanceof ApiError && error.status === 401;
    if (isVoid && !request.url.includes(`${API_PREFIX}/sign-in`) && token === getToken()) {
      setToken(null);
    }
    throw error;
  }
}

/** The typed API, without its prefix. A refusal throws an ApiError. */
export const api = createClient<Paths>({ baseUrl: API_PREFIX, fetch: fetchSignedIn });

/** The body of a reply: `await call(api.POST("/keys", { body }))`. */
export async function call<T>(reply: Promise<{ data?: T }>): Promise<T> {
  return (await reply).data as T;
}
