import { defineConfig } from "vite";

export default defineConfig({
  // So that the site works from any folder of any host.
  base: "./",
  worker: { format: "es" },
});
