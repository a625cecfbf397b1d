import { type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

/** `children` is the next step to take. */
export function EmptyState({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className="grid size-11 place-items-center rounded-full bg-wash text-muted">
        <Icon className="size-5" />
      </span>
      <p className="mt-4 font-serif text-lg font-semibold">{title}</p>
      <p className="mt-1 max-w-sm text-muted">{text}</p>
      {children && <div className="mt-5">{children}</div>}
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
