import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshSettings } from "../testing/server.ts";
import { prepareDataFolder } from "./data-folder.ts";

test.each([
  ["a copied data folder is closed to other users", [], { ".": "700", "muster.db": "600", files: "700" }],
  [
    "in a folder with other things, only Muster's own are",
    ["notes.txt"],
    { ".": "755", "muster.db": "600", files: "700", "notes.txt": "644" },
  ],
])("%s", async (_, others, modes) => {
  const { DATA_DIR } = await freshSettings();
  const pathOf = (name) => join(DATA_DIR, name);
  mkdirSync(pathOf("files"));
  for (const name of [".", "files"]) chmodSync(pathOf(name), 0o755);
  for (const name of ["muster.db", ...others]) {
    writeFileSync(pathOf(name), "");
    chmodSync(pathOf(name), 0o644);
  }

  prepareDataFolder(DATA_DIR);

  for (const [name, mode] of Object.entries(modes))
    expect((statSync(pathOf(name)).mode & 0o777).toString(8), name).toBe(mode);
});
