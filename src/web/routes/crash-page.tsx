import { useRouteError } from "react-router";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";

export function CrashPage() {
  const error = useRouteError();
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-start justify-center gap-4 p-6">
      <title>This page could not be shown · Muster</title>
      <Logo />
      <h1 className="mt-6 text-4xl">This page could not be shown</h1>
      <p className="mb-2 text-base text-muted">
        Unexpected error: {error instanceof Error ? error.message : "unknown"}. Unsaved edits are kept.
      </p>
      <Button variant="primary" onClick={() => window.location.reload()}>
        Reload
      </Button>
    </main>
  );
}
