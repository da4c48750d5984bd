import { InputError, type Refusal } from "@salient/ecs-core";

export type ErrorStatus = 400 | 401 | 403 | 404 | 405 | 409 | 413 | 422 | 429 | 500 | 503;

/** Why a request was not carried out: a status, a code for programs and a sentence for people. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: ErrorStatus;
  readonly code: string;
  /** Which of a list of orders was refused. */
  readonly index?: number;

  constructor(status: ErrorStatus, code: string, reason: string, index?: number) {
    super(reason);
    this.status = status;
    this.code = code;
    this.index = index;
  }

  /** Whether the same request may succeed later. */
  get mayRetry(): boolean {
    return this.status === 429 || this.status === 503;
  }

  toJSON(): Refusal & { index?: number } {
    return { code: this.code, reason: this.message, index: this.index };
  }
}

/** Where the server tells its operator of faults. */
export type Log = (message: string, cause?: unknown) => void;

/** What to tell a client of any error. The details of our own faults go to the log alone. */
export function toApiError(error: unknown, log: Log): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof InputError) return new ApiError(400, "bad-request", error.message);
  log("A request failed.", error);
  return new ApiError(500, "server-fault", "The server failed. Its log has the cause.");
}
