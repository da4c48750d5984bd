export interface Problem {
  /** Where the fault lies in the input, such as `["units", 2, "at"]`. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** Input that cannot be used. Its message is meant for the person who supplied the input. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly problems: readonly Problem[];

  /** A plug-in may throw one from its own copy of this library. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass keeps the usual test
    if (this !== InputError) return super[Symbol.hasInstance](value);
    return value instanceof Error && "problems" in value && Array.isArray(value.problems);
  }

  constructor(problems: readonly Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** Writes a path as people know it from code: `units[2].at`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((step, index) =>
      typeof step === "number" ? `[${step}]` : `${index > 0 ? "." : ""}${String(step)}`,
    )
    .join("");
}

function describeProblem({ path, message }: Problem): string {
  return path.length > 0 ? `${formatPath(path)}: ${message}` : message;
}
