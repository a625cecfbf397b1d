import type { ReactNode } from "react";

export function Row({ title, detail, children }: { title: ReactNode; detail: ReactNode; children?: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3.5 sm:px-5">
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-2 font-medium">{title}</p>
        <div className="mt-0.5 break-words text-muted">{detail}</div>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </li>
  );
}
