// Territory's drawing and screens, for any mode with Territory's kind of world.
export * from "../modes/territory/board/index.ts";
export { screens as territoryScreens } from "../modes/territory/screens/index.ts";
