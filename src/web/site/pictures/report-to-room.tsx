import { PALETTE } from "../../../model/palette.ts";
import { Sheet, Verdict } from "./sheet.tsx";

const PARTS = [
  { name: "Insured", thousands: 250, color: PALETTE.onInk },
  { name: "Yours to pay", thousands: 170, color: PALETTE.accent },
] as const;
const TOTAL = PARTS[0].thousands + PARTS[1].thousands;

export function ReportToRoom() {
  return (
    <Sheet
      heading="The cost of one breach"
      subheading="From the report, set against the insurance policy"
      description="A breach estimated at $420,000, of which $170,000 is uninsured. It becomes a question for the room: where would that money come from?"
      height={386}
    >
      <text x={28} y={140} fontSize={46} className="font-serif font-medium tracking-tight">{`$${TOTAL},000`}</text>
      {PARTS.map(({ name, thousands, color }, index) => (
        <g key={name} transform={`translate(${28 + (index * 364 * PARTS[0].thousands) / TOTAL} 160)`}>
          <rect width={(364 * thousands) / TOTAL} height={18} fill={color} />
          <text y={39} fill={PALETTE.muted}>
            {name}
          </text>
          <text y={58} fontSize={14.5} fontWeight={600}>{`$${thousands},000`}</text>
        </g>
      ))}
      <path d="M372 178v70" stroke={PALETTE.accent} strokeWidth={1.5} />
      <Verdict
        y={248}
        label="The question for the room"
        lines={["Where would that money come", "from, with payroll due on Friday?"]}
      />
    </Sheet>
  );
}
