import { InputError, type Outcome } from "@salient/ecs-core";
import { printable, type TextTable } from "@salient/runtime";

/** The exit status for a file or an argument that cannot be used. */
export const BAD_INPUT = 2;

/** Thrown from a command, it gives this line on standard error, and status 2. */
export function badInput(message: string): InputError {
  return new InputError([{ path: [], message }]);
}

export function reportBadInput(error: InputError): void {
  console.error(error.message);
  process.exitCode = BAD_INPUT;
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Such as "after 12 turns: player 0 wins (territory)". */
export function describeState(turns: number, outcome: Outcome | null): string {
  const winner = outcome?.winner === null ? "a draw" : `player ${outcome?.winner} wins`;
  const state = outcome ? `${winner} (${outcome.reason})` : "the match goes on";
  return `after ${turns} ${turns === 1 ? "turn" : "turns"}: ${state}`;
}

/** Names to the left and figures to the right, under the title. */
export function formatTable({ title, head, rows }: Omit<TextTable, "id">): string {
  const lines = [head, ...rows].map((cells) => cells.map(printable));
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return [title, ...lines.map((cells) => `  ${cells.map(align).join("  ")}`.trimEnd())].join("\n");
}
