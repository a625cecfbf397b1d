export function setUpHeroVideo(): void {
  const video = document.querySelector("video");
  const pauseButton = document.querySelector<HTMLButtonElement>("[data-video-pause]");
  if (!video || !pauseButton) return;
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /** The poster lies beneath the video, and shows whenever that does not. */
  const show = (isShown: boolean) => {
    video.toggleAttribute("data-shown", isShown);
    pauseButton.hidden = !isShown;
  };
  const play = () =>
    video.play().catch((error: Error) => {
      if (error.name !== "AbortError") console.error(`The background video could not play: ${error.message}`);
    });
  const start = () => {
    if (stillness.matches) return;
    video.src = video.dataset.src as string;
    void play();
  };
  const stop = () => {
    video.pause();
    video.removeAttribute("src");
    video.load();
    show(false);
  };

  video.addEventListener("playing", () => show(true));
  video.addEventListener("error", () => show(false));
  for (const change of ["play", "pause"]) {
    video.addEventListener(change, () => pauseButton.setAttribute("aria-pressed", String(video.paused)));
  }
  pauseButton.addEventListener("click", () => (video.paused ? play() : video.pause()));
  stillness.addEventListener("change", () => (stillness.matches ? stop() : start()));
  // This follows the load event, so the video never competes with the page. It also follows the Back button.
  addEventListener("pageshow", start);
  addEventListener("pagehide", stop);
}
