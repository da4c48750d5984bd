import { defineConfig } from "vite";
import { gameIcons } from "../shell/vite/game-icons.ts";
import { offline } from "../shell/vite/offline.ts";
import { sharedWorkers } from "../shell/vite/shared-workers.ts";
import { typefaceLicence } from "../shell/vite/typeface-licence.ts";
import { servedMods } from "./vite/served-mods.ts";

const LICENCES = "licences.txt";

export default defineConfig({
  // Relative addresses let the build run under any sub-path.
  base: "./",
  plugins: [gameIcons(), servedMods(), sharedWorkers(), offline(), typefaceLicence(LICENCES)],
  worker: { format: "es" },
  // Workers are not scanned by default, and a dependency that is found late reloads the page.
  optimizeDeps: { entries: ["index.html", "src/**/*worker.ts"] },
  build: { target: "es2023", license: { fileName: LICENCES } },
});
