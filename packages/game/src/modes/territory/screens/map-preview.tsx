import { type Battlefield, InputError } from "@salient/ecs-core";
import type { SetupProps } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { drawMapPreview } from "../board/index.ts";
import type { TerritoryTypes } from "../types.ts";

type Props = Omit<SetupProps<TerritoryTypes>, "onChange">;

/** The opening of a match, or nothing if there can be none. */
export function MapPreview({ mode, tables, setup, seed }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { turnLimit: _, ...map } = setup;
  useEffect(() => {
    const world = openingOf({ mode, tables, setup: map, seed });
    if (canvas.current && world) drawMapPreview(canvas.current, tables, world);
    else canvas.current?.getContext("2d")?.reset();
  }, [tables, seed, JSON.stringify(map)]);
  return <canvas ref={canvas} />;
}

/** `null` for an impossible set-up. */
export function openingOf({ mode, ...config }: Props): Battlefield | null {
  try {
    return mode.createWorld(config);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
