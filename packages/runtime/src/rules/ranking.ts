/** The `count` items that score highest, best first. Ties keep their order. */
export function bestOf<Item>(
  items: Iterable<Item>,
  count: number,
  score: (item: Item) => number,
): Item[] {
  const best: { item: Item; score: number }[] = [];
  for (const item of items) {
    const entry = { item, score: score(item) };
    let place = best.length;
    while (place > 0 && best[place - 1].score < entry.score) place--;
    if (place >= count) continue;
    best.splice(place, 0, entry);
    if (best.length > count) best.pop();
  }
  return best.map(({ item }) => item);
}
