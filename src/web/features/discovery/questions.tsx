import { useState } from "react";
import { QUESTIONS } from "../../../content/questions.ts";
import { CONTROL_IDS, type ControlId } from "../../../model/control-ids.ts";
import { ANSWER_NAMES, NOTE_LENGTH } from "../../../model/discovery.ts";
import { Choice } from "../../ui/choice.tsx";
import { TextArea } from "../../ui/field.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { SaveStatus } from "../../ui/save-status.tsx";
import type { Answering } from "./use-answers.ts";

export function Questions({ ids, answering }: { ids: ControlId[]; answering: Answering }) {
  return (
    <ul className="@container divide-y">
      {ids.map((id) => (
        <Question key={id} id={id} answering={answering} />
      ))}
    </ul>
  );
}

function Question({ id, answering: { givenTo, give } }: { id: ControlId; answering: Answering }) {
  const [{ ask, hint }, { answer, note }] = [QUESTIONS[id], givenTo(id)];
  // The server trims a note, which must not take a space from under the typing fingers.
  const [typing, setTyping] = useState<string>();
  const [isNoting, setNoting] = useState(false);

  return (
    <li
      id={id}
      className="grid scroll-mt-32 gap-x-8 gap-y-3 px-4 py-4 target:bg-accent-wash/45 sm:px-5 @2xl:grid-cols-[1fr_19rem]"
    >
      <div>
        <p className="font-medium max-md:text-base">{ask}</p>
        <p className="mt-1 leading-relaxed text-muted">{hint}</p>
      </div>
      <div>
        <Choice label={ask} names={ANSWER_NAMES} value={answer} onChange={(chosen) => give(id, { answer: chosen })} />
        <div className="flex gap-4 text-xs *:pt-2.5 *:pb-1">
          {!note && !isNoting && (
            <Writes>
              <button type="button" className="link" onClick={() => setNoting(true)}>
                Add a note
              </button>
            </Writes>
          )}
          {answer && (
            <Writes>
              <button
                type="button"
                className="ml-auto text-muted hover:underline"
                onClick={() => give(id, { answer: null })}
              >
                Clear
              </button>
            </Writes>
          )}
        </div>
      </div>
      {(note || isNoting) && (
        <TextArea
          label="Note"
          rows={1}
          className="col-span-full -mt-2"
          maxLength={NOTE_LENGTH}
          autoFocus={isNoting}
          value={typing ?? note}
          onFocus={() => setNoting(true)}
          onBlur={() => setTyping(undefined)}
          onChange={({ target }) => {
            setTyping(target.value);
            give(id, { note: target.value });
          }}
        />
      )}
    </li>
  );
}

export function AnswerProgress({ answering: { countIn, saving } }: { answering: Answering }) {
  const [count, total] = [countIn(), CONTROL_IDS.length];
  return (
    <div>
      <div className="mb-2 flex items-baseline justify-between gap-4">
        <p className="font-medium whitespace-nowrap tabular-nums">
          {count} of {total} answered
        </p>
        <SaveStatus {...saving} />
      </div>
      <div aria-hidden className="h-1.5 rounded-full bg-line">
        <div
          className="h-full rounded-full bg-accent transition-[width]"
          style={{ width: `${(100 * count) / total}%` }}
        />
      </div>
    </div>
  );
}
