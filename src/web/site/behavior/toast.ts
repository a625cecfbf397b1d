const SHOWN_MS = 10_000;

/** Replaces the toast before it. A failure stays until it is dismissed. */
export function toast(kind: "success" | "failure", title: string, description = ""): void {
  const template = document.getElementById("toast") as HTMLTemplateElement;
  const box = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  box.toggleAttribute("data-failed", kind === "failure");
  box.querySelector("[data-title]")?.append(title);
  if (description) box.querySelector("[data-description]")?.append(description);
  box.querySelector("button")?.addEventListener("click", () => box.remove());
  document.getElementById("toasts")?.replaceChildren(box);
  if (kind === "success") setTimeout(() => box.remove(), SHOWN_MS);
}
