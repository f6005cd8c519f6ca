/** A refusal by the server or a gateway. Its message is a sentence to show as it is. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 if there was no answer. */
    readonly status: number,
    readonly code: string,
  ) {
    super(message);
  }
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const problem = await response.json().catch(() => null);
  // An endpoint's errors are in OpenAI's form.
  const said = problem?.detail ?? problem?.error?.message;
  const detail = said ?? `The answer was HTTP ${response.status}: try again shortly.`;
  return new ApiError(String(detail), response.status, problem?.code ?? "unknown");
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
