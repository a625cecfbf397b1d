import { type ReactNode, useEffect } from "react";
import { useLocation, useRouteError } from "react-router";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";

function ErrorPage({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-start justify-center gap-4 p-6">
      <title>{`${title} · Muster`}</title>
      <Logo />
      <h1 className="mt-6 text-4xl">{title}</h1>
      <p className="mb-2 text-base text-muted">{text}</p>
      {children}
    </main>
  );
}

export function NotFoundPage() {
  const { pathname } = useLocation();
  useEffect(() => console.error(`Page not found: ${pathname}`), [pathname]);
  return (
    <ErrorPage
      title="Oops! Page not found"
      text="There is nothing at this address. The link may be mistyped or out of date."
    >
      <ButtonLink to="/" variant="primary">
        Return to Home
      </ButtonLink>
    </ErrorPage>
  );
}

export function CrashPage() {
  const error = useRouteError();
  return (
    <ErrorPage
      title="This page could not be shown"
      text={`Unexpected error: ${error instanceof Error ? error.message : "unknown"}. Unsaved edits are kept.`}
    >
      <Button variant="primary" onClick={() => window.location.reload()}>
        Reload
      </Button>
    </ErrorPage>
  );
}
