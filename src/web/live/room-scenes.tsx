import clsx from "clsx";
import type { ReactNode } from "react";
import { JOIN_PATH } from "../../model/paths.ts";
import { OBSERVATION_KINDS, OBSERVATION_NAMES, RATING_NAMES, spacedCode } from "../../model/run/terms.ts";
import type { ScreenView } from "../../model/run/views.ts";
import { Questions } from "../features/injects/room-step.tsx";
import { formatDate, numbered } from "../ui/format.ts";
import { QrCode } from "../ui/qr-code.tsx";

const FEW_NOTES = 7;
const HEADING = "font-sans text-[0.8em] font-medium tracking-normal text-accent-on-ink";

/** A browser takes a bare address to be plain HTTP, or finds the secure one by itself. */
export const joinAddressOf = ({ address }: NonNullable<ScreenView["join"]>) =>
  `${address.replace(/^https?:\/\//, "")}${JOIN_PATH}`;

export function Announcement({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="place-self-center text-center">
      <h2 className="text-[2.6em] leading-tight">{title}</h2>
      <p className="mt-[0.5em] text-[1.2em] text-on-ink">{children}</p>
    </div>
  );
}

export function Invitation({ view: { title, client_name, join, present, objectives } }: { view: ScreenView }) {
  return (
    <div className="flex items-center gap-[3em]">
      <div className="min-w-0 flex-1">
        <p className="text-on-ink">A tabletop exercise{client_name && ` for ${client_name}`}</p>
        <h2 className="text-[3em] leading-tight">{title}</h2>
        {objectives.length > 0 && <h3 className={`${HEADING} mt-[2em] mb-[0.5em]`}>What we are here to practice</h3>}
        <ul className="grid max-w-[38em] gap-[0.5em] leading-snug">
          {numbered(objectives).map(([index, { text }]) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      </div>
      {join && (
        <div className="grid shrink-0 justify-items-center">
          <QrCode url={`${join.address}${JOIN_PATH}/${join.code}`} className="mb-[0.7em] size-[14em]" />
          <p className="text-on-ink">Scan, or go to {joinAddressOf(join)}</p>
          <p className="text-[2.2em] font-semibold tracking-wider">{spacedCode(join.code)}</p>
          <p className="text-accent-on-ink">{present > 0 ? `${present} here` : "No account or app needed"}</p>
        </div>
      )}
    </div>
  );
}

export function SummingUp({ view: { status, step, objectives, agreed } }: { view: ScreenView }) {
  const isOver = status === "finished";
  // A long list of notes takes the whole screen, or it could not be read from the back.
  const isLong = agreed.length > FEW_NOTES;
  return (
    <div>
      <h2 className="mb-[0.5em] text-[1.7em] leading-tight">{isOver ? "Thank you" : step?.title}</h2>
      <div className={clsx("gap-[2.5em] leading-snug", isLong ? "columns-2" : "grid grid-cols-2 items-start")}>
        <div className="space-y-[0.8em]">
          {agreed.length === 0 && !isOver && step && (
            <>
              <p className="font-serif text-[1.15em]">{step.description}</p>
              <Questions step={step} />
            </>
          )}
          {OBSERVATION_KINDS.filter((kind) => agreed.some((each) => each.kind === kind)).map((kind) => (
            <section key={kind}>
              <h3 className={`${HEADING} break-after-avoid`}>{OBSERVATION_NAMES[kind]}s</h3>
              <ul className="list-disc space-y-[0.3em] pl-[1.1em] marker:text-on-ink">
                {agreed
                  .filter((each) => each.kind === kind)
                  .map(({ id, text, owner, due }) => (
                    <li key={id} className="break-inside-avoid">
                      {text}
                      {kind === "action" && (
                        <span className="text-on-ink">
                          {[owner, due && `by ${formatDate(`${due}T12:00`)}`]
                            .map((part) => part && ` · ${part}`)
                            .join("")}
                        </span>
                      )}
                    </li>
                  ))}
              </ul>
            </section>
          ))}
        </div>
        <ul aria-label="Objectives" className={isLong ? "hidden" : "grid gap-[0.6em]"}>
          {numbered(objectives).map(([index, { text, rating }]) => (
            <li key={index} className="rounded-[0.4em] border border-on-ink/40 px-[0.8em] py-[0.5em]">
              {text}
              {rating && (
                <span className="block text-[0.85em] font-semibold text-accent-on-ink">{RATING_NAMES[rating]}</span>
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
