import type { ReactNode } from "react";
import { Link } from "react-router";

export function Panel({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section className="card min-w-0" aria-label={title}>
      <div className="flex min-h-13 items-center justify-between gap-3 border-b px-4 py-2 sm:px-5">
        <h2 className="text-lg">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export interface LinkRow {
  id: string;
  to: string;
  title: string;
  detail: string;
  badge?: ReactNode;
}

export function LinkList({ rows }: { rows: LinkRow[] }) {
  return (
    <ul className="divide-y">
      {rows.map(({ id, to, title, detail, badge }) => (
        <li key={id}>
          <Link
            to={to}
            className="flex items-center justify-between gap-4 px-4 py-3 -outline-offset-2 hover:bg-paper sm:px-5"
          >
            <span className="min-w-0">
              <span className="block font-medium">{title}</span>
              <span className="block text-muted">{detail}</span>
            </span>
            {badge}
          </Link>
        </li>
      ))}
    </ul>
  );
}
