// Numbers as spreadsheets show them, where 1,250 is either a little over one or over a thousand.

export type Mark = "." | ",";

/** Which mark a sheet puts before decimals. */
export interface Notation {
  readonly mark: Mark;
  /** Its cells show it. Otherwise it is only what is usual with the sheet's delimiter. */
  readonly isShown: boolean;
}

type Readings = Readonly<Record<Mark, number | undefined>>;

const MARKS: readonly Mark[] = [".", ","];

const PATTERNS: Readonly<Record<Mark, RegExp>> = {
  ".": /^[+-]?(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

export function notationOf(figures: readonly string[], delimiter: string): Notation {
  const all = figures.map(readingsOf);
  const shown = MARKS.filter((mark) =>
    all.some((readings) => readings[mark] !== undefined && readings[other(mark)] === undefined),
  );
  if (shown.length === 1) return { mark: shown[0], isShown: true };
  return { mark: delimiter === ";" ? "," : ".", isShown: false };
}

/** What the text may mean: nothing if it is no number, and two numbers if nothing decides. */
export function readNumber(text: string, notation: Notation, isWhole: boolean): number[] {
  const readings = readingsOf(text);
  const both = [...new Set(Object.values(readings))].filter((value) => value !== undefined);
  if (both.length < 2) return both;
  const [small, large] = both.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  const isDecimal = text.includes(notation.mark);
  if (notation.isShown) return [isDecimal ? small : large];
  if (!isWhole) return isDecimal ? [small] : [small, large];
  return isDecimal ? [small, large] : [large];
}

function readingsOf(text: string): Readings {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  const read = (mark: Mark): number | undefined => {
    if (!/\d/.test(plain) || !PATTERNS[mark].test(plain)) return undefined;
    const value = Number(plain.replaceAll(other(mark), "").replace(/[ '’]/g, "").replace(",", "."));
    return Number.isFinite(value) ? value : undefined;
  };
  return { ".": read("."), ",": read(",") };
}

function other(mark: Mark): Mark {
  return mark === "." ? "," : ".";
}
