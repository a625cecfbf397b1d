import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { restFocusOn } from "../focus.ts";

interface PageHeaderProps {
  title: string;
  badge?: ReactNode;
  description?: ReactNode;
  /** The pages above this one. */
  trail?: { label: string; to: string }[];
  children?: ReactNode;
}

/** A page that was still loading on arrival had no heading to take the focus. */
function takeOverFocus(heading: HTMLElement | null): void {
  if (document.activeElement?.matches("main")) restFocusOn(heading);
}

export function PageHeader({ title, badge, description, trail, children }: PageHeaderProps) {
  return (
    <div className="mb-6">
      <title>{`${title} · Muster`}</title>
      {trail && (
        <nav aria-label="Breadcrumb" className="mb-2">
          <ol className="flex items-center gap-1 text-muted">
            {trail.map(({ label, to }) => (
              <li key={to} className="flex min-w-0 items-center gap-1 first:max-w-2/5 first:shrink-0">
                <Link to={to} className="truncate hover:text-ink hover:underline">
                  {label}
                </Link>
                <ChevronRight className="size-3.5 shrink-0" />
              </li>
            ))}
            <li aria-current="page" className="truncate">
              {title}
            </li>
          </ol>
        </nav>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-4">
        <div className="min-w-0 flex-1 basis-72">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1 ref={takeOverFocus} className="text-2xl md:text-3xl">
              {title}
            </h1>
            {badge}
          </div>
          {description && <p className="mt-1.5 max-w-2xl whitespace-pre-line text-muted">{description}</p>}
        </div>
        {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
      </div>
    </div>
  );
}
