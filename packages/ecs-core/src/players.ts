/** The owner of a neutral piece, or of an empty tile. */
export const NOBODY = -1;
