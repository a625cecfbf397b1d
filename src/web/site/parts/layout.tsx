import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";

export function Layout({ children }: { children: ReactNode }) {
  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#content" className="action fixed top-2 left-2 z-50 not-focus:-translate-y-20">
        Skip to content
      </a>
      <Header />
      <main id="content" className="flex-1">
        {children}
      </main>
      <Footer />
      <Toasts />
    </div>
  );
}

/** Filled by behavior/toast.ts. The region is there from the start, or a screen reader would not announce it. */
function Toasts() {
  return (
    <>
      <div id="toasts" role="status" className="fixed inset-x-4 bottom-4 z-40 sm:left-auto sm:w-96" />
      <template id="toast">
        <div className="flex items-start gap-2 rounded-lg border border-l-4 border-l-accent bg-white py-2 pr-1 pl-4 leading-snug shadow-raised data-failed:border-l-critical">
          <div className="flex-1 py-2">
            <p data-title className="font-semibold" />
            <p data-description className="mt-1 text-sm text-muted empty:hidden" />
          </div>
          <button type="button" aria-label="Dismiss" className="grid size-10 place-items-center text-muted">
            <X className="size-4" />
          </button>
        </div>
      </template>
    </>
  );
}
