import { Await, loadServedMods, navigate, type Route, unpackText } from "@salient/shell";
import type { VNode } from "preact";
import { Home } from "./home.tsx";
import { openDraft } from "./state/draft.ts";
import { editorOf } from "./state/editor.ts";
import { addOnce } from "./state/shelf.ts";
import { LINK_PARAMETER, PAGE } from "./state/ways-out.ts";
import { Workbench } from "./workbench.tsx";

/** `#/editor` lists the maps, `#/editor/ID` opens one, and `#/editor?map=…` brings one in a link. */
export function EditorScreen({ route: { path, query } }: { readonly route: Route }): VNode {
  const load = async (): Promise<VNode | null> => {
    await loadServedMods();
    const packed = query.get(LINK_PARAMETER);
    if (packed === null)
      return path.length > 0 ? <Workbench editor={editorOf(path[0])} /> : <Home />;
    const { text } = openDraft(await unpackText(packed), "The link");
    navigate(`${PAGE}/${addOnce(text)}`, { replace: true });
    return null;
  };
  return <Await load={load}>{(screen) => screen}</Await>;
}
