// A control that is removed or disabled drops the keyboard's focus, and a screen reader starts again from the top.

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** Gives the focus to any element, without making it a stop for the Tab key. */
export function restFocusOn(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  if (!element.matches(FOCUSABLE)) {
    element.tabIndex = -1;
    element.toggleAttribute("data-resting", true);
    const tidy = () => {
      // The window, and not the element, may be what lost the focus.
      if (document.activeElement === element) return;
      element.removeAttribute("tabindex");
      element.removeAttribute("data-resting");
      element.removeEventListener("blur", tidy);
    };
    element.addEventListener("blur", tidy);
  }
  element.focus({ preventScroll: true });
}

/** A control, and where it stands in each of its ancestors, from the inside out. */
interface Place {
  control: HTMLElement;
  within: { parent: Element; index: number }[];
}

function placeOf(control: HTMLElement): Place {
  const within: Place["within"] = [];
  for (let child: Element = control; child.parentElement && child.parentElement !== document.body; ) {
    within.push({ parent: child.parentElement, index: [...child.parentElement.children].indexOf(child) });
    child = child.parentElement;
  }
  return { control, within };
}

/** The control itself if it can be used, else what has taken its place, else what is around that. */
function focusNear({ control, within }: Place): void {
  const left = within.filter(({ parent }) => parent.isConnected);
  const successor = left[0]?.parent.children[left[0].index];
  for (const element of [control, successor, ...left.map(({ parent }) => parent)]) {
    if (!element?.isConnected || element.matches(":disabled")) continue;
    // A field that took the focus unasked would open a phone's keyboard, and a button would take the next Enter.
    if (element !== control && element.matches(FOCUSABLE) && !element.matches("[tabindex='-1']")) continue;
    restFocusOn(element);
    if (document.activeElement === element) return;
  }
}

/** From now on the focus stays where the user was working, and returns to a control that was only busy. */
export function keepFocus(): void {
  /** The last place in the page, and in each dialog or menu over it. */
  let places: Place[] = [];
  /** False after a click on the background, which lets go of the focus on purpose. */
  let isHeld = false;
  let busy: { control: HTMLElement; standIn: Element | null } | undefined;
  const isOnScreen = ({ within }: Place) => within.at(-1)?.parent.isConnected;

  document.addEventListener("pointerdown", () => {
    [isHeld, busy] = [false, undefined];
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    places = [
      ...places.filter((each) => isOnScreen(each) && !each.within.at(-1)?.parent.contains(target)),
      placeOf(target),
    ];
    isHeld = true;
  });

  new MutationObserver(() => {
    const active = document.activeElement;
    if (busy && active === busy.standIn && !busy.control.matches(":disabled")) {
      busy.control.focus({ preventScroll: true });
      busy = undefined;
    }
    const last = places.at(-1)?.control;
    const isLost = active === document.body || active === last;
    if (!isHeld || !isLost || !last || (last.isConnected && !last.matches(":disabled"))) return;
    const place = places.findLast(isOnScreen);
    if (!place) return;
    focusNear(place);
    if (place.control.matches(":disabled")) busy = { control: place.control, standIn: document.activeElement };
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
