import type { Answers } from "./first-figures.ts";
import { showErrors } from "./forms.ts";
import { toast } from "./toast.ts";

const HANDOVER_KEY = "muster:calculator";

export function setUpCalculator(): void {
  const form = document.querySelector<HTMLFormElement>("form[data-calculator]");
  if (form) setUpQuestions(form);
  const message = document.querySelector<HTMLTextAreaElement>("form[data-form=contact] [name=message]");
  if (message)
    withStorage((storage) => {
      message.value ||= storage.getItem(HANDOVER_KEY) ?? "";
      storage.removeItem(HANDOVER_KEY);
    });
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // A browser that blocks storage still reaches the contact form, only with an empty message.
  }
}

function setUpQuestions(form: HTMLFormElement): void {
  const results = document.querySelector("[data-results]") as HTMLElement;
  const shown = [...results.querySelectorAll<HTMLElement>("[data-figure], [data-sentence]")];
  const blanks = shown.map(({ textContent }) => textContent);
  const loadEngine = () => import("./first-figures.ts");
  let [wasAsked, message] = [false, ""];

  async function answer(): Promise<boolean> {
    const engine = await loadEngine().catch(() =>
      toast("failure", "The calculator could not load. Please reload the page."),
    );
    if (!engine) return false;
    const result = engine.firstFigures(Object.fromEntries(new FormData(form)) as unknown as Answers);
    showErrors(form, result.error ? { revenue: result.error } : {});
    const texts: Record<string, string | undefined> = { ...result.figures, sentence: result.sentence };
    for (const [index, each] of shown.entries())
      each.textContent = texts[each.dataset.figure ?? "sentence"] ?? blanks[index] ?? "";
    message = result.message ?? "";
    return !result.error;
  }

  form.addEventListener("focusin", () => loadEngine().catch(() => {}), { once: true });
  form.addEventListener("change", () => wasAsked && answer());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    wasAsked = true;
    if (await answer()) results.scrollIntoView({ block: "nearest" });
    else form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  });
  results
    .querySelector("[data-follow-up]")
    ?.addEventListener("click", () => withStorage((storage) => storage.setItem(HANDOVER_KEY, message)));
}
