// Draws the site's background loop and its poster: a family of loss curves, slowly breathing. Needs ffmpeg.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import sharp from "sharp";
import { runnerImport } from "vite";

const { PALETTE } = /** @type {typeof import("../src/model/palette.ts")} */ (
  (await runnerImport("./src/model/palette.ts")).module
);

const [WIDTH, HEIGHT, SECONDS, FRAME_RATE, CURVES] = [1280, 720, 14, 24, 22];
const FOLDER = "src/web/site/pictures";

/** @param {number} phase From 0 to 2π, where the picture is the same again. */
function frameAt(phase) {
  const curves = Array.from({ length: CURVES }, (_, line) => {
    const share = line / (CURVES - 1);
    const sway = Math.sin(phase + share * 3);
    const [top, bottom] = [-60 + share * 520 + 12 * Math.cos(phase + share * 4), 560 + share * 170];
    const bend = 1080 - share * 460 + 46 * sway;
    const points = [0, top, bend, top, bend - 330, bottom, WIDTH + 40, bottom].map((each) => each.toFixed(1));
    return `<path d="M${points.slice(0, 2)}C${points.slice(2)}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">
  <title>Loss curves</title>
  <linearGradient id="fade" gradientUnits="userSpaceOnUse" x2="${WIDTH}">
    <stop offset=".1" stop-color="${PALETTE.accentOnInk}" stop-opacity=".03"/>
    <stop offset=".9" stop-color="${PALETTE.accentOnInk}" stop-opacity=".3"/>
  </linearGradient>
  <rect width="${WIDTH}" height="${HEIGHT}" fill="${PALETTE.ink}"/>
  <g fill="none" stroke="url(#fade)" stroke-width="1.2">${curves.join("")}</g>
</svg>
`;
}

writeFileSync(`${FOLDER}/hero-poster.svg`, frameAt(0));

const input = `-f rawvideo -pixel_format rgb24 -video_size ${WIDTH}x${HEIGHT} -framerate ${FRAME_RATE} -i -`;
const colors =
  "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
const output = `-c:v libvpx-vp9 -crf 34 -b:v 0 -g ${SECONDS * FRAME_RATE} -map_metadata -1 ${FOLDER}/hero-loop.webm`;
const ffmpeg = spawn("ffmpeg", `-y -loglevel error ${input} ${colors} ${output}`.split(" "), {
  stdio: ["pipe", "inherit", "inherit"],
});
for (let frame = 0; frame < SECONDS * FRAME_RATE; frame++) {
  const drawing = Buffer.from(frameAt((2 * Math.PI * frame) / (SECONDS * FRAME_RATE)));
  if (!ffmpeg.stdin.write(await sharp(drawing).removeAlpha().raw().toBuffer())) await once(ffmpeg.stdin, "drain");
}
ffmpeg.stdin.end();
[process.exitCode] = await once(ffmpeg, "exit");
