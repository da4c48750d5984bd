import { SHARED_LIBRARIES, salient } from "@salient/game/vite";
import { defineConfig, type UserConfig } from "vite";

/** The whole app, as static files that run under any path. */
const app: UserConfig = { base: "./", plugins: [salient()] };

/** The game alone, for `salient --plugin`. */
const plugin: UserConfig = {
  build: {
    outDir: "plugin",
    lib: { entry: "src/game.ts", formats: ["es"], fileName: "game" },
    rolldownOptions: { external: [...SHARED_LIBRARIES] },
    sourcemap: true,
  },
};

export default defineConfig(({ mode }) => (mode === "plugin" ? plugin : app));
