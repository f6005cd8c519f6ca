/** A streamed chat with a model endpoint, straight from the browser to its gateway. */

import { createParser } from "eventsource-parser";
import { api, call } from "../api/client";
import { fetchOrRefuse } from "../api/problems";

export interface Said {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Chunk {
  choices?: { delta?: { content?: string; reasoning_content?: string; reasoning?: string } }[];
  usage?: {
    prompt_tokens: number;
    completion_tokens: number;
    prompt_tokens_details?: { cached_tokens?: number };
  };
  error?: { message?: string };
}

export async function chat(
  endpoint: { id: string; url: string; name: string },
  asked: { messages: Said[]; temperature: number; max_tokens?: number },
  signal: AbortSignal,
  onChunk: (chunk: Chunk) => void,
) {
  const params = { path: { endpoint: endpoint.id } };
  const { key } = await call(api.POST("/endpoints/{endpoint}/playground", { params, signal }));
  const streamed = { model: endpoint.name, stream: true, stream_options: { include_usage: true } };
  const request = new Request(`${endpoint.url}/chat/completions`, {
    method: "POST",
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
    body: JSON.stringify({ ...asked, ...streamed }),
    signal,
  });
  const response = await fetchOrRefuse(request, "The gateway");
  const parser = createParser({
    onEvent({ data }) {
      if (data === "[DONE]") return;
      const chunk: Chunk = JSON.parse(data);
      if (chunk.error) throw new Error(chunk.error.message ?? "The engine reported an error.");
      onChunk(chunk);
    },
  });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parser.feed(part.value);
  }
}
