const MARKER = "currentPage";

export function setUpPage(): void {
  // Every change of page starts at the top, the Back button's too.
  history.scrollRestoration = "manual";
  const toTop = () => location.hash || scrollTo({ top: 0, behavior: "instant" });
  addEventListener("hashchange", toTop);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) toTop();
    // Scrolling is smooth only from here on, so that a link from another page jumps straight to its section.
    requestAnimationFrame(() => document.documentElement.toggleAttribute("data-arrived", true));
  });

  const page = document.querySelector<HTMLElement>("[data-page]")?.dataset.page;
  if (page === "not-found") console.error(`Page not found: ${location.pathname}`);
  if (page === "home") {
    mark(true);
    addEventListener("pageshow", () => mark(true));
    addEventListener("pagehide", () => mark(false));
  }
}

function mark(isHome: boolean): void {
  try {
    if (isHome) sessionStorage.setItem(MARKER, "home");
    else sessionStorage.removeItem(MARKER);
  } catch {
    // A browser that blocks all cookies also refuses storage, and the page works without it.
  }
}
