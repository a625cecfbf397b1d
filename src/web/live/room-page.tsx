import { useEffect, useMemo } from "react";
import { spacedCode } from "../../model/run/terms.ts";
import type { ScreenView } from "../../model/run/views.ts";
import { joinedByDots, plural } from "../../model/text.ts";
import { RoomStep } from "../features/injects/room-step.tsx";
import { CostFigures } from "../features/runs/cost-figures.tsx";
import { useStream } from "../features/runs/use-stream.ts";
import { timeLeftOf } from "../features/runs/wording.ts";
import { FullScreenButton } from "../ui/full-screen-button.tsx";
import { Announcement, Invitation, joinAddressOf, SummingUp } from "./room-scenes.tsx";
import { useFit } from "./use-fit.ts";

const MOST_DEADLINES = 4;

export function RoomPage() {
  const headers = useMemo(() => ({ Authorization: `Bearer ${location.hash.slice(1)}` }), []);
  const { view, link } = useStream<ScreenView>("/live/screen", headers, { isAlwaysOn: true });
  const box = useFit<HTMLElement>(0.036);
  const isOver = link === "refused" && view?.status !== "finished";
  useEffect(() => {
    const keepAwake = () => void navigator.wakeLock?.request().catch(() => {});
    const reload = () => location.reload();
    keepAwake();
    document.addEventListener("visibilitychange", keepAwake);
    window.addEventListener("hashchange", reload);
    return () => {
      document.removeEventListener("visibilitychange", keepAwake);
      window.removeEventListener("hashchange", reload);
    };
  }, []);

  return (
    <div className="flex h-dvh flex-col text-[max(min(2.1vh,1.3vw),11px)] [--quiet:var(--color-on-ink)]">
      <title>{`${view?.title ?? "Room"} · Muster`}</title>
      <main ref={box} className="grid min-h-0 flex-1 overflow-auto px-[3.5vw] pt-[3.5vh] pb-[2vh]">
        {isOver ? (
          <Announcement title="This screen is closed">Open the room’s screen again from the console.</Announcement>
        ) : view ? (
          <Scene view={view} />
        ) : (
          <Announcement title="Connecting…">This screen keeps trying until it reaches Muster.</Announcement>
        )}
      </main>
      {view && !isOver && <Meters view={view} />}
      <footer className="flex items-center gap-[2em] px-[3.5vw] py-[1.2vh] text-on-ink">
        <h1 className="mr-auto min-w-0 truncate font-sans font-normal tracking-normal">
          {joinedByDots(view?.client_name, view?.title ?? "Muster", view?.is_rehearsal && "Rehearsal")}
        </h1>
        {link === "lost" && <p role="status">Reconnecting…</p>}
        {view?.status === "paused" && <p className="rounded bg-marker px-[0.6em] font-semibold text-ink">Paused</p>}
        {view && <Progress view={view} />}
        {view?.join && !view.join.is_shown && (
          <p className="shrink-0">
            {joinAddressOf(view.join)} <span className="font-semibold text-white">{spacedCode(view.join.code)}</span>
          </p>
        )}
        <FullScreenButton />
      </footer>
    </div>
  );
}

function Scene({ view }: { view: ScreenView }) {
  const { status, step, held_by, join, is_hotwash } = view;
  if (status === "waiting" || join?.is_shown) return <Invitation view={view} />;
  if (status === "finished" || is_hotwash) return <SummingUp view={view} />;
  if (!step)
    return (
      <Announcement title={`This one is for ${held_by} alone`}>
        Only they have seen it. What do they tell you?
      </Announcement>
    );
  return <RoomStep {...view} step={step} />;
}

function Progress({ view: { step, tally, decision, voted, is_hotwash, surveyed, status } }: { view: ScreenView }) {
  const isVoting = step && step.options.length > 0 && !tally && !decision && voted > 0;
  const text = isVoting
    ? `${plural(voted, "vote")} in`
    : is_hotwash && status !== "finished" && surveyed > 0 && `${plural(surveyed, "survey")} in`;
  return text && <p className="shrink-0 font-semibold text-accent-on-ink">{text}</p>;
}

function Meters({ view: { deadlines, cost } }: { view: ScreenView }) {
  if (deadlines.length === 0 && !cost) return null;
  const soonest = deadlines.toSorted(
    (a, b) => (a.minutes_left ?? Number.MAX_VALUE) - (b.minutes_left ?? Number.MAX_VALUE),
  );
  return (
    <aside
      aria-label="Meters"
      className="flex flex-wrap justify-between gap-x-[3em] gap-y-[0.6em] bg-ink-raised px-[3.5vw] py-[1.2vh]"
    >
      {deadlines.length > 0 && (
        <section aria-label="Notification deadlines">
          <dl className="flex flex-wrap gap-x-[2em]">
            {soonest.slice(0, MOST_DEADLINES).map(({ rule, minutes_left }) => (
              <div key={rule} className={deadlines.length > 2 ? "max-w-[22em]" : "max-w-[36em]"}>
                <dt className="truncate text-[0.86em] text-on-ink">{rule}</dt>
                <dd
                  className={`text-[1.2em] font-semibold tabular-nums ${minutes_left !== null && minutes_left < 72 * 60 ? "text-marker" : ""}`}
                >
                  {timeLeftOf(minutes_left)}
                </dd>
              </div>
            ))}
          </dl>
          <p className="mt-[0.4em] text-[0.86em] text-on-ink">
            Deadlines to notify, in story time
            {deadlines.length > MOST_DEADLINES && `, and ${deadlines.length - MOST_DEADLINES} more`}. Not legal advice.
          </p>
        </section>
      )}
      {cost && <CostFigures cost={cost} className="flex flex-wrap gap-x-[2em]" />}
    </aside>
  );
}
