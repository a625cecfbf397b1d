import type { ReactNode } from "react";
import { ContactForm } from "./forms.tsx";

const NEXT_STEPS = [
  "One of us reads your message and writes back.",
  "We talk about your business and what prompted the question.",
  "You get a price and dates in writing, or we tell you that you do not need us.",
];

/** `children` is the invitation that stands beside the form. */
export function ContactSection({ children }: { children: ReactNode }) {
  return (
    <section id="contact" className="bg-wash">
      <div className="frame grid items-start gap-x-16 gap-y-10 py-14 md:py-24 lg:grid-cols-[5fr_7fr] lg:grid-rows-[auto_1fr]">
        <div>{children}</div>
        <div className="border-t-2 border-ink bg-white p-5 shadow-card sm:p-10 lg:row-span-2">
          <h2 className="mb-6 text-3xl">Get in Touch</h2>
          <ContactForm />
        </div>
        <div>
          <h3 className="font-sans font-semibold tracking-normal">What happens next</h3>
          <ol className="mt-3 divide-y border-y">
            {NEXT_STEPS.map((step, index) => (
              <li key={step} className="flex gap-4 py-3 text-muted">
                <span className="font-semibold text-accent tabular-nums">{index + 1}</span>
                {step}
              </li>
            ))}
          </ol>
          <p className="fine-print mt-5">
            <strong className="font-semibold text-ink">Under attack right now?</strong> Do not wait for us. Call your
            insurer’s hotline and your IT provider, and your bank if money has moved.
          </p>
        </div>
      </div>
    </section>
  );
}
