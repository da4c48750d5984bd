/** With commas between the thousands. `toLocaleString` is slow to start, and not on every engine. */
export function formatNumber(value: number): string {
  return String(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Such as "1 turn" or "1,200 turns". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `moveCost` becomes "move cost". */
export function spacedOut(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
