declare module "virtual:icon/*" {
  const icon: import("./ui/icon.tsx").GameIcon;
  export default icon;
}

declare module "zzfx" {
  export const ZZFX: {
    volume: number;
    readonly audioContext: AudioContext;
    play(...parameters: readonly number[]): AudioBufferSourceNode;
  };
}

declare module "virtual:example-mods" {
  const examples: readonly import("@salient/runtime").ServedMod[];
  export default examples;
}
