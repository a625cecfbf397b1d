import { create } from "qrcode";

/** The white border that a scanner needs, in modules. */
const MARGIN = 3;

export function QrCode({
  url,
  label = `QR code for ${url}`,
  className,
}: {
  url: string;
  label?: string;
  className?: string;
}) {
  const { size, data } = create(url).modules;
  const path = [...data].map((isDark, at) => (isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : "")).join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-MARGIN} ${-MARGIN} ${size + 2 * MARGIN} ${size + 2 * MARGIN}`}
      className={className}
    >
      <rect x={-MARGIN} y={-MARGIN} width="100%" height="100%" rx="1" className="fill-white" />
      <path d={path} className="fill-ink" shapeRendering="crispEdges" />
    </svg>
  );
}
