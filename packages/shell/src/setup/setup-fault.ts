// What is wrong with a set-up, in the words of the form and not in those of a file.
import { InputError, type JsonObject, type Mode, type Problem } from "@salient/ecs-core";
import { formatNumber, messageOf, spacedOut, validate } from "@salient/runtime";
import { checkConfig } from "../new-match/new-match.ts";

/** The match's configuration, or why there can be none. */
export function tryConfig(
  mode: Mode,
  tables: JsonObject,
  setup: JsonObject,
  seed: number,
): ReturnType<typeof checkConfig> | string {
  const { problems } = validate(mode.schemas.setup, setup);
  if (problems.length > 0) return problems.map(withPlace).join("\n");
  try {
    return checkConfig(mode, tables, setup, seed);
  } catch (error) {
    // The rules' own sentences say what they are about.
    if (!(error instanceof InputError)) return messageOf(error);
    return error.problems.map(({ message }) => message).join("\n");
  }
}

/** `["red", 0, "damage"]` becomes "Red 1 damage". */
function withPlace({ path, message }: Problem): string {
  const place = path.map((step) => (typeof step === "number" ? step + 1 : spacedOut(step)));
  return place.length > 0
    ? `${place.join(" ").replace(/^./, (letter) => letter.toUpperCase())}: ${message}`
    : message;
}

/** Names each number field that is outside its own bounds, by its label. Empty if none is. */
export function fieldFaults(form: HTMLElement): string {
  const fields = form.querySelectorAll<HTMLInputElement>("label input[min][max]:invalid");
  return Array.from(fields, ({ labels, min, max, step }) => {
    const kind = step === "" ? "a whole number" : `in steps of ${step}`;
    const [least, most] = [min, max].map(Number).map(formatNumber);
    return `${labels?.[0].textContent} must be ${kind} from ${least} to ${most}.`;
  }).join("\n");
}
