import { ArrowRight } from "lucide-react";
import { mailtoOf } from "../../../model/text.ts";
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

/** Nothing, while the firm has given no address. `lead` goes before it. */
export function MailLink({ lead, className }: { lead?: string; className?: string }) {
  const { contact_email } = useSite();
  if (!contact_email) return null;
  return (
    <p className={className}>
      {lead && `${lead} `}
      <a href={mailtoOf(contact_email)} className="link">
        {contact_email}
      </a>
    </p>
  );
}
