import sharp from "sharp";

export const WORDMARK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 20"><script>alert(1)</script>
  <rect x="6" y="2" width="48" height="8" fill="#a8430c"/></svg>`;

export const plainPicture = (width, height) => sharp({ create: { width, height, channels: 3, background: "#245c8f" } });
