import { createHash, randomBytes, randomFillSync } from "node:crypto";

export const MATCH_ID = /^[0-9a-f]{24}$/;

/** Whoever knows a match's id may watch it, or take an open seat. */
export function newMatchId(): string {
  return randomBytes(12).toString("hex");
}

/** Equal keys give equal tokens, so that a client which never got its answer can ask again. */
export function newToken(matchId: string, key: string = randomBytes(32).toString("hex")): string {
  return hashSecret(`${matchId}:${key}`);
}

export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** As many words as a generator has, from the system's entropy. */
export function drawDice(): number[] {
  return [...randomFillSync(new Int32Array(4))];
}
