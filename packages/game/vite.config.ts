import { defineConfig } from "vite";
import { salient } from "../shell/vite/index.ts";
import { servedMods } from "./vite/served-mods.ts";

export default defineConfig({
  // Relative addresses let the build run under any sub-path.
  base: "./",
  plugins: [salient(), servedMods()],
  build: { target: ["chrome111", "firefox121", "safari16.4"] },
});
