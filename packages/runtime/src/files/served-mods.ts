/** Where a page finds the mod files that its server follows, relative to itself. */
export const SERVED_MODS_PATH = "mods.json";

/** The name of the `meta` tag by which a page says that it has such a server. */
export const SERVED_MODS_META = "salient-served-mods";

export interface ServedMod {
  readonly name: string;
  /** The file's bytes, so that the browser reads them just as the command would. */
  readonly base64: string;
  /** The pictures that it names, in base64, by their paths. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** True of a mod that was named on the command line, and false of an example. */
  readonly isOn: boolean;
}

export function announceServedMods(html: string): string {
  return html.replace("</head>", `<meta name="${SERVED_MODS_META}" /></head>`);
}
