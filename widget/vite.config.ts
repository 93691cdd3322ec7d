import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../dist/widget",
    emptyOutDir: true,
    lib: { entry: "main.ts", formats: ["iife"], name: "DeskhandChat", fileName: () => "chat.js" },
    reportCompressedSize: false,
  },
});
