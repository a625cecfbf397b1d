import { type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Writes } from "./read-only.tsx";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Nothing else is on the page, so the title is its heading. */
  isPage?: boolean;
  text?: string;
  /** How to fill it. A read-only member is not told. */
  advice?: string;
  /** The next step to take. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, isPage, text, advice, children }: EmptyStateProps) {
  const Title = isPage ? "h1" : "p";
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className="grid size-11 place-items-center rounded-full bg-wash text-muted">
        <Icon className="size-5" />
      </span>
      <Title className="mt-4 font-serif text-lg font-semibold">{title}</Title>
      <p className="mt-1 max-w-sm text-muted">
        {text} <Writes>{advice}</Writes>
      </p>
      <div className="mt-5 empty:hidden">{children}</div>
    </div>
  );
}

export function NoMatches({ noun, onClear }: { noun: string; onClear(): void }) {
  return (
    <EmptyState icon={SearchX} title={`No ${noun} match`} text="Try other words, or clear the filters to see them all.">
      <Button onClick={onClear}>Clear Filters</Button>
    </EmptyState>
  );
}
