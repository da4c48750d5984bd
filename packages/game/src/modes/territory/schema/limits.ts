// The bounds of what a mod or a scenario may ask for. They keep every figure within its column.

export const MAX_POINTS = 1_000_000;
export const MAX_PRICE = 1_000_000_000;
export const MAX_TURNS = 1_000_000;
export const MAX_RANGE = 100;
export const MAX_RANGE_BONUS = 40;
export const MAX_STACK = 1000;
export const MAX_MAP_SIDE = 1024;
export const MIN_GENERATED_SIDE = 8;
export const PLAYER_COUNTS: readonly number[] = [2, 3, 4];
export const MAX_MOVE_COST = 250;
export const MAX_CLASSES = 8;
export const MAX_MULTIPLIER = 100;
export const MAX_AURA_DAMAGE = 20;
export const MAX_MIX = 16;
export const MAX_TEAM = 99;
