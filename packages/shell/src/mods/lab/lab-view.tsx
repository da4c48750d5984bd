import { rowTablesOf } from "@salient/runtime";
import type { VNode } from "preact";
import { Segmented } from "../../ui/index.ts";
import { optionsOf } from "./controls.tsx";
import { MatchesView } from "./matches-view.tsx";
import { type Experiment, runsOf } from "./runs.ts";
import { PriceForm, SweepForm } from "./study-forms.tsx";
import type { LabProps } from "./study-view.tsx";
import "./lab.css";

const EXPERIMENTS: readonly Experiment[] = ["Matches", "Sweep", "Fair price"];

export function LabView(props: LabProps): VNode {
  const { shown } = runsOf(props.mode);
  const show = (experiment: Experiment): void => {
    shown.value = experiment;
  };
  return (
    <div class="stack">
      {/* Only factions can give two sides different figures. */}
      {rowTablesOf(props.mode).has("factions") && (
        <Segmented
          label="Experiment"
          hideLabel
          value={shown.value}
          options={optionsOf(EXPERIMENTS)}
          onChange={show}
        />
      )}
      {shown.value === "Matches" && <MatchesView {...props} />}
      {shown.value === "Sweep" && <SweepForm {...props} />}
      {shown.value === "Fair price" && <PriceForm {...props} />}
    </div>
  );
}
