import { PALETTE } from "../../../model/palette.ts";
import { Sheet, Verdict } from "./sheet.tsx";

const textLines = (top: number, widths: number[]) =>
  widths.map((width, line) => `M28 ${top + line * 17}h${width}`).join("");

export function Evidence() {
  return (
    <Sheet
      heading="Last year’s network audit"
      subheading="Page 47 of 92"
      description="A page of a technical audit with one sentence highlighted, and its meaning in plain words: one stolen password would let an attacker erase every backup."
      height={412}
    >
      <path d={textLines(108, [364, 348, 210]) + textLines(224, [310, 150])} stroke={PALETTE.line} strokeWidth={6} />
      <path d="M24 159h336v22H24zM24 183h286v22H24z" className="fill-marker" />
      <text y={175} fontSize={14}>
        <tspan x={28}>The backup repository is joined to the production</tspan>
        <tspan x={28} dy={24}>
          domain, and immutability is not enabled.
        </tspan>
      </text>
      <path d="M310 194h50v80" fill="none" stroke={PALETTE.ink} strokeWidth={1.5} />
      <circle cx={310} cy={194} r={3.5} />
      <Verdict
        y={274}
        label="What that means for you"
        lines={["One stolen password would let", "an attacker erase every backup."]}
      />
    </Sheet>
  );
}
