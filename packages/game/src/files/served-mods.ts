/** Where the page finds the mods that come with it, relative to itself. */
export const SERVED_MODS_PATH = "mods.json";

export interface ServedMod {
  readonly name: string;
  /** The file's bytes, so that the browser reads them just as the command would. */
  readonly base64: string;
  /** True of a mod that was named on the command line, and false of an example. */
  readonly isOn: boolean;
}

export interface ServedMods {
  /** Whether the files are being edited, and so are worth asking for again. */
  readonly isLive: boolean;
  readonly files: readonly ServedMod[];
}
