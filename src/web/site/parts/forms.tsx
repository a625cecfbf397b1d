import clsx from "clsx";
import { Download } from "lucide-react";
import { type ComponentProps, useId } from "react";
import { CHECKLIST_PATH } from "../../../model/paths.ts";

// behavior/forms.ts checks and sends these. Until it has loaded, method="dialog" keeps the browser from doing so.

export const CONTROL =
  "mt-1.5 block min-h-12 w-full rounded-md border border-edge bg-white px-3.5 py-2.5 leading-normal focus-visible:-outline-offset-1 aria-invalid:border-critical aria-invalid:outline-critical";

type FieldProps = { label: string; name: string; isLong?: boolean } & ComponentProps<"input"> &
  ComponentProps<"textarea">;

export function Field({ label, isLong, className, ...props }: FieldProps) {
  const id = useId();
  const Control = isLong ? "textarea" : "input";
  return (
    <div className={className}>
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      {!props.required && <span className="fine-print ml-2">Optional</span>}
      <Control id={id} aria-describedby={`${id}-error`} className={CONTROL} {...props} />
      <p
        id={`${id}-error`}
        data-error-of={props.name}
        aria-live="polite"
        className="text-sm text-critical not-empty:mt-1.5"
      />
    </div>
  );
}

/** Out of reach of people, their screen readers and their browsers' autofill. */
function Honeypot() {
  return (
    <div aria-hidden className="invisible absolute size-px overflow-hidden">
      <input name="website" tabIndex={-1} autoComplete="off" />
    </div>
  );
}

function PrivacyNote({ children, className }: { children: string; className?: string }) {
  return (
    <p className={clsx("fine-print", className)}>
      {children}{" "}
      <a href="/privacy" className="link">
        Privacy notice
      </a>
    </p>
  );
}

export function ContactForm() {
  return (
    <>
      <form
        data-form="contact"
        aria-label="Get in Touch"
        method="dialog"
        noValidate
        className="grid gap-5 sm:grid-cols-2 noscript:hidden"
      >
        <Field label="Name" name="name" autoComplete="name" required />
        <Field label="Email" name="email" type="email" autoComplete="email" required />
        <Field label="Company" name="company" autoComplete="organization" />
        <Field label="Phone" name="phone" type="tel" autoComplete="tel" />
        <Field label="Message" name="message" isLong rows={5} required className="col-span-full" />
        <Honeypot />
        <div className="col-span-full flex items-center gap-x-6 gap-y-4 max-sm:flex-col max-sm:items-stretch">
          <button type="submit" className="action shrink-0 sm:min-w-44">
            Send Message
          </button>
          <PrivacyNote>
            We keep what you send so that we can answer. Please leave out passwords and patient details.
          </PrivacyNote>
        </div>
      </form>
      <p className="not-noscript:hidden">This form needs JavaScript, which is switched off in your browser.</p>
    </>
  );
}

export function ChecklistForm() {
  return (
    <>
      <form data-form="checklist" aria-label="Free checklist" method="dialog" className="noscript:hidden">
        <div className="flex gap-3 max-sm:flex-col sm:items-start">
          <Field label="Your work email" name="email" type="email" autoComplete="email" required className="flex-1" />
          <button type="submit" className="action sm:mt-8 sm:min-w-48">
            Get the Checklist
          </button>
        </div>
        <Honeypot />
        <PrivacyNote className="mt-3">We keep your address, and put it on no mailing list.</PrivacyNote>
      </form>
      <a
        href={CHECKLIST_PATH}
        download
        data-checklist-download
        data-closed
        className="link mt-5 inline-flex items-center gap-2 py-2 data-closed:not-noscript:hidden"
      >
        <Download className="size-4 shrink-0" />
        Download the checklist (PDF)
      </a>
    </>
  );
}
