import { ArrowLeft } from "lucide-react";
import { ButtonLink } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import { AccountPage } from "../accounts/own/account-page.tsx";

/** Without the sidebar, whose every link would be refused. */
export function AccountAlone() {
  return (
    <>
      <header className="sticky top-0 z-20 flex h-14 items-center justify-between gap-4 bg-ink px-4 text-white md:px-8">
        <Logo />
        <ButtonLink to="/dashboard" variant="onInk" icon={ArrowLeft}>
          Back
        </ButtonLink>
      </header>
      <main className="mx-auto max-w-5xl px-4 pt-6 pb-24 md:px-8 md:pt-8">
        <AccountPage />
      </main>
    </>
  );
}
