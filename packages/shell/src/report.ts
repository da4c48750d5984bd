import { toast } from "./ui/toast.tsx";

/** Tells the player of a fault that play survives. A `cause` goes to the console, for developers. */
export function report(message: string, cause?: unknown): void {
  if (cause !== undefined) console.error(cause);
  toast(message, "error");
}
