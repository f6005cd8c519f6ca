/** A session's files, through its gateway. */

import { ApiError, refusalOf } from "../api/problems";
import { fetchFromGateway, gatewayName, gatewayUrl, getTicket, type Ticket } from "./tickets";

// Well inside a ticket's two minutes, and counted on our own clock, which may not be the server's.
const REUSE_TICKET_MS = 60_000;

export interface Entry {
  name: string;
  /** `file`, `folder`, `link` or `other`. */
  kind: string;
  size: number;
  modified_at: string;
}

export interface Listing {
  entries: Entry[];
  truncated: boolean;
}

export class SessionFiles {
  private last?: { ticket: Ticket; at: number };

  constructor(readonly sessionId: string) {}

  async list(path: string, signal?: AbortSignal): Promise<Listing> {
    return (await this.request("GET", "/folder", path, signal)).json();
  }

  async makeFolder(path: string) {
    await this.request("PUT", "/folder", path);
  }

  async remove(path: string) {
    await this.request("DELETE", "/file", path);
  }

  /** The browser's own downloader takes it from here, so a file of any size goes straight to disk. */
  async download(path: string) {
    const { url } = await (await this.request("POST", "/downloads", path)).json();
    if (!/^https?:\/\//.test(url)) throw new Error("The gateway gave no address to download from.");
    location.assign(url);
  }

  /** Not with `fetch`, which cannot tell how far an upload has got. */
  async upload(path: string, file: Blob, onProgress: (bytes: number) => void, signal: AbortSignal) {
    const ticket = await this.ticket();
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open("PUT", gatewayUrl(ticket, "/file", { path }));
    request.setRequestHeader("Authorization", `Bearer ${ticket.ticket}`);
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    signal.addEventListener("abort", abort);
    await new Promise((resolve) => {
      request.onloadend = resolve;
      request.send(file);
    });
    signal.removeEventListener("abort", abort);
    const { status, responseText } = request;
    if (!status)
      throw new ApiError(`${gatewayName(ticket)} did not take the whole file.`, 0, "unreachable");
    if (status >= 400) throw await refusalOf(new Response(responseText, { status }));
  }

  private async request(method: string, route: string, path: string, signal?: AbortSignal) {
    const ticket = await this.ticket();
    return fetchFromGateway(ticket, gatewayUrl(ticket, route, { path }), { method, signal });
  }

  private async ticket(): Promise<Ticket> {
    if (!this.last || Date.now() - this.last.at > REUSE_TICKET_MS) {
      const at = Date.now();
      this.last = { ticket: await getTicket(this.sessionId, { purpose: "connect" }), at };
    }
    return this.last.ticket;
  }
}
