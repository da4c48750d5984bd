import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 600;

/** The value; but while `isSlow`, the one that it had when it last stood still for a moment. */
export function useSettled<Value>(value: Value, isSlow: boolean): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), isSlow ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [value, isSlow]);
  return isSlow ? settled : value;
}
