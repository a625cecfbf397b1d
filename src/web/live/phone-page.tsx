import clsx from "clsx";
import { useEffect, useMemo, useState } from "react";
import type { ParticipantAction } from "../../model/run/events.ts";
import type { PhoneView, ShownStep } from "../../model/run/views.ts";
import { isSampleName } from "../../model/sample-terms.ts";
import { Message, Questions } from "../features/injects/room-step.tsx";
import { useOutbox } from "../features/runs/use-outbox.ts";
import { useStream } from "../features/runs/use-stream.ts";
import { BigButton, Connecting, Problem, Say } from "./phone-kit.tsx";
import { Survey } from "./survey.tsx";
import { Vote } from "./vote.tsx";
import { Write } from "./write.tsx";

export interface Phone {
  view: PhoneView;
  /** Not yet acknowledged. */
  pending: ParticipantAction[];
  send(action: ParticipantAction): void;
}

export function PhonePage({ token, onLeave }: { token: string; onLeave(): void }) {
  const headers = useMemo(() => ({ Authorization: `Bearer ${token}` }), [token]);
  const { view, link, accept } = useStream<PhoneView>("/live/phone", headers);
  const [refusal, setRefusal] = useState<string>();
  const outbox = useOutbox<ParticipantAction, PhoneView>({
    name: `phone:${token}`,
    path: "/live/phone",
    headers,
    onAnswer: accept,
    onRefused: (error) => setRefusal(`That was not counted. ${error.message}`),
  });
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), 8_000);
    return () => clearTimeout(timer);
  }, [refusal]);

  return (
    <div className="mx-auto flex min-h-dvh max-w-lg flex-col">
      <title>{`${view?.title ?? "Exercise"} · Muster`}</title>
      <header className="sticky top-0 z-10 grid gap-2 bg-ink px-4 py-3">
        <div className="flex items-baseline justify-between gap-3 text-sm text-on-ink">
          <h1 className="min-w-0 truncate font-sans font-medium tracking-normal">{view?.me.name ?? "Exercise"}</h1>
          {isSampleName(view?.client_name) && <p className="mr-auto shrink-0">Sample</p>}
          <p className="shrink-0 text-accent-on-ink">
            {view?.status === "paused" ? "Paused" : view?.status === "running" && view.story_clock}
          </p>
        </div>
        {view && link === "lost" && <Problem>Reconnecting. What you send will go when the connection is back.</Problem>}
        {refusal && <Problem>{refusal}</Problem>}
        {/* The story moves on by itself, which a screen reader would not notice. */}
        <p aria-live="polite" className="sr-only">
          {view?.step && `Now: ${view.step.title}`}
        </p>
      </header>
      {view?.status === "finished" ? (
        <Aside title="Thank you">The exercise is over. You can close this page.</Aside>
      ) : link === "refused" ? (
        <Aside title="You are no longer in this exercise">
          <p>It has ended, or the facilitator has removed you.</p>
          <BigButton isQuiet onClick={onLeave}>
            Join Anew
          </BigButton>
        </Aside>
      ) : view ? (
        <Stage phone={{ view, ...outbox }} />
      ) : (
        <main className="px-5">
          <Connecting />
        </main>
      )}
    </div>
  );
}

const Aside = (props: Parameters<typeof Say>[0]) => (
  <main className="px-5">
    <Say {...props} />
  </main>
);

function Stage({ phone }: { phone: Phone }) {
  const { status, step, held_by, title } = phone.view;
  if (status === "waiting")
    return (
      <Aside title="You are in">
        “{title}” will appear here when it starts. Your phone may sleep: it will catch up.
      </Aside>
    );
  if (!step)
    return (
      <Aside title={`This one is for ${held_by} alone`}>Only they can see it. Listen to what they tell you.</Aside>
    );
  return <Step key={step.id} step={step} phone={phone} />;
}

function Step({ step, phone }: { step: ShownStep; phone: Phone }) {
  const { is_hotwash, tally, decision, scenario, me } = phone.view;
  const canVote = step.options.length > 0 && !me.is_alone;
  const hasResult = canVote && Boolean(tally ?? decision);
  const [tab, setTab] = useState(is_hotwash ? "Survey" : "Read");
  const tabs = ["Read", ...(canVote ? ["Vote"] : []), ...(is_hotwash ? ["Survey"] : []), "Write"];
  useEffect(() => {
    if (hasResult) setTab((open) => (open === "Write" ? open : "Vote"));
  }, [hasResult]);
  useEffect(() => {
    if (tab) window.scrollTo(0, 0);
  }, [tab]);

  return (
    <>
      <main className="grid flex-1 content-start gap-4 px-4 pb-6">
        <h2 className="text-2xl">{step.title}</h2>
        {me.is_alone && (
          <p className="rounded-lg border border-accent-on-ink px-3.5 py-2.5 text-accent-on-ink">
            Only you have this. It is up to you what the room hears.
          </p>
        )}
        {tab === "Read" && (
          <>
            <Message step={step} scenario={scenario} />
            <Questions step={step} />
          </>
        )}
        {tab === "Vote" && <Vote step={step} phone={phone} />}
        {tab === "Survey" && <Survey phone={phone} />}
        {tab === "Write" && <Write step={step} phone={phone} />}
      </main>
      <nav
        aria-label="Views"
        className="sticky bottom-0 flex border-t border-on-ink/30 bg-ink pb-[env(safe-area-inset-bottom)]"
      >
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab ? "page" : undefined}
            className={clsx(
              "-mt-px min-h-15 flex-1 border-t-2 font-semibold -outline-offset-4 outline-accent-on-ink",
              name === tab ? "border-accent-on-ink text-accent-on-ink" : "border-transparent",
              name === "Vote" && tab !== name && !me.vote && !hasResult && "bg-accent-on-ink text-ink",
            )}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </nav>
    </>
  );
}
