import { fetchFromGateway, gatewayUrl, getTicket } from "./tickets";

const HEADER_BYTES = 12;

export interface Frame {
  offset: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Cuts a stream into frames: an 8-byte offset, a 4-byte length, then the bytes. */
export class FrameReader {
  private pending = new Uint8Array(0);

  read(chunk: Uint8Array): Frame[] {
    const data = new Uint8Array(this.pending.length + chunk.length);
    data.set(this.pending);
    data.set(chunk, this.pending.length);
    const view = new DataView(data.buffer);
    const frames: Frame[] = [];
    let start = 0;
    while (start + HEADER_BYTES <= data.length) {
      const end = start + HEADER_BYTES + view.getUint32(start + 8);
      if (end > data.length) break;
      const bytes = data.subarray(start + HEADER_BYTES, end);
      if (bytes.length) frames.push({ offset: Number(view.getBigUint64(start)), bytes });
      start = end;
    }
    this.pending = data.subarray(start);
    return frames;
  }
}

interface LogOptions {
  run: number;
  member?: number;
  offset?: number;
  follow?: boolean;
  signal?: AbortSignal;
}

export async function* readLog(session: string, options: LogOptions) {
  const { run, member = 0, offset = 0, follow, signal } = options;
  const ticket = await getTicket(session, { purpose: "logs", run });
  const url = gatewayUrl(ticket, "/logs", {
    member: String(member),
    offset: String(offset),
    follow: String(!!follow),
  });
  const stream = (await fetchFromGateway(ticket, url, { signal })).body!.getReader();
  const frames = new FrameReader();
  for (let part = await stream.read(); !part.done; part = await stream.read()) {
    yield* frames.read(part.value);
  }
}

/* eslint-disable no-control-regex */
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][A-Z0-9])/g;
const CONTROLS = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
/* eslint-enable no-control-regex */

/** As a terminal would leave it, without colours: a progress bar shows only its last state. */
export function plainText(output: string): string {
  return output
    .replace(ESCAPES, "")
    .replace(CONTROLS, "")
    .split("\n")
    .map((line) => line.split("\r").findLast((part) => part) ?? "")
    .join("\n");
}
