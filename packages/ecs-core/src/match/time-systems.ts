import type { Mode, ModeTypes } from "./mode.ts";

export interface TimedMode<Types extends ModeTypes> {
  /** Play this in place of the mode. Its results are the same. */
  readonly mode: Mode<Types>;
  /** The time that the orders, and then each system, have taken so far, in the clock's units. */
  readonly times: readonly { readonly name: string; time: number }[];
}

/** Times each step of a mode's turn. `now` is a clock, such as `() => performance.now()`. */
export function timeSystems<Types extends ModeTypes>(
  mode: Mode<Types>,
  now: () => number,
): TimedMode<Types> {
  const times = ["orders", ...systemNames(mode)].map((name) => ({ name, time: 0 }));
  const timed =
    <Input extends unknown[], Output>(step: number, run: (...input: Input) => Output) =>
    (...input: Input): Output => {
      const start = now();
      const output = run(...input);
      times[step].time += now() - start;
      return output;
    };
  const systems = mode.systems.map((system, index) => timed(index + 1, system));
  return { mode: { ...mode, applyOrder: timed(0, mode.applyOrder.bind(mode)), systems }, times };
}

/** A system goes by the name of its function, or else by its place in the turn. */
export function systemNames({ systems }: Pick<Mode, "systems">): string[] {
  return systems.map(({ name }, index) => name || `system ${index + 1}`);
}
