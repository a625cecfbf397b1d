import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

export const BOX =
  "w-full rounded-lg border border-on-ink/60 bg-ink-raised px-3.5 py-3 outline-accent-on-ink placeholder:text-on-ink/80";

export function BigButton({ isQuiet, className, ...props }: { isQuiet?: boolean } & ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={clsx(
        "min-h-13 rounded-lg px-4 font-semibold outline-accent-on-ink disabled:opacity-50",
        isQuiet ? "border border-on-ink/60" : "bg-accent-on-ink text-ink",
        className,
      )}
      {...props}
    />
  );
}

/** One of several, big enough for a thumb. */
export function Pick({ isPicked, className, ...props }: { isPicked: boolean } & ComponentProps<"button">) {
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      className={clsx(
        "min-h-13 rounded-lg border font-medium outline-accent-on-ink",
        isPicked ? "border-accent-on-ink bg-accent-on-ink text-ink" : "border-on-ink/60",
        className,
      )}
      {...props}
    />
  );
}

export function Say({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="grid gap-3 py-10">
      <h2 className="text-3xl">{title}</h2>
      <div className="grid gap-4 text-on-ink">{children}</div>
    </div>
  );
}

export const Problem = ({ children }: { children: ReactNode }) => (
  <p role="alert" className="rounded-lg bg-marker px-3.5 py-2.5 font-medium text-ink">
    {children}
  </p>
);

export const Connecting = () => (
  <p role="status" className="py-10 text-on-ink">
    Connecting… If this takes long, check that you are on the right network.
  </p>
);
