import type { ErrorBody } from "../../../model/fields.ts";
import type { ChecklistReceipt } from "../../../model/site-forms.ts";
import { toast } from "./toast.ts";

const GIVE_UP_MS = 30_000;

const offerDownload = () => document.querySelector("[data-checklist-download]")?.removeAttribute("data-closed");

const FORMS = {
  contact: {
    rules: "contactRequest",
    succeeded: () => toast("success", "Your message has been sent! We'll be in touch soon."),
    failed: (reason?: string) =>
      toast("failure", "Something went wrong. Please try again or email us directly.", reason),
  },
  checklist: {
    rules: "checklistRequest",
    succeeded({ mailed }: ChecklistReceipt) {
      offerDownload();
      toast(
        "success",
        "Success!",
        mailed ? "Your guide is on its way to your inbox." : "Your guide is ready to download.",
      );
    },
    failed(reason?: string) {
      offerDownload();
      toast("failure", "We could not mail the checklist. You can download it instead.", reason);
    },
  },
} as const;

export function setUpForms(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>("form[data-form]")) setUpForm(form);
}

function setUpForm(form: HTMLFormElement): void {
  const name = form.dataset.form as keyof typeof FORMS;
  const { rules, succeeded, failed } = FORMS[name];
  const button = form.querySelector("button") as HTMLButtonElement;
  const idleLabel = button.textContent;
  const values = () => Object.fromEntries(new FormData(form));
  let wasRefused = false;

  /** The server's own rules, fetched on first use. If they cannot be, the server still applies them. */
  async function mistakes(): Promise<Record<string, string>> {
    const schemas = await import("./rules.ts").catch(() => undefined);
    const issues = schemas?.[rules].safeParse(values()).error?.issues ?? [];
    return Object.fromEntries(issues.toReversed().map(({ path, message }) => [path[0], message]));
  }

  function refuse(errors: Record<string, string>): void {
    wasRefused = true;
    showErrors(form, errors);
    form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  async function send(): Promise<void> {
    const errors = await mistakes();
    if (Object.keys(errors).length > 0) return refuse(errors);
    const response = await fetch(`/api/v1/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(values()),
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    if (response.ok) {
      succeeded(await response.json());
      wasRefused = false;
      return form.reset();
    }
    const { error }: ErrorBody = await response.json();
    if (error.fields) refuse(error.fields);
    else failed(response.status === 429 ? error.message : undefined);
  }

  form.addEventListener("focusin", mistakes, { once: true });
  form.addEventListener("input", async () => wasRefused && showErrors(form, await mistakes()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    Object.assign(button, { disabled: true, textContent: "Sending..." });
    await send().catch(() => failed());
    Object.assign(button, { disabled: false, textContent: idleLabel });
    // Disabling the button took the focus from it.
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  });
}

export function showErrors(form: HTMLFormElement, errors: Record<string, string>): void {
  for (const note of form.querySelectorAll<HTMLElement>("[data-error-of]")) {
    const field = note.dataset.errorOf as string;
    const error = errors[field] ?? "";
    // Setting the same text again would have a screen reader repeat it at every key.
    if (note.textContent !== error) note.textContent = error;
    form.querySelector(`[name=${field}]`)?.setAttribute("aria-invalid", String(error !== ""));
  }
}
