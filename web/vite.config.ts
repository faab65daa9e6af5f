import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { lessons } from "./build/lessons.ts";

export default defineConfig({
  // Relative addresses let the page lie in any folder.
  base: "./",
  plugins: [
    lessons(),
    VitePWA({
      // A new release waits until the user asks for it, or until no tab of the old one is open.
      registerType: "prompt",
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,txt}"],
        // The lessons are fetched only when they are asked for, and kept from then on.
        globIgnores: ["**/Learn-*"],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/Learn-[\w-]+\.\w+$/,
            handler: "CacheFirst",
            options: { cacheName: "gridleap-lessons" },
          },
        ],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        // Other pages may lie in our folder or below it. Their addresses and their caches are not ours to touch.
        navigateFallback: null,
        cleanupOutdatedCaches: false,
      },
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
