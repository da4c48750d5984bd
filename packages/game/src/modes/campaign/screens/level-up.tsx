import { THOUSANDTHS } from "@salient/runtime/kit";
import { Button, Dialog } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { CampaignWorld } from "../rules/world.ts";
import { FIGURES, lookOf } from "./art/figures.ts";
import { landscapeOf, POSTCARDS } from "./art/landscapes.ts";
import type { LevelWon } from "./controls.ts";
import { rounded } from "./words.ts";
import "./level-up.css";

interface LevelUpProps {
  readonly world: CampaignWorld;
  readonly report: LevelWon;
  onClose(): void;
}

/** What each survivor gained, and where the party goes next. */
export function LevelUp({ world, report: { level, promotions }, onClose }: LevelUpProps): VNode {
  const [won, next] = world.levels.slice(level - 1);
  const recruits = Math.max(0, next.party - promotions.length);
  const onward = (
    <Button variant="primary" size="large" icon="forward" onClick={onClose}>
      March on
    </Button>
  );
  return (
    <Dialog title={`${won.name} is won`} class="level-up" actions={onward} onClose={onClose}>
      <table>
        <thead>
          <tr>
            {["Survivor", "Rank", "Attack", "Defence", "Health"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody class="figure">
          {promotions.map(({ id, class: kind, before, after }) => (
            <tr key={id}>
              <th scope="row">
                <Picture class="portrait" frame={FIGURES[lookOf(world.tables.classes[kind])]} />
                {world.tables.classes[kind].name}
              </th>
              <Gain before={before.rank} after={after.rank} />
              {(["attack", "defence", "health"] as const).map((key) => (
                <Gain
                  key={key}
                  before={before[key] / THOUSANDTHS}
                  after={after[key] / THOUSANDTHS}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="level-up-next">
        <Picture frame={POSTCARDS[landscapeOf(next, level + 1)]} />
        <p>
          <span class="eyebrow">Level {level + 1}</span>
          <strong class="figure">{next.name}</strong>
          <span>Recruits joining: {recruits}</span>
          <span>Enemies waiting: {next.enemies}</span>
        </p>
      </div>
    </Dialog>
  );
}

function Gain({ before, after }: { readonly before: number; readonly after: number }): VNode {
  return (
    <td>
      {rounded(after)}{" "}
      {after > before ? <ins>+{rounded(after - before)}</ins> : <span class="muted">+0</span>}
    </td>
  );
}
