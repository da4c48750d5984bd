import type { VNode } from "preact";
import { Page, Panel } from "../ui/index.ts";

const LIBRARIES =
  "bitECS, PixiJS with its tilemap and viewport, Preact, Zod, simplex-noise, Comlink, idb, uPlot and ZzFX";

export function CreditsScreen(): VNode {
  const licences = document.querySelector<HTMLLinkElement>('link[rel="license"]')?.href;
  return (
    <Page title="Credits" narrow>
      <Panel class="prose">
        <h2>Salient</h2>
        <p>
          The engine, its built-in games, their art and their sounds are free software under the MIT
          licence.
        </p>
        <h2>Icons</h2>
        <p>
          By Lorc, Delapouite and the other contributors to{" "}
          <a href="https://game-icons.net">game-icons.net</a>, recoloured, under{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        </p>
        <h2>Typeface</h2>
        <p>Rajdhani, by the Indian Type Foundry, under the SIL Open Font License 1.1.</p>
        <h2>Libraries</h2>
        <p>Built on {LIBRARIES}, among others.</p>
        {licences && <a href={licences}>Every library and its licence</a>}
      </Panel>
    </Page>
  );
}
