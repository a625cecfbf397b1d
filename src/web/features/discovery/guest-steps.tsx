import { useMutation } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { AREAS } from "../../../content/controls/catalogue.ts";
import { QUESTIONNAIRE_INTRO } from "../../../content/questions.ts";
import { CONTROL_IDS } from "../../../model/control-ids.ts";
import type { GuestQuestionnaire } from "../../../model/discovery.ts";
import { plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatDate } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { AnswerProgress, Questions } from "./questions.tsx";
import type { Answering } from "./use-answers.ts";

interface GuestStepsProps {
  view: GuestQuestionnaire;
  answering: Answering;
  finish(): Promise<void>;
}

/** One area at a time, starting where the client left off. */
export function GuestSteps({
  view: { firm, client_name, expires_at, finished_at },
  answering,
  finish,
}: GuestStepsProps) {
  const firstOpen = Math.max(
    AREAS.findIndex(({ ids }) => answering.countIn(ids) < ids.length),
    0,
  );
  const [step, setStep] = useState(finished_at ? AREAS.length : firstOpen);
  const [firstShown] = useState(step);
  const heading = useRef<HTMLHeadingElement>(null);
  function goTo(next: number): void {
    flushSync(() => setStep(next));
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }
  const finishing = useMutation({ mutationFn: finish, onSuccess: () => goTo(AREAS.length) });
  const [area, isLast, left] = [AREAS[step], step === AREAS.length - 1, CONTROL_IDS.length - answering.countIn()];

  return (
    <>
      <h1 ref={heading} tabIndex={-1} className="text-2xl outline-none md:text-3xl">
        Security questions for {client_name}
      </h1>
      {area && step === firstShown && (
        <p className="mt-2 text-base leading-relaxed text-muted">
          {QUESTIONNAIRE_INTRO} You can stop at any point, and come back by the same link.
        </p>
      )}
      <div className="sticky top-0 z-10 -mx-4 bg-paper p-4">
        <AnswerProgress answering={answering} />
      </div>
      {area ? (
        <>
          <Panel
            title={area.name}
            action={
              <span className="whitespace-nowrap text-muted">
                Part {step + 1} of {AREAS.length}
              </span>
            }
          >
            <Questions ids={area.ids} answering={answering} />
          </Panel>
          {finishing.error && (
            <Notice warning className="mt-4">
              {finishing.error.message}
            </Notice>
          )}
          <div className="mt-5 flex gap-3 *:h-12 *:flex-1 sm:justify-end sm:*:max-w-40">
            {step > 0 && <Button onClick={() => goTo(step - 1)}>Back</Button>}
            <Button
              variant="primary"
              disabled={finishing.isPending}
              onClick={() => (isLast ? finishing.mutate() : goTo(step + 1))}
            >
              {isLast ? "Finish" : "Next"}
            </Button>
          </div>
        </>
      ) : (
        <div className="card">
          <EmptyState
            icon={CircleCheck}
            title="Thank you"
            text={`${firm} has your answers${left > 0 ? `, with ${plural(left, "question")} left open` : ""}. You can change them until ${formatDate(expires_at)}.`}
          >
            <Button onClick={() => goTo(firstOpen)}>{left > 0 ? "Answer the Rest" : "Review Answers"}</Button>
          </EmptyState>
        </div>
      )}
    </>
  );
}
