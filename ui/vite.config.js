import { defineConfig } from "vite";

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";

/** The browser edition has its own entry, and says in the page what a server says in headers. */
const sitePage = {
  name: "site-page",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      html: html.replace("/src/main.tsx", "/src/site/main.tsx").replace('"/theme', '"./theme'),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" } },
      ].map((tag) => ({ ...tag, injectTo: "head" })),
    }),
  },
};

/** `script/site` builds in the mode "site", and names the packs that it has made. */
export default defineConfig(({ mode }) => ({
  ...(mode === "site" && {
    base: "./",
    plugins: [sitePage],
    define: { __PACKS__: process.env.DAMKA_PACKS },
    // The worker's assets are Pyodide's scripts, and some hosts do not know .mjs for JavaScript.
    worker: {
      format: "es",
      rolldownOptions: { output: { assetFileNames: "assets/[name]-[hash].js" } },
    },
  }),
  build: {
    outDir: "../src/damka/web/static",
    emptyOutDir: true,
    // The content security policy allows no data: scripts or styles.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: mode === "site" ? { index: "index.html", sw: "src/site/serviceWorker.ts" } : undefined,
      output: {
        // A service worker rules only the folder that it lies in.
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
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
}));
