import type { ComponentChildren, VNode } from "preact";
import "./stat-card.css";

interface StatCardProps {
  readonly title: ComponentChildren;
  /** Each figure under its name. */
  readonly stats?: Readonly<Record<string, string | number>>;
  /** A line below, such as what a click would do. */
  readonly note?: ComponentChildren;
}

/** The content of a hover card. */
export function StatCard({ title, stats = {}, note }: StatCardProps): VNode {
  return (
    <div class="stat-card">
      <strong class="figure">{title}</strong>
      <dl>
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="figure">{value}</dd>
          </div>
        ))}
      </dl>
      {note && <p>{note}</p>}
    </div>
  );
}
