import type { ReactNode } from "react";

/** One part of a settings page: what it is for, beside a card. */
export function Section({ title, description, children }: { title: string; description: string; children: ReactNode }) {
  return (
    <section className="grid gap-x-10 gap-y-4 lg:grid-cols-[16rem_1fr]">
      <div>
        <h2 className="text-lg">{title}</h2>
        <p className="mt-1 leading-relaxed text-muted">{description}</p>
      </div>
      {children}
    </section>
  );
}
