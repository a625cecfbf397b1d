import type { Fact, Statement } from "../../../content/site/shapes.ts";
import { useSite } from "../site-context.ts";

const OWN_FIGURE = "Our working figure";

/** The firm's claims as they now read, without those it has removed. */
export function useFacts(statements: readonly Statement[]): Fact[] {
  const { claims } = useSite();
  return statements
    .map((each) => (typeof each === "string" ? { ...claims[each], source: claims[each].source || OWN_FIGURE } : each))
    .filter(({ figure }) => figure);
}

/** Undefined when each fact needs a source of its own beside it. */
function footnoteOf(facts: Fact[]): string | undefined {
  const sources = new Set(facts.map(({ source }) => source));
  if (facts.length < 2 || sources.size > 1) return undefined;
  return sources.has(OWN_FIGURE) ? `${OWN_FIGURE}s.` : `Source: ${facts[0]?.source}.`;
}

/** Large figures, side by side. */
export function KeyFigures({ facts }: { facts: Fact[] }) {
  const footnote = footnoteOf(facts);
  return (
    <div>
      <ul className="grid gap-x-10 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {facts.map(({ figure, text, source }) => (
          <li key={figure + text} className="row-span-3 grid grid-rows-subgrid border-t pt-5 max-lg:not-last:pb-6">
            <p className="font-serif text-figure font-medium tracking-tight text-accent">{figure}</p>
            <p className="mt-2 max-w-xs">{text}</p>
            {!footnote && <p className="fine-print mt-3">{source}</p>}
          </li>
        ))}
      </ul>
      {footnote && <p className="fine-print mt-6">{footnote}</p>}
    </div>
  );
}

/** Figures in rows. */
export function FactList({ facts }: { facts: Fact[] }) {
  const footnote = footnoteOf(facts);
  return (
    <>
      <ul className="divide-y border-y">
        {facts.map(({ figure, text, source }) => (
          <li key={figure + text} className="grid items-baseline gap-x-5 py-3 sm:grid-cols-[9.5rem_1fr]">
            <p className="font-serif text-2xl leading-snug font-medium tracking-tight text-accent">{figure}</p>
            <p className="leading-normal">
              {text}
              {!footnote && <span className="fine-print mt-1 block">{source}</span>}
            </p>
          </li>
        ))}
      </ul>
      {footnote && <p className="fine-print mt-4">{footnote}</p>}
    </>
  );
}
