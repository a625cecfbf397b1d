import { useLayoutEffect, useRef } from "react";
import { useLocation } from "react-router";
import { restFocusOn } from "../focus.ts";

/** Starts the keyboard and the screen reader at the top of each new page, as a page load would. */
export function Arrival() {
  const { pathname } = useLocation();
  const last = useRef(pathname);

  // Before the page's own effects, which may know a better place.
  useLayoutEffect(() => {
    if (last.current === pathname) return;
    last.current = pathname;
    if (document.activeElement?.matches("main input")) return;
    restFocusOn(document.querySelector("h1") ?? document.querySelector("main"));
  }, [pathname]);
  return null;
}
