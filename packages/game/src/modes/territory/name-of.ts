/** A row's own name, or else its id as a title: `heavy-tank` is "Heavy tank". */
export function nameOf(id: string, row: { readonly name?: string }): string {
  const [initial, ...rest] = id.replace(/[-_]+/g, " ");
  return row.name ?? initial.toUpperCase() + rest.join("");
}
