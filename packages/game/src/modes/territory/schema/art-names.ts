// The names that a table row's `icon` or `look` may take. This file needs no DOM.

export const UNIT_ICONS = [
  "soldier",
  "commander",
  "sniper",
  "artillery",
  "tank",
  "jeep",
  "rocket",
  "helicopter",
  "mortar",
] as const;
export const BUILDING_ICONS = [
  "hq",
  "tower",
  "bunker",
  "barracks",
  "sandbags",
  "residential",
  "factory",
  "wall",
] as const;
export const TERRAIN_LOOKS = [
  "plains",
  "desert",
  "snow",
  "hills",
  "swamp",
  "forest",
  "road",
  "mountain",
  "lava",
  "water",
  "ford",
  "track",
  "bridge",
] as const;

export type UnitIcon = (typeof UNIT_ICONS)[number];
export type BuildingIcon = (typeof BUILDING_ICONS)[number];
export type TerrainLook = (typeof TERRAIN_LOOKS)[number];
