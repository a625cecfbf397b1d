import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { FINANCIAL_IMPACT } from "../../content/site/financial-impact.ts";
import { HOME } from "../../content/site/home.ts";
import { PRIVACY_SUMMARY } from "../../content/site/privacy.ts";
import { RISK_DISCOVERY } from "../../content/site/risk-discovery.ts";
import { SCIP_DEVELOPMENT } from "../../content/site/scip-development.ts";
import type { Service } from "../../content/site/shapes.ts";
import { TABLETOP_EXERCISES } from "../../content/site/tabletop-exercises.ts";
import { THREATCAPTAIN } from "../../content/site/threatcaptain.ts";
import type { SitePath } from "../../model/paths.ts";
import type { SiteRenderer } from "../../model/site.ts";
import { CONTACT_SUMMARY, ContactPage } from "./pages/contact-page.tsx";
import { HomePage } from "./pages/home-page.tsx";
import { NotFoundPage } from "./pages/not-found-page.tsx";
import { PrivacyPage } from "./pages/privacy-page.tsx";
import { ServicePage } from "./pages/service-page.tsx";
import { ThreatCaptainPage } from "./pages/threatcaptain-page.tsx";
import { Head, type PageInfo } from "./parts/head.tsx";
import { Layout } from "./parts/layout.tsx";
import { CurrentSite } from "./site-context.ts";

type Page = PageInfo & { content: ReactNode };

const servicePage = (service: Service): Page => ({
  title: service.name,
  description: service.summary,
  content: <ServicePage service={service} />,
});

const PAGES: Record<SitePath, Page> = {
  "/": {
    title: "Cyber risk exercises for small and mid-sized businesses",
    description: HOME.summary,
    content: <HomePage />,
  },
  "/financial-impact": servicePage(FINANCIAL_IMPACT),
  "/tabletop-exercises": servicePage(TABLETOP_EXERCISES),
  "/risk-discovery": servicePage(RISK_DISCOVERY),
  "/scip-development": servicePage(SCIP_DEVELOPMENT),
  "/services/threatcaptain": {
    title: "ThreatCaptain Integration",
    description: THREATCAPTAIN.summary,
    content: <ThreatCaptainPage />,
  },
  "/contact": { title: "Contact Us", description: CONTACT_SUMMARY, content: <ContactPage /> },
  "/privacy": { title: "Privacy Notice", description: PRIVACY_SUMMARY, content: <PrivacyPage /> },
};
const NOT_FOUND: Page = { title: "Page not found", content: <NotFoundPage /> };

/** Runs on the server only. The browser gets the HTML and behavior/, and no React. */
export const renderPage: SiteRenderer["renderPage"] = (path, site, template) => {
  const { content, ...info } = PAGES[path as SitePath] ?? NOT_FOUND;
  const render = (node: ReactNode) => renderToStaticMarkup(<CurrentSite value={{ ...site, path }}>{node}</CurrentSite>);
  // Through a function, since a replacement string would read the "$" of a price as a pattern.
  return template.replace(/<!--(head|body)-->/g, (_, part) =>
    render(part === "head" ? <Head {...info} /> : <Layout>{content}</Layout>),
  );
};
