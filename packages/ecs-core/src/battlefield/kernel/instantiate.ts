import { KERNEL_BINARY } from "./binary.ts";

// The package is compiled with the types of neither the DOM nor Node, where these two are declared.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: KernelExports };
};

export interface KernelExports {
  /** Fills in `Wounds` from the index, and says if anyone is hurt. The map must have a unit on it. */
  resolveFire(): boolean;
  /** Applies `Wounds` to the first rows of the batch. Returns how many of them it lists as dead. */
  harmUnits(rows: number): number;

  // Flow fields, as `kernel/flow-fields.ts` describes them. The last two say whether they succeeded.
  clearFields(isShort: boolean, player: number, lowBits: number): void;
  seedField(isShort: boolean, lane: number, tile: number): void;
  spreadFields(isShort: boolean): boolean;
  /** The goals are the first points of the batch. */
  chooseSteps(isShort: boolean, lowBits: number, dearestStep: number): boolean;
  /** Follows the steps of one lane for the first walkers of the batch. Returns how many it had room for. */
  tracePaths(walkers: number, lanes: number, lane: number, offset: number): number;
  spreadDistances(): void;

  // Sums over rings, as `kernel/rings.ts` describes them. A `count` is of the items in the batch.
  clearTable(left: number, top: number, width: number, height: number, figureBytes: number): void;
  addPoints(count: number): void;
  sweepDown(): void;
  readRings(count: number): void;
  addRings(count: number): void;
  sweepUp(): void;
  readPoints(count: number): void;
}

const PAGE_BYTES = 65_536;

let compiled: object | undefined;

/** `null` where WebAssembly or its vectors are missing or forbidden, or it has no memory left. */
export function instantiate(
  bytes: number,
  host: Readonly<Record<string, number>>,
): { exports: KernelExports; buffer: ArrayBuffer } | null {
  let memory: { buffer: ArrayBuffer };
  try {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BINARY), (byte) => byte.charCodeAt(0)),
    );
    memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  } catch {
    return null;
  }
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory }, host });
  return { exports, buffer: memory.buffer };
}
