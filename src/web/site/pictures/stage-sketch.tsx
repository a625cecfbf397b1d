const SEATS = [70, 120, 170].flatMap((x) => [`${x} 9`, `${x} 87`]).concat("17 48", "223 48");

const SKETCHES = {
  // A page with one passage marked.
  Assess: (
    <>
      <path d="M0 8h220M0 28h236M0 48h60M0 68h228M0 88h130" strokeWidth={8} className="stroke-line" />
      <path d="M68 48h130" strokeWidth={16} className="stroke-marker" />
      <path d="M76 48h114" strokeWidth={4} className="stroke-ink" />
    </>
  ),
  // A table from above, with its seats.
  Simulate: (
    <>
      <rect x={36} y={26} width={168} height={44} rx={22} className="fill-ink" />
      <path
        d={SEATS.map((seat) => `M${seat}h0`).join("")}
        strokeWidth={18}
        strokeLinecap="round"
        className="stroke-line"
      />
      <path d="M17 48h0" strokeWidth={18} strokeLinecap="round" className="stroke-accent" />
      <path
        d="M72 48h97"
        strokeWidth={7}
        strokeDasharray="0 24"
        strokeLinecap="round"
        className="stroke-accent-on-ink"
      />
    </>
  ),
  // Actions spread over a year.
  Improve: (
    <>
      <path d="M0 10h240M0 35h240M0 60h240M0 85h240" strokeWidth={12} className="stroke-wash" />
      <path d="M0 10h50M30 35h70" strokeWidth={12} className="stroke-ink" />
      <path d="M90 60h80M160 85h80" strokeWidth={12} className="stroke-accent" />
    </>
  ),
};

export function StageSketch({ stage }: { stage: keyof typeof SKETCHES }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 240 96" className="w-48 max-w-full lg:w-60">
      {SKETCHES[stage]}
    </svg>
  );
}
