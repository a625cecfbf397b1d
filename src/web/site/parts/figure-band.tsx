import type { ReactNode } from "react";
import type { Fact } from "../../../content/site/shapes.ts";
import { KeyFigures } from "./statements.tsx";

/** A heading on ink, above its figures. */
export function FigureBand({ facts, children }: { facts: Fact[]; children: ReactNode }) {
  return (
    <section className="on-ink">
      <div className="frame band grid gap-12 md:gap-16">
        {children}
        {facts.length > 0 && <KeyFigures facts={facts} />}
      </div>
    </section>
  );
}
