// Makes sure that the browser tests have a browser.
import { findTestBrowser } from "./find-browser.js";
import { run, textIn } from "./shared.js";

if (!findTestBrowser()) {
  const isRootOnDebian = process.getuid?.() === 0 && /^ID=debian$/m.test(textIn("/etc/os-release") ?? "");
  console.log("No Chromium or Chrome found. Installing Chromium.");
  run(
    isRootOnDebian
      ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium-headless-shell"
      : "playwright install chromium",
  );
}
