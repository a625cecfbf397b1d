import clsx from "clsx";
import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import loop from "../pictures/hero-loop.webm";
import poster from "../pictures/hero-poster.svg";
import { useSite } from "../site-context.ts";

interface HeroProps {
  kicker: ReactNode;
  headline: string;
  summary: string;
  picture: ReactNode;
  /** Without it the hero stands on paper. */
  hasVideo: boolean;
  /** The next step. */
  children: ReactNode;
}

export function Hero({ kicker, headline, summary, picture, hasVideo, children }: HeroProps) {
  return (
    <section className={clsx("relative isolate overflow-hidden", hasVideo ? "on-ink" : "border-b bg-wash")}>
      <div className="frame grid items-center gap-x-16 gap-y-12 pt-12 pb-16 md:py-24 lg:grid-cols-[7fr_5fr]">
        <div>
          {kicker}
          <h1 className="mt-5 text-display">{headline}</h1>
          <p className="lede mt-6 max-w-xl">{summary}</p>
          <div className="mt-8 flex flex-wrap items-center gap-x-7 gap-y-2">{children}</div>
        </div>
        {picture}
      </div>
      {hasVideo && <BackgroundVideo />}
    </section>
  );
}

/** behavior/hero-video.ts gives it its source, unless the visitor prefers stillness. */
function BackgroundVideo() {
  const { video_url } = useSite();
  return (
    <>
      <div aria-hidden className="absolute inset-0 -z-10 max-lg:opacity-50">
        <img src={poster} alt="" className="absolute size-full object-cover" />
        <video
          data-src={video_url ?? loop}
          poster={poster}
          autoPlay
          muted
          loop
          playsInline
          tabIndex={-1}
          className="absolute size-full object-cover opacity-0 transition-opacity duration-700 data-shown:opacity-100"
        >
          Your browser does not support the video tag.
        </video>
        {/* The firm's own film may be bright, and the text must stay legible over any frame of it. */}
        {video_url && <div className="absolute inset-0 bg-ink/80" />}
      </div>
      <button
        type="button"
        hidden
        data-video-pause
        aria-label="Pause the background video"
        aria-pressed="false"
        className="group absolute right-2 bottom-2 grid size-11 place-items-center text-muted hover:text-white"
      >
        <Pause className="size-4 group-aria-pressed:hidden" />
        <Play className="hidden size-4 group-aria-pressed:block" />
      </button>
    </>
  );
}
