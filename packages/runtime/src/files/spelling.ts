import { closestMatch } from "leven";

const PLAIN = /^\w*$/;
const INVISIBLE = /[\u200b\u2060\u00ad]/g;
const MAX_QUOTED = 60;

/** The one spelling of a row's id: lower case, ordinary width, single spaces between words. */
export function foldId(id: string): string {
  if (PLAIN.test(id)) return id.toLowerCase();
  return id.normalize("NFKC").replace(INVISIBLE, "").trim().replace(/\s+/g, " ").toLowerCase();
}

/** What two spellings of one key have in common. */
export function foldKey(key: string): string {
  return foldId(key).replaceAll(" ", "").replaceAll("defense", "defence");
}

/** As for a key, but "Combined arms" is `combined-arms` too. */
export function foldChoice(choice: string): string {
  return foldKey(choice).replace(/(?<=\p{L})[-_](?=\p{L})/gu, "");
}

/** A sentence that offers the nearest of the known words, after a space; or nothing. */
export function suggestion(word: string, known: readonly string[]): string {
  const wanted = foldKey(word);
  const byFolded = new Map(known.map((candidate) => [foldKey(candidate), candidate]));
  const maxDistance = Math.min(wanted.length - 1, Math.max(2, Math.floor(wanted.length / 3)));
  if (maxDistance < 1 || wanted.length > MAX_QUOTED || byFolded.has(wanted)) return "";
  const candidates = [...byFolded.keys()];
  // Two swapped letters count as two edits, and would lose "rnage" to "name".
  const reordered = candidates.filter((candidate) => lettersOf(candidate) === lettersOf(wanted));
  const nearest =
    closestMatch(wanted, reordered, { maxDistance: 2 }) ??
    closestMatch(wanted, candidates, { maxDistance });
  return nearest === undefined ? "" : ` Did you mean ${quote(byFolded.get(nearest) ?? "")}?`;
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}

export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

/** `a, b or c`. */
export function listWords(words: readonly string[], conjunction: "and" | "or"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
