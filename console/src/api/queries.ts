/** Reading and changing things. What is read here stays fresh through the event stream. */

import { notifications } from "@mantine/notifications";
import {
  keepPreviousData,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useMemo } from "react";
import { api, call, type Paths } from "./client";
import { ApiError, messageOf } from "./problems";
import { onTokenChange } from "./token";

// A quick first screen, then few requests for a long list.
const FIRST_PAGE = 100;
const LATER_PAGES = 1000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      networkMode: "always", // the server may be on this machine, which needs no network
      retry: (failures, error) => failures < 2 && !isRefusal(error),
    },
    mutations: { networkMode: "always" },
  },
});

onTokenChange(() => queryClient.clear());

function isRefusal(error: unknown) {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

type Reply<P extends keyof Paths> = Paths[P] extends {
  get: { responses: { 200: { content: { "application/json": infer R } } } };
}
  ? R
  : never;
type Readable = { [P in keyof Paths]: [Reply<P>] extends [never] ? never : P }[keyof Paths];
type Listable = { [P in Readable]: Reply<P> extends { items: unknown[] } ? P : never }[Readable];
type Item<P extends Listable> = Reply<P> extends { items: (infer I)[] } ? I : never;
type Params<P extends Readable> = Paths[P] extends { get: { parameters: infer A } } ? A : never;
type Page<T> = { items: T[]; next_cursor?: string | null };

interface ReadOptions {
  enabled?: boolean;
  /** Shows the last answer while a changed filter loads. */
  keepPrevious?: boolean;
}

/** What `Loaded` and `DataTable` need of a query. */
export interface Loadable<T> {
  data: T | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export interface Rows<T> extends Loadable<T[]> {
  /** Present while there are more pages. */
  loadMore?: () => void;
}

function get<T>(path: Readable, params: unknown, signal: AbortSignal): Promise<T> {
  const untyped = api.GET as (path: string, init: object) => Promise<{ data?: T }>;
  return call(untyped(path, { params, signal }));
}

function getPage<P extends Listable>(
  path: P,
  params: Params<P> | undefined,
  paging: { cursor?: string; limit: number },
  signal: AbortSignal,
) {
  const given = (params ?? {}) as { query?: object };
  return get<Page<Item<P>>>(path, { ...given, query: { ...given.query, ...paging } }, signal);
}

function common({ enabled, keepPrevious }: ReadOptions) {
  return { enabled, placeholderData: keepPrevious ? keepPreviousData : undefined };
}

/** One reply: `useGet("/sessions/{session}", { path: { session } })`. */
export function useGet<P extends Readable>(path: P, params?: Params<P>, options: ReadOptions = {}) {
  return useQuery<Reply<P>>({
    queryKey: [path, params],
    queryFn: ({ signal }) => get(path, params, signal),
    ...common(options),
  });
}

/** Every item of a list that is known to be modest, such as the choices of a field. */
export function useAll<P extends Listable>(path: P, params?: Params<P>, options: ReadOptions = {}) {
  return useQuery<Item<P>[]>({
    queryKey: [path, params, "all"],
    queryFn: async ({ signal }) => {
      const items: Item<P>[] = [];
      let cursor: string | undefined;
      do {
        const page = await getPage(path, params, { cursor, limit: LATER_PAGES }, signal);
        items.push(...page.items);
        cursor = page.next_cursor ?? undefined;
      } while (cursor);
      return items;
    },
    ...common(options),
  });
}

/** A list of any length, for a `DataTable`, which asks for pages as it is scrolled. */
export function usePages<P extends Listable>(
  path: P,
  params?: Params<P>,
  options: ReadOptions = {},
): Rows<Item<P>> {
  const query = useInfiniteQuery({
    queryKey: [path, params, "pages"],
    queryFn: ({ pageParam: cursor, signal }) =>
      getPage(path, params, { cursor, limit: cursor ? LATER_PAGES : FIRST_PAGE }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (last) => last.next_cursor ?? undefined,
    gcTime: 30_000,
    ...common(options),
  });
  const data = useMemo(() => query.data?.pages.flatMap((page) => page.items), [query.data]);
  const canLoad = query.hasNextPage && !query.error;
  const loadMore = () => void (query.isFetching || query.fetchNextPage());
  return {
    data,
    error: query.error,
    refetch: query.refetch,
    loadMore: canLoad ? loadMore : undefined,
  };
}

/** Shows a change of our own at once, without waiting for the event stream. */
export function refreshEverything() {
  void queryClient.invalidateQueries();
}

export function notify(message: string) {
  notifications.show({ message, role: "status" });
}

export function notifyFailure(error: unknown) {
  notifications.show({ message: messageOf(error), color: "red", autoClose: 10_000 });
}

/** For a button that changes something: a refusal is shown as a notification. */
export function useAction<T, A = void>(change: (argument: A) => Promise<T>, done?: string) {
  return useMutation({
    mutationFn: change,
    onSuccess: () => {
      refreshEverything();
      if (done) notify(done);
    },
    onError: notifyFailure,
  });
}
