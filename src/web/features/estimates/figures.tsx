import type { ReactNode } from "react";
import { keysOf } from "../../../model/keys.ts";
import { roughDollars } from "../../../model/rough.ts";

export interface KeyFigure {
  name: string;
  value: string;
  note?: string;
}

/** A few figures in large type, and the sentence that says what they mean. */
export function Figures({ figures, children }: { figures: KeyFigure[]; children: ReactNode }) {
  return (
    <div className="p-4 sm:p-5">
      <dl className="grid gap-x-6 gap-y-4 @lg:auto-cols-fr @lg:grid-flow-col">
        {figures.map(({ name, value, note }) => (
          <div key={name}>
            <dt className="eyebrow">{name}</dt>
            <dd className="mt-0.5 font-serif text-3xl font-semibold tabular-nums">{value}</dd>
            {note && <dd className="mt-0.5 text-muted">{note}</dd>}
          </div>
        ))}
      </dl>
      <p className="mt-4 font-serif text-base leading-relaxed">{children}</p>
    </div>
  );
}

export function Bar({ share }: { share: number }) {
  return (
    <span aria-hidden className="block h-2 rounded-sm bg-wash">
      <span className="block h-full rounded-sm bg-ink" style={{ width: `${Math.min(share || 0, 1) * 100}%` }} />
    </span>
  );
}

export interface Amount {
  name: string;
  amount: number;
  text: string;
}

/** A row for each of `names`, in their order. */
export const dollarRows = <Key extends string>(names: Record<Key, string>, amounts: Record<Key, number>): Amount[] =>
  keysOf(names).map((key) => ({ name: names[key], amount: amounts[key], text: roughDollars(amounts[key]) }));

/** Amounts beside bars. The largest fills its row, unless `whole` says what would. */
export function Bars({
  rows,
  whole = Math.max(...rows.map(({ amount }) => amount)),
}: {
  rows: Amount[];
  whole?: number;
}) {
  return (
    <dl className="grid gap-y-2.5">
      {rows.map(({ name, amount, text }) => (
        <div
          key={name}
          className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 @lg:grid-cols-[13rem_1fr_6.5rem]"
        >
          <dt>{name}</dt>
          <dd className="@max-lg:order-last @max-lg:col-span-full">
            <Bar share={amount / whole} />
          </dd>
          <dd className="text-right font-medium whitespace-nowrap tabular-nums">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
