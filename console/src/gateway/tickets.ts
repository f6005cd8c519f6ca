/** Calls to a session's gateway, which takes a short-lived ticket instead of our key. */

import { api, call, type Schemas } from "../api/client";
import { fetchOrRefuse } from "../api/problems";

export type Ticket = Schemas["SessionTicket"];

export function getTicket(session: string, body: Schemas["TicketRequest"]): Promise<Ticket> {
  return call(api.POST("/sessions/{session}/tickets", { params: { path: { session } }, body }));
}

export function gatewayUrl(ticket: Ticket, path: string, query: Record<string, string> = {}): URL {
  const url = new URL(`${ticket.gateway_url.replace(/\/$/, "")}/_aliquot${path}`);
  url.search = new URLSearchParams(query).toString();
  return url;
}

export function gatewayName(ticket: Ticket): string {
  return `The gateway at ${ticket.gateway_url}`;
}

export function fetchFromGateway(ticket: Ticket, url: URL, init: RequestInit = {}) {
  const headers = { Authorization: `Bearer ${ticket.ticket}` };
  return fetchOrRefuse(new Request(url, { ...init, headers }), gatewayName(ticket));
}
