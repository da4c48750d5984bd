import { WHOLE } from "@salient/ecs-core";
import type { VNode } from "preact";
import { trainsAlike } from "../command/recruiting.ts";
import { type Rulebook, strikeProofNames } from "../insight/trait-facts.ts";
import { counted, figure, points } from "../words.ts";

export function Goal({ rules, traits: { domination } }: Rulebook): VNode {
  const hq = rules.buildings[rules.hq].name;
  return (
    <>
      <h3>The goal</h3>
      <p>
        Destroy or capture every rival {hq}
        {domination &&
          `, or dominate: hold ${figure((100 * domination.share) / WHOLE)}% of the land for ${counted(domination.turns, "turn")} in a row`}
        . If time runs out first, the side with the most territory wins: each tile near your
        buildings counts 1, and each building {rules.buildingPoints}. A tie goes to the healthier{" "}
        {hq}, and then to the richer side.
      </p>
    </>
  );
}

export function Growing({ rules, traits }: Rulebook): VNode {
  const recruits = trainsAlike(rules)
    ? `lets out ${counted(rules.recruitsPerTurn, "recruit")} a turn`
    : "trains its recruits one after another";
  return (
    <>
      <h3>Growing</h3>
      <p>
        Buildings pay gold. Capture the grey ones by walking in, and build your own, or press Expand
        and let builders pick the sites. They pay when they arrive, and wait there if you cannot.{" "}
        {traits.hasSites && "A site gives nothing, and has no defence, until it is finished. "}A
        building {recruits}, and an open tile holds {counted(rules.stackLimit, "unit")}.{" "}
        {traits.hasUpkeep && "Units cost upkeep each turn, as far as your gold goes."}
      </p>
    </>
  );
}

export function Fighting(book: Rulebook): VNode {
  const { rules, traits } = book;
  return (
    <>
      <h3>Fighting</h3>
      <ul>
        <li>
          Units fire by themselves, sharing their damage among the enemy{" "}
          {traits.spread === "units" ? "units" : "stacks"} in reach.{" "}
          {traits.casualties === "weakest-first" && "In a stack, the weakest fall first."}
        </li>
        <li>
          <b>Defence comes off all the damage that a tile takes in a turn.</b> A weak attack does
          nothing at all, so mass your fire
          {traits.units.some(({ pierce }) => pierce) && ", or bring units that ignore defence"}.
        </li>
        <li>
          A stack's defence is that of its ground and its own building, plus{" "}
          {points(rules.entrench)} for each unit that stood still.
        </li>
        <li>
          Buildings are harmed only by units that are told to attack them.{" "}
          {traits.returnFire && "Those that come under fire shoot back first."}
        </li>
        {[...traits.units, ...traits.buildings].some(({ aura }) => aura) && (
          <li>
            A ring marks whatever has an aura. Auras do not add up, and cover none of their
            carrier's own type.
          </li>
        )}
        {traits.keepProgress && <li>A slow unit keeps its progress when it gets a new order.</li>}
        {traits.airStrikes && (
          <li>
            An air strike destroys any building but the {strikeProofNames(book)}, with everyone in
            it. It costs {figure(rules.strikeCost)} gold, and the next can fly{" "}
            {counted(rules.strikeCooldown, "turn")} later.
          </li>
        )}
      </ul>
    </>
  );
}

export function TeamsAndFog(): VNode {
  return (
    <>
      <h3>Teams and fog</h3>
      <p>
        Allies add up their territory, share their sight, and win together. Under fog, enemy units
        show only in sight of your side's units and buildings, and only those can be fired on. Most
        see a little beyond their range, and further from high ground.
      </p>
    </>
  );
}
