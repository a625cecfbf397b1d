import clsx from "clsx";
import { useId, useState } from "react";
import { type Unit, withUnit } from "../../../model/assumption-rules.ts";
import type { Assumption } from "../../../model/estimate.ts";
import { BASIS_NAMES } from "../../../model/estimate-wording.ts";
import { asTyped } from "../../typed-numbers.ts";
import { CONTROL } from "../../ui/field.tsx";
import { Input, Writes } from "../../ui/read-only.tsx";

const SIGNS: Record<Unit, string> = {
  dollars: "$",
  count: "",
  share: "%",
  "per-year": "%",
  days: "days",
  hours: "hours",
  factor: "",
};

function Grounds({ assumption: { basis, note, source, overridden, standard, unit } }: { assumption: Assumption }) {
  return (
    <>
      {overridden && <strong className="font-medium text-accent">Overridden, from {withUnit(standard, unit)}. </strong>}
      <span className="font-medium">{BASIS_NAMES[basis]}</span> {note} {source && <cite>{source}.</cite>}
    </>
  );
}

export function StatedAssumption({ assumption }: { assumption: Assumption }) {
  return (
    <>
      <p className="flex justify-between gap-3">
        {assumption.name}
        <span className="font-medium whitespace-nowrap tabular-nums">
          {withUnit(assumption.value, assumption.unit)}
        </span>
      </p>
      <p className="mt-1 text-xs text-muted">
        <Grounds assumption={assumption} />
      </p>
    </>
  );
}

interface AssumptionFieldProps {
  assumption: Assumption;
  /** What was typed, if anything was. A blank means the standard value. */
  text?: string;
  error?: string;
  onType(text: string): void;
}

export function AssumptionField({ assumption, text, error, onType }: AssumptionFieldProps) {
  const { name, unit, value, standard, overridden } = assumption;
  const id = useId();
  // A field that was just emptied stays empty until it is left, so that a new number can be typed.
  const [isTyping, setTyping] = useState(false);
  const shown = text || (isTyping ? "" : asTyped(text === "" ? standard : value, unit));

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <label htmlFor={id} className="leading-snug">
          {name}
          <span className="sr-only">{SIGNS[unit] && ` (${SIGNS[unit]})`}</span>
        </label>
        <div className="relative w-32 shrink-0">
          <span aria-hidden className="pointer-events-none absolute top-2 left-2.5 text-xs text-muted">
            {SIGNS[unit]}
          </span>
          <Input
            id={id}
            autoComplete="off"
            aria-invalid={error ? true : undefined}
            aria-describedby={`${id}-note`}
            className={clsx(CONTROL, "h-8 pr-2! text-right tabular-nums", overridden && "font-medium text-accent")}
            placeholder={asTyped(standard, unit)}
            value={shown}
            onBlur={() => setTyping(false)}
            onChange={({ target }) => {
              setTyping(true);
              onType(target.value);
            }}
          />
        </div>
      </div>
      <div id={`${id}-note`} className="mt-1 text-xs text-muted">
        {error && (
          <p role="alert" className="mb-1 text-critical">
            {error}
          </p>
        )}
        {error && `The estimate is still using ${withUnit(value, unit)}. `}
        <Grounds assumption={assumption} />{" "}
        {(overridden || error) && (
          <Writes>
            <button type="button" className="link underline" aria-label={`Reset ${name}`} onClick={() => onType("")}>
              Reset
            </button>
          </Writes>
        )}
      </div>
    </>
  );
}
