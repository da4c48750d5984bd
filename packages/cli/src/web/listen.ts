import type { Server } from "node:net";
import { Option } from "commander";
import { wholeNumber } from "../options.ts";
import { badInput } from "../output.ts";

export interface Address {
  readonly port: number;
  readonly host: string;
}

const MAX_PORT = 65_535;
const LOOPBACK = "127.0.0.1";

export function portOption(defaultPort: number): Option {
  return new Option("--port <n>", "the port; 0 picks a free one")
    .argParser(wholeNumber(0, MAX_PORT))
    .default(defaultPort);
}

export function hostOption(): Option {
  return new Option("--host <address>", "0.0.0.0 lets other machines connect").default(LOOPBACK);
}

/** Starts a server and returns its URL. A busy port or a bad address is one clear line. */
export function listen(server: Server, { port, host }: Address): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once("error", (error) => reject(badInput(explain(error, { port, host }))));
    server.listen(port, host, () => {
      const address = server.address();
      const name = host.includes(":") ? `[${host}]` : host;
      resolve(`http://${name}:${typeof address === "object" ? address?.port : port}/`);
    });
  });
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Address): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `Port ${port} needs more permission. Choose another with --port.`;
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}
