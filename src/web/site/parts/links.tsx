import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { mailtoOf, telOf } from "../../../model/text.ts";
import { useSite } from "../site-context.ts";

export interface Destination {
  label: string;
  to: string;
}

export function ActionLink({ label, to }: Destination) {
  return (
    <a href={to} className="action max-sm:w-full max-sm:px-3">
      {label}
      <ArrowRight className="size-4 shrink-0 max-sm:hidden" />
    </a>
  );
}

export function ArrowLink({ label, to }: Destination) {
  return (
    <a href={to} className="group inline-flex items-center gap-1.5 py-2 font-semibold text-accent">
      {label}
      <ArrowRight className="size-4 shrink-0 transition-transform group-hover:translate-x-1" />
    </a>
  );
}

/** Nothing, while the firm has given neither an address nor a number. */
export function ContactLinks({ className }: { className?: string }) {
  const { contact_email, contact_phone } = useSite();
  return (
    <p className={clsx("flex flex-wrap gap-x-6 empty:hidden", className)}>
      {contact_email && (
        <a href={mailtoOf(contact_email)} className="link py-1">
          {contact_email}
        </a>
      )}
      {contact_phone && (
        <a href={telOf(contact_phone)} className="link py-1">
          {contact_phone}
        </a>
      )}
    </p>
  );
}
