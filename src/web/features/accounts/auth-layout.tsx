import type { ReactNode } from "react";
import { Logo } from "../../ui/logo.tsx";

const CHAIN = [
  ["The client’s documents", "Penetration tests, risk registers, audits and scans."],
  ["Their findings", "Each with its rating, its advice and the page it came from."],
  ["An exercise built on them", "So that leadership rehearses its own weak points."],
];

export function AuthLayout({ title, intro, children }: { title: string; intro: string; children: ReactNode }) {
  return (
    <div className="grid min-h-dvh grid-rows-[auto_1fr] lg:grid-cols-[5fr_6fr] lg:grid-rows-1">
      <title>{`${title} · Muster`}</title>
      <header className="flex flex-col justify-between bg-ink px-6 py-4 text-white lg:p-12">
        <a href="/" className="flex self-start outline-accent-on-ink">
          <Logo />
        </a>
        <div className="max-w-md max-lg:hidden">
          <p className="font-serif text-4xl leading-tight font-medium tracking-tight text-balance">
            Rehearse the bad day before it comes.
          </p>
          <ol className="mt-10">
            {CHAIN.map(([name, detail]) => (
              <li
                key={name}
                className="relative ml-1 border-l border-on-ink/30 pb-7 pl-7 last:border-transparent last:pb-0"
              >
                <span className="absolute top-0 -left-[5.5px] size-2.5 rounded-full bg-accent-on-ink" />
                <p className="-translate-y-1.5 text-base font-medium">{name}</p>
                <p className="-translate-y-1 text-on-ink">{detail}</p>
              </li>
            ))}
          </ol>
        </div>
        <p className="text-on-ink max-lg:hidden">Documents are read on this server, with no need for the internet.</p>
      </header>
      <main className="flex justify-center px-6 py-10 lg:items-center">
        <div className="w-full max-w-sm">
          <h1 className="text-3xl">{title}</h1>
          <p className="mt-1.5 mb-7 text-muted">{intro}</p>
          {children}
        </div>
      </main>
    </div>
  );
}
