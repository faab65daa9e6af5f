import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { wasm } from "./build/wasm.ts";

export default defineConfig({
  // Relative addresses let the page lie in any folder.
  base: "./",
  worker: { format: "es" },
  plugins: [
    wasm(fileURLToPath(new URL("src/wasm", import.meta.url))),
    VitePWA({
      // A new release takes over the cache at once, and the page offers the reload.
      registerType: "autoUpdate",
      workbox: { globPatterns: ["**/*.{html,js,css,wasm,svg,txt}"], maximumFileSizeToCacheInBytes: 8 << 20 },
      manifest: {
        name: "gridleap",
        short_name: "gridleap",
        theme_color: "#f6f3ec",
        background_color: "#f6f3ec",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
