export type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float64Array;

/** A copy of the column with another length, padded with zeros. */
export function resized<Of extends Column>(column: Of, length: number): Of {
  const copy = new (column.constructor as new (length: number) => Of)(length);
  copy.set(column.subarray(0, length));
  return copy;
}

export function isAllZero(column: Column, length = column.length): boolean {
  for (let row = 0; row < length; row++) if (column[row] !== 0) return false;
  return true;
}
