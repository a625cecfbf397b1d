import type { ReactNode } from "react";
import { PALETTE } from "../../../model/palette.ts";

// These take their colors from PALETTE and not from classes, so that a sheet looks the same on ink and on paper.

interface SheetProps {
  /** What a screen reader says in its place. */
  description: string;
  heading: string;
  subheading: string;
  height: number;
  children: ReactNode;
}

/** A page of our work, 420 wide with margins of 28. Its content starts at y = 100. */
export function Sheet({ description, heading, subheading, height, children }: SheetProps) {
  return (
    <figure className="w-full max-w-lg max-lg:mx-auto">
      <svg
        role="img"
        aria-label={description}
        viewBox={`0 0 420 ${height}`}
        fontSize={13}
        fill={PALETTE.ink}
        className="bg-white shadow-raised"
      >
        <rect width={420} height={4} fill={PALETTE.accent} />
        <text x={28} y={46} fontSize={22} className="font-serif font-medium tracking-tight">
          {heading}
        </text>
        <text x={28} y={68} fill={PALETTE.muted}>
          {subheading}
        </text>
        <path d="M28 84h364" stroke={PALETTE.line} />
        {children}
      </svg>
      <figcaption className="fine-print mt-3">An illustration, with a made-up business.</figcaption>
    </figure>
  );
}

/** The dark panel that holds what a sheet comes down to. */
export function Verdict({ x = 28, y, label, lines }: { x?: number; y: number; label: string; lines: string[] }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width={392 - x} height={57 + 26 * lines.length} fill={PALETTE.ink} />
      <text x={18} y={28} fill={PALETTE.accentOnInk} fontWeight={600}>
        {label}
      </text>
      {lines.map((line, index) => (
        <text key={line} x={18} y={59 + 26 * index} fill="white" fontSize={21} className="font-serif tracking-tight">
          {line}
        </text>
      ))}
    </g>
  );
}
