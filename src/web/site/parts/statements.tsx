import type { Fact, Statement } from "../../../content/site/shapes.ts";
import { useSite } from "../site-context.ts";

const OWN_FIGURE = "Our working figure";

/** The firm's claims as they now read, without those it has removed. */
export function useFacts(statements: readonly Statement[]): Fact[] {
  const { claims } = useSite();
  return statements
    .map((each) => (typeof each === "string" ? { ...claims[each], source: OWN_FIGURE } : each))
    .filter(({ figure }) => figure);
}

/** Large figures, side by side. */
export function KeyFigures({ facts }: { facts: Fact[] }) {
  return (
    <ul className="grid gap-x-10 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {facts.map(({ figure, text, source }) => (
        <li key={figure + text} className="row-span-3 grid grid-rows-subgrid border-t pt-5 max-lg:not-last:pb-8">
          <p className="font-serif text-figure font-medium tracking-tight text-accent">{figure}</p>
          <p className="mt-2 mb-3 max-w-xs">{text}</p>
          <p className="fine-print">{source}</p>
        </li>
      ))}
    </ul>
  );
}

/** Figures in rows. A source that they all share is given once. */
export function FactList({ facts }: { facts: Fact[] }) {
  const isShared = facts.length > 1 && facts.every(({ source }) => source === facts[0]?.source);
  return (
    <>
      <ul className="divide-y border-y">
        {facts.map(({ figure, text, source }) => (
          <li key={figure + text} className="grid items-baseline gap-x-5 py-3 sm:grid-cols-[9.5rem_1fr]">
            <p className="font-serif text-2xl leading-snug font-medium tracking-tight text-accent">{figure}</p>
            <p className="leading-normal">
              {text}
              {!isShared && <span className="fine-print mt-1 block">{source}</span>}
            </p>
          </li>
        ))}
      </ul>
      {isShared && (
        <p className="fine-print mt-4">
          {facts[0]?.source === OWN_FIGURE ? "Our working figures." : `Source: ${facts[0]?.source}.`}
        </p>
      )}
    </>
  );
}
