// A scenario as an editor needs it: readable and changeable while it still has problems.
import type { JsonObject, MatchConfig, Mode, ModeTypes } from "@salient/ecs-core";
import {
  attempt,
  baseTables,
  buildRules,
  FileError,
  type FileProblem,
  findRuleset,
  patchBetween,
  readDocument,
  readScenarioValue,
  type Scenario,
  type SourceFile,
  scenarioFrom,
} from "@salient/runtime";
import { applyStack, modsOf, titleOf } from "../mods/mod-stack.ts";
import { scriptOf } from "../new-match/script.ts";
import type { NewMatch } from "../session/local-session.ts";
import { formatJson } from "./layout.ts";
import { rewriteJson } from "./rewrite-json.ts";

export interface ScenarioRules<Types extends ModeTypes> {
  readonly tables: Types["tables"];
  /** The names of the active mods in them. */
  readonly mods: readonly string[];
}

/** What `startMatch` and `hostMatch` take. `seats` is empty if the file names none. */
export interface ScenarioMatch<Types extends ModeTypes> extends NewMatch {
  readonly config: MatchConfig<Types>;
}

const NAME = "scenario.json";

/** The text of a scenario file, with what it says. A change gives a new one. */
export class ScenarioText<Types extends ModeTypes = ModeTypes> {
  readonly text: string;
  /** As a clean file would have it, less its unknown keys. Nothing here has been validated. */
  readonly value: JsonObject;
  readonly #mode: Mode<Types>;

  static of<Types extends ModeTypes>(mode: Mode<Types>, value: JsonObject): ScenarioText<Types> {
    return new ScenarioText(mode, { name: NAME, content: `${formatJson(value)}\n` });
  }

  /** Throws, with the lines at fault, if the file is no JSON object, or is for something else. */
  constructor(mode: Mode<Types>, file: SourceFile) {
    const document = readDocument(file);
    this.#mode = mode;
    this.text = document.text;
    this.value = readScenarioValue(mode, document);
  }

  /** The same file saying something else. Its comments stay, and so does all that is unchanged. */
  with(value: JsonObject): ScenarioText<Types> {
    const content = rewriteJson(this.text, this.value, value);
    return content === this.text ? this : new ScenarioText(this.#mode, { name: NAME, content });
  }

  /** Its rule set, its own mod and the player's active mods; or, if they clash, the rule set alone. */
  rules(): ScenarioRules<Types> {
    const mods = this.#activeMods();
    const build = (files: readonly SourceFile[]): Types["tables"] =>
      buildRules(this.#mode, files, this.#ruleset, "quick").tables;
    const tables = attempt(() => build([...this.#ownMods(), ...mods]));
    return tables ? { tables, mods: mods.map(titleOf) } : { tables: build([]), mods: [] };
  }

  /** The match that it begins under those rules, or else every problem. */
  check(): { match?: ScenarioMatch<Types>; problems: readonly FileProblem[] } {
    let scenario: Scenario<Types>;
    try {
      const document = readDocument({ name: NAME, content: this.text });
      scenario = scenarioFrom(this.#mode, document, this.#activeMods(), this.#ruleset);
    } catch (error) {
      if (error instanceof FileError) return { problems: error.problems };
      throw error;
    }
    const { config, seats = [], orders } = scenario;
    const match = { config, seats, script: scriptOf(orders), ownMods: this.#ownMods() };
    return { match, problems: [] };
  }

  /** With the active mods written into its `mod`, so that it plays the same for anyone. */
  withActiveMods(): ScenarioText<Types> {
    const { tables, mods } = this.rules();
    if (mods.length === 0) return this;
    const base = this.#mode.schemas.tables.parse(baseTables(this.#mode, this.#ruleset));
    return this.with({ ...this.value, mod: patchBetween(base, tables) });
  }

  get #ruleset(): string | undefined {
    return findRuleset(this.#mode, this.value.ruleset);
  }

  #ownMods(): { name: string; content: string }[] {
    const { mod } = this.value;
    if (typeof mod !== "object" || mod === null) return [];
    return [{ name: NAME, content: JSON.stringify({ mode: this.#mode.id, ...mod }) }];
  }

  #activeMods(): readonly SourceFile[] {
    const mode = this.#mode;
    const ruleset = this.#ruleset ?? Object.keys(mode.rulesets ?? {}).at(0);
    return applyStack(mode, modsOf(mode.id), ruleset, "quick").used;
  }
}
