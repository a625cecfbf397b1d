import { ContactSection } from "../parts/contact-section.tsx";
import { ContactLinks } from "../parts/links.tsx";

export const CONTACT_SUMMARY =
  "We are here to help with your cybersecurity strategy, whether you have a plan to test or do not know where to begin.";

export function ContactPage() {
  return (
    <ContactSection>
      <h1 className="text-display">Contact Us</h1>
      <p className="lede mt-6">{CONTACT_SUMMARY}</p>
      <ContactLinks className="mt-5 text-lg" />
    </ContactSection>
  );
}
