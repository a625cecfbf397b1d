import { PALETTE } from "../../../model/palette.ts";
import { Sheet } from "./sheet.tsx";

const [LEFT, RIGHT, BASE] = [62, 392, 320];
const AMOUNTS = ["$10K", "$100K", "$1M", "$10M"];

/** `tens` counts the powers of ten above $10,000. */
const xOf = (tens: number) => LEFT + (tens / 3) * (RIGHT - LEFT);
const yOf = (percent: number) => BASE - percent * 17;

const chance = (ceiling: number, middle: number) => (tens: number) => ceiling / (1 + Math.exp(2.6 * (tens - middle)));
const [today, withPlan] = [chance(11.6, 1.55), chance(6, 1.2)];

const curveOf = (percentAt: (tens: number) => number) =>
  `M${Array.from({ length: 31 }, (_, step) => `${xOf(step / 10).toFixed(1)} ${yOf(percentAt(step / 10)).toFixed(1)}`).join("L")}`;

export function LossCurve() {
  return (
    <Sheet
      heading="The chance of a costly year"
      subheading="The odds of losing each amount, or more"
      description="A loss curve. The chance of losing $100,000 or more in a year is about 9 percent today, and about 4 percent once the plan is carried out."
      height={370}
    >
      {[0, 4, 8, 12].map((percent) => (
        <g key={percent} transform={`translate(0 ${yOf(percent)})`}>
          <path d={`M${LEFT} 0H${RIGHT}`} stroke={percent ? PALETTE.line : PALETTE.edge} />
          <text x={LEFT - 8} y={4} textAnchor="end" fontSize={12} fill={PALETTE.muted}>{`${percent}%`}</text>
        </g>
      ))}
      {AMOUNTS.map((amount, tens) => (
        <text
          key={amount}
          x={xOf(tens)}
          y={BASE + 22}
          textAnchor={["start", "middle", "middle", "end"][tens] as "end"}
          fontSize={12}
          fill={PALETTE.muted}
        >
          {amount}
        </text>
      ))}
      <path d={`${curveOf(withPlan)}V${BASE}H${LEFT}z`} fill={PALETTE.accent} opacity={0.1} />
      <path d={`M${xOf(1)} ${yOf(today(1))}V${BASE}`} stroke={PALETTE.edge} strokeDasharray="3 3" />
      <Curve percentAt={today} color={PALETTE.ink} label="today" shift={[9, -6]} />
      <Curve percentAt={withPlan} color={PALETTE.accent} label="with the plan" shift={[-104, 24]} />
    </Sheet>
  );
}

interface CurveProps {
  percentAt(tens: number): number;
  color: string;
  label: string;
  /** From the marked point to its label. */
  shift: [number, number];
}

function Curve({ percentAt, color, label, shift }: CurveProps) {
  const [x, y] = [xOf(1), yOf(percentAt(1))];
  return (
    <g fill={color}>
      <path d={curveOf(percentAt)} fill="none" stroke={color} strokeWidth={2.5} />
      <circle cx={x} cy={y} r={5} stroke="white" strokeWidth={2} />
      <text x={x + shift[0]} y={y + shift[1]} fontWeight={600}>{`${Math.round(percentAt(1))}% ${label}`}</text>
    </g>
  );
}
