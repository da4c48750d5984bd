// The skirmish maps in the set-up screen. It loads when they are first asked for.
import { Dialog, type SetupProps } from "@salient/shell";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { TerritorySetup } from "../schema/setup.ts";
import { SKIRMISH_MAPS, type SkirmishMap, skirmishMapOf } from "../skirmish/maps.ts";
import type { TerritoryTypes } from "../types.ts";
import { MapPreview, openingOf } from "./map-preview.tsx";
import "./map-list.css";

type Props = SetupProps<TerritoryTypes>;

export function MapList({ onClose, ...props }: Props & { onClose(): void }): VNode {
  const choose = (setup: TerritorySetup): void => {
    props.onChange(setup);
    onClose();
  };
  return (
    <Dialog title="Skirmish maps" size="large" onClose={onClose}>
      <ul class="territory-maps">
        {SKIRMISH_MAPS.map((map) => (
          <MapCard key={map.name} {...props} map={map} onChange={choose} />
        ))}
      </ul>
    </Dialog>
  );
}

function MapCard({ map, onChange, ...props }: Props & { readonly map: SkirmishMap }): VNode {
  const { name, description, setup } = map;
  const world = useMemo(() => openingOf({ ...props, setup }), [props.tables]);
  return (
    <li>
      <button
        type="button"
        disabled={!world}
        aria-current={skirmishMapOf(props.setup) === map}
        onClick={() => onChange(setup)}
      >
        <MapPreview {...props} setup={setup} />
        <b class="figure">{name}</b>
        {world && (
          <small>
            {world.players} players, {world.grid.width} × {world.grid.height}
          </small>
        )}
        <small class="muted">
          {world ? description : "Your mods remove or change terrain or pieces that this map has."}
        </small>
      </button>
    </li>
  );
}

export function MapTitle({ setup }: Pick<Props, "setup">): VNode {
  const map = skirmishMapOf(setup);
  return (
    <div>
      <h2>{map?.name ?? "A drawn map"}</h2>
      <p class="muted">{map?.description}</p>
    </div>
  );
}
