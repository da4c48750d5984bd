export interface Livery {
  readonly name: string;
  readonly light: string;
  readonly colour: string;
  readonly dark: string;
  /** `colour` for the renderer. */
  readonly tint: number;
}

export const LIVERIES: readonly Livery[] = [
  { name: "Red", light: "#ff8a70", colour: "#ee4035", dark: "#9c1f28", tint: 0xee4035 },
  { name: "Blue", light: "#8cc8ff", colour: "#3487f5", dark: "#1b459e", tint: 0x3487f5 },
];
