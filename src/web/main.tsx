import "./no-eval.ts";
import "./styles.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router/dom";
import { Toaster } from "sonner";
import { keepFocus } from "./focus.ts";
import { queryClient } from "./query-client.ts";
import { router } from "./routes/router.tsx";

keepFocus();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
      <Toaster
        position="bottom-right"
        closeButton
        toastOptions={{ className: "font-sans", classNames: { error: "text-critical!" } }}
      />
    </QueryClientProvider>
  </StrictMode>,
);
