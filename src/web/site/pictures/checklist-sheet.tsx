import { CHECKLIST_TITLE, CHECKS } from "../../../content/checklist.ts";
import { PALETTE } from "../../../model/palette.ts";

/** The top of the real checklist's first page, running off the bottom of its section. */
export function ChecklistSheet() {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 420 400"
      fontSize={13}
      fill={PALETTE.ink}
      className="w-full max-w-lg self-end bg-white shadow-raised max-lg:mx-auto"
    >
      <rect width={420} height={4} fill={PALETTE.accent} />
      <text x={28} y={52} fontSize={22} className="font-serif font-medium tracking-tight">
        {CHECKLIST_TITLE}
      </text>
      {CHECKS.slice(0, 2).map(({ heading, checks }, group) => (
        <g key={heading} transform={`translate(28 ${74 + group * 172})`}>
          <path d="M0 0h364" stroke={PALETTE.line} />
          <text y={30} fontSize={17} fill={PALETTE.accent} className="font-serif font-medium">
            {heading}
          </text>
          {checks.map(([claim], row) => (
            <g key={claim} transform={`translate(0 ${48 + row * 28})`}>
              <rect width={14} height={14} rx={2} fill="none" stroke={PALETTE.accent} strokeWidth={1.25} />
              {(group + row) % 3 === 0 && <path d="m3 7 4 4 9-13" fill="none" stroke={PALETTE.ink} strokeWidth={2} />}
              <text x={26} y={12}>
                {claim}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
