import type { IncomingHttpHeaders } from "node:http";
import { isLoopback } from "@salient/runtime";
import { ApiError } from "./api-error.ts";

export interface Site {
  /** Whether the server listens on loopback alone. */
  readonly isLocal: boolean;
  /** The address of a proxy or a tunnel in front of it. */
  readonly publicUrl?: string;
}

/**
 * Any web page can send requests to this machine, under the server's name or, by rebinding its own
 * DNS name, under its own. Both are refused. Programs send no `Origin`, and are let in.
 */
export function checkSameSite(headers: IncomingHttpHeaders, { isLocal, publicUrl }: Site): void {
  const host = parseUrl(`http://${headers.host}`);
  const proxy = parseUrl(publicUrl);
  if (!host || (isLocal && !isLoopback(host.hostname) && host.hostname !== proxy?.hostname)) {
    const reason = "The server does not go by that name. Behind a proxy, start it with --url.";
    throw new ApiError(403, "unknown-host", reason);
  }
  const origin = parseUrl(headers.origin);
  const isOurs = origin !== null && (origin.host === host.host || origin.origin === proxy?.origin);
  const isEmbedded =
    /^(cross|same)-site$/.test(headers["sec-fetch-site"] ?? "") &&
    headers["sec-fetch-dest"] !== "document";
  if (headers.origin === undefined ? isEmbedded : !isOurs) {
    throw new ApiError(403, "cross-site", "Pages of other sites may not use this server.");
  }
}

function parseUrl(text: string | undefined): URL | null {
  return text !== undefined && URL.canParse(text) ? new URL(text) : null;
}
