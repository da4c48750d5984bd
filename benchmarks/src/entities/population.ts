/** Entities with a position and a velocity, in one ECS library. */
export interface Population {
  /** Creates so many, each at 0 with a velocity of 1. Returns how many a query then finds. */
  create(count: number): number;
  /** Adds each velocity to its position. Returns how many moved. */
  move(): number;
  /** Gives each a third component. Returns how many a query for it then finds. */
  attachAll(): number;
  /** Takes it from each. Returns how many a query for it then finds. */
  detachAll(): number;
  /** Returns how many a query then finds. */
  destroyAll(): number;
  /** The sum of all coordinates. */
  distance(): number;
}
