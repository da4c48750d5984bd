import { Presets, SingleBar } from "cli-progress";

/** A bar on standard error, which shows only in a terminal. */
export function startProgress(total: number, noun: string): SingleBar {
  const format = `{bar} {value}/{total} ${noun}, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
