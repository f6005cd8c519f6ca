import { gatewayName, gatewayUrl, type Ticket } from "./tickets";

// Not a login shell: /etc/profile would replace the session's PATH.
const SHELL = ["sh", "-c", 'exec "$(command -v bash || echo sh)"'];
const STDIN = 0;
const INPUT_PART_BYTES = 256 * 1024;

export interface Size {
  rows: number;
  columns: number;
}

interface Listeners {
  onStart: () => void;
  onOutput: (bytes: Uint8Array) => void;
  /** With a sentence that says why. */
  onEnd: (message: string) => void;
}

/** A shell in a session, over the gateway's exec socket. */
export class RemoteShell {
  private readonly socket: WebSocket;

  constructor(
    ticket: Ticket,
    member: number,
    size: () => Size,
    { onStart, onOutput, onEnd }: Listeners,
  ) {
    const url = gatewayUrl(ticket, "/exec", { member: String(member) });
    url.protocol = url.protocol.replace("http", "ws");
    let ending = `${gatewayName(ticket)} cannot be reached.`;
    this.socket = new WebSocket(url, ["aliquot.v1", `ticket.${ticket.ticket}`]);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      ending = "The connection was lost.";
      this.send(JSON.stringify({ argv: SHELL, terminal: size(), env: { TERM: "xterm-256color" } }));
    };
    this.socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return onOutput(new Uint8Array(data, 1));
      const control = JSON.parse(data);
      if (control.type === "started") onStart();
      if (control.type === "exit") ending = `The shell ended with code ${control.exit_code}.`;
      if (control.type === "error") ending = control.problem.detail;
    };
    this.socket.onclose = () => onEnd(ending);
  }

  type(bytes: Uint8Array) {
    for (let start = 0; start < bytes.length; start += INPUT_PART_BYTES) {
      this.send(Uint8Array.from([STDIN, ...bytes.subarray(start, start + INPUT_PART_BYTES)]));
    }
  }

  resize(terminal: Size) {
    this.send(JSON.stringify({ type: "resize", terminal }));
  }

  hangUp() {
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private send(message: string | Uint8Array<ArrayBuffer>) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(message);
  }
}
