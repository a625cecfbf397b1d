/** `done` steps of `total` are behind it, and `label` names the one at hand. */
export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }) {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={done}
        aria-valuemax={total}
        className="h-1.5 w-40 rounded-full bg-line"
      >
        <div
          className="h-full rounded-full bg-accent transition-[width]"
          style={{ width: `${((done + 0.5) / total) * 100}%` }}
        />
      </div>
      {label}
    </div>
  );
}
