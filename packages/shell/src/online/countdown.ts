import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Counts down from a time that the server has stated, afresh whenever `statement` changes. */
export function useSecondsLeft(ms: number, statement: unknown): number {
  const [seconds, setSeconds] = useState(Math.ceil(ms / 1000));
  useEffect(() => {
    const deadline = performance.now() + ms;
    const tick = (): void =>
      setSeconds(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [statement]);
  return seconds;
}

/** Such as "1:05". */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
