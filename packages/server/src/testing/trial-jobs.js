// Stands in for the server's jobs on real worker threads.
export function think({ gate }) {
  if (!gate) return "decided";
  Atomics.store(gate, 0, 1);
  for (;;);
}
