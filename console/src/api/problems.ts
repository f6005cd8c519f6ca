/** A refusal by the server or a gateway. Its message is a sentence to show as it is. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 if there was no answer. */
    readonly status: number,
    readonly code: string,
    /** How many seconds the server asks us to wait. */
    readonly retryAfter = 0,
  ) {
    super(message);
  }
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const problem = await response.json().catch(() => null);
  // An endpoint's errors are in OpenAI's form.
  const said = problem?.detail ?? problem?.error?.message;
  const detail = said ?? `The answer was HTTP ${response.status}: try again shortly.`;
  const wait = response.status === 429 ? Number(response.headers.get("Retry-After")) : 0;
  return new ApiError(String(detail), response.status, problem?.code ?? "unknown", wait || 0);
}

/** `fetch` that throws an ApiError for anything but success or being aborted. */
export async function fetchOrRefuse(request: Request, who: string): Promise<Response> {
  const response = await fetch(request).catch((error: unknown) => {
    if (request.signal.aborted) throw error;
    throw new ApiError(`${who} cannot be reached: check your connection.`, 0, "unreachable");
  });
  if (!response.ok) throw await refusalOf(response);
  return response;
}

const PATIENCE_SECONDS = 10;

/** Past its request rate the server has done nothing, so any call can be sent again. */
export async function fetchPatiently(request: Request, who: string): Promise<Response> {
  let patience = PATIENCE_SECONDS;
  for (;;) {
    try {
      return await fetchOrRefuse(request.clone(), who);
    } catch (error) {
      const wait = error instanceof ApiError ? error.retryAfter : 0;
      if (wait <= 0 || (patience -= wait) < 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait * 1000));
    }
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
