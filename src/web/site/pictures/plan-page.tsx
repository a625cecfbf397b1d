import { PALETTE } from "../../../model/palette.ts";
import { Sheet } from "./sheet.tsx";

const ACTIONS = [
  { name: "A call-back rule for payments", owner: "Finance", cost: "$0", months: [0, 1] },
  { name: "A second proof at every sign-in", owner: "IT provider", cost: "$3,000", months: [0, 2] },
  { name: "A backup that cannot be erased", owner: "IT provider", cost: "$6,000", months: [1, 4] },
  { name: "Alerts watched around the clock", owner: "Operations", cost: "$11,000", months: [4, 8] },
  { name: "A second exercise", owner: "Owner", cost: "Next year", months: [11, 12] },
] as const;

const MONTH = 364 / 12;

export function PlanPage() {
  return (
    <Sheet
      heading="The first twelve months"
      subheading="Five actions, within a budget of $20,000"
      description="A page of an improvement plan: five actions, each with an owner, a cost and its place in the year."
      height={396}
    >
      {ACTIONS.map(({ name, owner, cost, months: [from, to] }, row) => (
        <g key={name} transform={`translate(28 ${114 + row * 50})`}>
          <text fontWeight={600}>{name}</text>
          <text x={364} textAnchor="end" fontSize={12} fill={PALETTE.muted}>{`${owner} · ${cost}`}</text>
          <path d="M0 15h364" stroke={PALETTE.wash} strokeWidth={10} strokeDasharray={`${MONTH - 2} 2`} />
          <rect x={from * MONTH} y={10} width={(to - from) * MONTH - 2} height={10} fill={PALETTE.accent} />
        </g>
      ))}
      {["January", "April", "July", "October"].map((month, quarter) => (
        <text key={month} x={28 + quarter * 3 * MONTH} y={364} fontSize={12} fill={PALETTE.muted}>
          {month}
        </text>
      ))}
    </Sheet>
  );
}
