import { PALETTE } from "../../../model/palette.ts";
import { Sheet, Verdict } from "./sheet.tsx";

const VOTES = [
  ["Shut everything down now", 3],
  ["Finish the order, then shut down", 3],
  ["Wait for the IT provider to call", 1],
] as const;

export function ExerciseDecision() {
  return (
    <Sheet
      heading="Do we stop the production line?"
      subheading="The office is locked up, and the big order is half built"
      description="A vote in an exercise. Three leaders would shut down now, three would finish the order first, and one would wait. The gap: nobody knew who has the final say."
      height={390}
    >
      {VOTES.map(([choice, votes], row) => (
        <g key={choice} transform={`translate(28 ${116 + row * 56})`}>
          <text fontSize={14.5} fontWeight={600}>
            {choice}
          </text>
          <text x={364} textAnchor="end" fill={PALETTE.muted}>{`${votes} of 7`}</text>
          <rect y={11} width={364} height={10} fill={PALETTE.wash} />
          <rect y={11} width={(364 * votes) / 7} height={10} fill={PALETTE.accent} />
        </g>
      ))}
      <Verdict y={278} label="The gap this showed" lines={["Nobody knew who has the final say."]} />
    </Sheet>
  );
}
