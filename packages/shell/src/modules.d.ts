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
