import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Assets } from "../../../engines/reading/read-options.ts";
import type { FontFiles } from "../../../engines/reports/pdf/pdf.ts";

// What the engines need from disk.

export const assets: Assets = {
  pdfEngine: () => readFile(fileURLToPath(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"))),
  ocrLanguageFolder: () => fileURLToPath(new URL("4.0.0_best_int", import.meta.resolve("@tesseract.js-data/eng"))),
};

/** The site's two typefaces, whole, since the web's copies are cut up by script, and one for emoji. */
export const fontFiles = (): FontFiles => ({
  sans: fileURLToPath(import.meta.resolve("@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf")),
  sansBold: fileURLToPath(import.meta.resolve("@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf")),
  serif: fileURLToPath(
    import.meta.resolve("@expo-google-fonts/source-serif-4/600SemiBold/SourceSerif4_600SemiBold.ttf"),
  ),
  emoji: fileURLToPath(import.meta.resolve("@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf")),
});
