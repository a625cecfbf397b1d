import clsx from "clsx";
import { Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Notice({
  warning,
  className,
  children,
}: {
  warning?: boolean;
  className?: string;
  children: ReactNode;
}) {
  const Icon = warning ? TriangleAlert : Info;
  return (
    <div
      role={warning ? "alert" : "status"}
      className={clsx("flex gap-2.5 rounded-md px-3 py-2.5", warning ? "bg-medium-wash" : "bg-accent-wash", className)}
    >
      <Icon className={clsx("mt-0.5 size-4 shrink-0", warning ? "text-medium" : "text-accent")} />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
