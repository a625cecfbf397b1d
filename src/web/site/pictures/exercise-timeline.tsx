import { PALETTE } from "../../../model/palette.ts";
import { Sheet, Verdict } from "./sheet.tsx";

const EVENTS = [
  ["7:40", "The schedule will not open", "The first patients are at the desk."],
  ["8:15", "A ransom note on every screen", "They want $180,000 by Friday."],
  ["9:30", "The backups are locked too", "They were on the same network."],
] as const;

const [TOP, STEP] = [118, 58];
const NOW = TOP + EVENTS.length * STEP + 12;

export function ExerciseTimeline() {
  return (
    <Sheet
      heading="Monday morning at the clinic"
      subheading="A tabletop exercise, part one of three"
      description="An exercise timeline. Between 7:40 and 9:30 a clinic loses its schedule, gets a ransom note and finds its backups locked. Its leaders must decide whether to stay open."
      height={420}
    >
      <path d={`M82 ${TOP - 4}V${NOW}`} stroke={PALETTE.edge} />
      {EVENTS.map(([time, event, detail], index) => (
        <g key={time} transform={`translate(0 ${TOP + index * STEP})`}>
          <text x={28} fill={PALETTE.muted}>
            {time}
          </text>
          <circle cx={82} cy={-4.5} r={4.5} />
          <text x={102} fontSize={14.5} fontWeight={600}>
            {event}
          </text>
          <text x={102} y={20} fill={PALETTE.muted}>
            {detail}
          </text>
        </g>
      ))}
      <g transform={`translate(0 ${NOW})`}>
        <text x={28} y={4.5} fill={PALETTE.accent} fontWeight={600}>
          Now
        </text>
        <circle cx={82} r={7} fill="white" stroke={PALETTE.accent} strokeWidth={3} />
        <Verdict x={102} y={-22} label="Your decision" lines={["Stay open on paper,", "or send everyone home?"]} />
      </g>
    </Sheet>
  );
}
