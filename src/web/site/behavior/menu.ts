export function setUpMenu(): void {
  const toggle = document.querySelector("[aria-controls=menu]") as HTMLButtonElement;
  const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
  const setOpen = (open: boolean) => toggle.setAttribute("aria-expanded", String(open));

  // Any click but the toggle's closes it: on a choice, or beside the menu.
  document.addEventListener("click", ({ target }) => setOpen(toggle.contains(target as Node) && !isOpen()));
  document.addEventListener("focusin", ({ target }) => {
    if (!(target as Element).closest("header")) setOpen(false);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    setOpen(false);
    toggle.focus();
  });
}
