/** A page has at most one tab group. Its open tab is kept in the address as `tab`, so that it can be linked to. */
export function setUpTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLButtonElement>("[role=tab]")];

  function show(chosen: HTMLButtonElement): void {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(`panel-${tab.value}`)?.toggleAttribute("data-closed", tab !== chosen);
    }
  }

  function choose(tab: HTMLButtonElement): void {
    show(tab);
    tab.focus();
    const url = new URL(location.href);
    if (tab === tabs[0]) url.searchParams.delete("tab");
    else url.searchParams.set("tab", tab.value);
    history.replaceState(null, "", url);
  }

  tabs.forEach((tab, index) => {
    const [before, after] = [index - 1, (index + 1) % tabs.length];
    const moves: Record<string, number> = {
      ArrowLeft: before,
      ArrowUp: before,
      ArrowRight: after,
      ArrowDown: after,
      Home: 0,
      End: -1,
    };
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const move = moves[event.key];
      if (move === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(tabs.at(move) as HTMLButtonElement);
    });
    if (tab.value === new URLSearchParams(location.search).get("tab")) show(tab);
  });
}
