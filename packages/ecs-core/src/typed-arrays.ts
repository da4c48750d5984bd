export type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float64Array;

/** A copy of the column with another length, padded with zeros. */
export function resized<Of extends Column>(column: Of, length: number): Of {
  const copy = new (column.constructor as new (length: number) => Of)(length);
  copy.set(column.subarray(0, length));
  return copy;
}

/** For a column that starts its buffer. It reads 16 bytes at a time. */
export function isAllZero(column: Column): boolean {
  const words = new Int32Array(column.buffer, 0, column.byteLength >> 2);
  for (let at = 3; at < words.length; at += 4) {
    if ((words[at] | words[at - 1] | words[at - 2] | words[at - 3]) !== 0) return false;
  }
  for (let row = Math.max(0, column.length - 15); row < column.length; row++) {
    if (column[row] !== 0) return false;
  }
  return true;
}
