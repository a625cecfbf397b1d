import type { ReactNode } from "react";
import type { Point } from "../../../content/site/shapes.ts";
import { ActionLink, type Destination } from "./links.tsx";

export function SectionHeading({ kicker, title, children }: { kicker?: string; title: string; children?: ReactNode }) {
  return (
    <div className="max-w-3xl">
      {kicker && <p className="kicker mb-4">{kicker}</p>}
      <h2 className="text-section">{title}</h2>
      {children && <p className="lede mt-5">{children}</p>}
    </div>
  );
}

/** Short named paragraphs between rules. */
export function Points({ points }: { points: readonly Point[] }) {
  return (
    <dl className="divide-y border-y">
      {points.map(([name, text]) => (
        <div key={name} className="py-4">
          <dt className="font-semibold">{name}</dt>
          <dd className="mt-0.5 text-muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A heading that stays at the left while its points pass on the right. */
export function HeadedPoints({
  points,
  as: Name = "h3",
  children,
}: {
  points: readonly Point[];
  as?: "h2" | "h3";
  children: ReactNode;
}) {
  return (
    <section className="frame band grid items-start gap-x-16 gap-y-10 lg:grid-cols-[5fr_7fr]">
      <div className="lg:sticky lg:top-28">{children}</div>
      <div className="divide-y border-y">
        {points.map(([name, text]) => (
          <div key={name} className="grid items-baseline gap-x-8 gap-y-2 py-7 sm:grid-cols-[2fr_3fr]">
            <Name className="text-2xl leading-tight">{name}</Name>
            <p className="text-muted">{text}</p>
          </div>
        ))}
      </div>
    </section>
  );
}

export function Closing({ title, action }: { title: string; action: Destination }) {
  return (
    <section className="bg-accent-wash">
      <div className="frame flex flex-wrap items-center justify-between gap-x-16 gap-y-8 py-16 md:py-20">
        <h2 className="max-w-2xl text-section">{title}</h2>
        <ActionLink {...action} />
      </div>
    </section>
  );
}
