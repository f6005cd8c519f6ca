import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const OUTPUT = join(import.meta.dirname, "../src/aliquot/server/console/static");
const KEEP_OLD_ASSETS_MS = 10 * 60_000;

/** A server may be serving the folder, so a build replaces files rather than emptying it. */
const pruneOldAssets: Plugin = {
  name: "prune-old-assets",
  writeBundle({ dir = OUTPUT }, bundle) {
    for (const name of readdirSync(join(dir, "assets"))) {
      const path = join(dir, "assets", name);
      const isOld = statSync(path).mtimeMs < Date.now() - KEEP_OLD_ASSETS_MS;
      if (isOld && !(`assets/${name}` in bundle)) rmSync(path, { force: true });
    }
  },
};

export default defineConfig({
  plugins: [react(), pruneOldAssets],
  build: {
    outDir: OUTPUT,
    emptyOutDir: false,
    assetsInlineLimit: 0, // the content security policy refuses inlined fonts
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "assets/licenses.txt" },
  },
  server: { proxy: { "/api": process.env.ALIQUOT_URL ?? "http://127.0.0.1:8700" } },
});
