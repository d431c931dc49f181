import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/damka/web/static",
    emptyOutDir: true,
    // The content security policy allows no data: scripts or styles.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // What every screen needs comes in one request.
        codeSplitting: {
          groups: [
            { name: "core", test: /src[\\/](api|board|i18n|kit|position|router|storage)[\\/]/ },
          ],
        },
      },
    },
  },
  // The server compares Origin with Host, so the proxy must leave Host alone.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8432", ws: true } } },
});
