import { SERVICES } from "../../../content/site/services.ts";
import { useSite } from "../site-context.ts";
import { ContactLinks } from "./links.tsx";

const COLUMNS = {
  Services: SERVICES.map(({ name, path }) => [name, path]),
  Company: [
    ["About", "/#about"],
    ["Contact", "/contact"],
    ["ThreatCaptain", "/services/threatcaptain"],
    ["Privacy", "/privacy"],
  ],
};

export function Footer() {
  const { name, tagline, year } = useSite();
  return (
    <footer className="on-ink">
      <div className="frame grid grid-cols-[3fr_2fr] gap-x-6 gap-y-10 pt-14 pb-8 md:grid-cols-[2.5fr_1.2fr_1fr]">
        <div className="max-md:col-span-full">
          <p className="font-serif text-2xl font-semibold tracking-tight">{name}</p>
          <p className="mt-2 mb-4 max-w-sm text-muted">{tagline}</p>
          <ContactLinks />
        </div>
        {Object.entries(COLUMNS).map(([heading, links]) => (
          <div key={heading} className="text-sm">
            <h2 className="mb-2 font-sans font-semibold tracking-normal">{heading}</h2>
            <ul>
              {links.map(([label, to]) => (
                <li key={to}>
                  <a href={to} className="block py-1.5 text-muted hover:text-white">
                    {label}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
        <p className="fine-print col-span-full border-t pt-6">{`© ${year} ${name.replace(/\.$/, "")}. All rights reserved.`}</p>
      </div>
    </footer>
  );
}
