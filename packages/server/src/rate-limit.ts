import { RateLimiterMemory } from "rate-limiter-flexible";
import { ApiError } from "./api-error.ts";

/** Counts one use by an address or a seat, and rejects if that is one too many. */
export type RateLimit = (address: string | undefined) => Promise<void>;

export function rateLimit(points: number, seconds: number, may: string, what: string): RateLimit {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  return async (address = "unknown") => {
    await limiter.consume(address).catch(() => {
      const reason = `${may} ${points} ${what} in ${seconds} seconds. Wait a little.`;
      throw new ApiError(429, "rate-limited", reason);
    });
  };
}
