import sans from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import serif from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-opsz-normal.woff2";
import { isWordmark } from "../../../model/identity.ts";
import { SOCIAL_CARD_PATH } from "../../../model/paths.ts";
import mark from "../../ui/mark.svg";
import { useSite } from "../site-context.ts";

export interface PageInfo {
  title: string;
  /** A page without one is kept out of search results. */
  description?: string;
}

export function Head({ title, description }: PageInfo) {
  const { name, tagline, logo, origin, path } = useSite();
  const fullTitle = path === "/" ? `${name} · ${title}` : `${title} · ${name}`;
  const openGraph = {
    type: "website",
    site_name: name,
    title: fullTitle,
    description,
    url: origin + path,
    image: origin + SOCIAL_CARD_PATH,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": `${name}: ${tagline}`,
  };

  return (
    <>
      <title>{fullTitle}</title>
      <link rel="icon" href={logo && !isWordmark(logo) ? logo.url : mark} />
      {[serif, sans].map((font) => (
        <link key={font} rel="preload" as="font" type="font/woff2" href={font} crossOrigin="" />
      ))}
      {description ? (
        <>
          <meta name="description" content={description} />
          <link rel="canonical" href={openGraph.url} />
          <meta name="twitter:card" content="summary_large_image" />
          {Object.entries(openGraph).map(([property, content]) => (
            <meta key={property} property={`og:${property}`} content={content} />
          ))}
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
    </>
  );
}
