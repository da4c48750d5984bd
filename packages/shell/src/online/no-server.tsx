import type { VNode } from "preact";
import { Page, Panel } from "../ui/index.ts";
import "./online.css";

/** What the online screens show when the game is served as static files. */
export function NoServer(): VNode {
  return (
    <Page title="Play online" narrow>
      <Panel class="prose">
        <h2>Start a server first</h2>
        <p>
          Online matches run on a Salient server, and this page does not come from one. One player
          starts it, with Node 20 or later. The others need only a browser.
        </p>
        <ol class="online-steps">
          <li>
            In the Salient folder, run:
            <pre>{"npm run build\nnpx salient serve --host 0.0.0.0"}</pre>
          </li>
          <li>
            Open the address that it prints, and choose <strong>Play online</strong> there.
          </li>
          <li>Host a game, and send its link to a friend.</li>
        </ol>
        <p class="muted">
          That reaches everyone on your network. For friends elsewhere, see docs/online.md.
        </p>
      </Panel>
    </Page>
  );
}
