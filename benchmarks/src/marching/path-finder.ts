/** How a baseline finds its units' ways. */
export interface PathFinder {
  /**
   * The steps to the goal, or else to a tile as near to it as can be reached, last step first.
   * Each player has one `isOpen`.
   */
  find(start: number, goal: number, isOpen: (tile: number) => boolean): number[];
  beginTurn?(): void;
}
