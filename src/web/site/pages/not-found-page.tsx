import { ActionLink, ArrowLink } from "../parts/links.tsx";

export function NotFoundPage() {
  return (
    <section data-page="not-found" className="frame band">
      <p className="kicker">404</p>
      <h1 className="mt-5 text-display">Oops! Page not found</h1>
      <p className="lede mt-6 max-w-xl">There is nothing at this address. The link may be mistyped or out of date.</p>
      <div className="mt-8 flex flex-wrap items-center gap-x-7 gap-y-2">
        <ActionLink label="Return to Home" to="/" />
        <ArrowLink label="Tell us what you were looking for" to="/contact" />
      </div>
    </section>
  );
}
