import { useLocation } from "react-router";

/** The client screens answer under two addresses, and stay under the one that they were opened at. */
export function useClientsPath(): string {
  return useLocation().pathname.startsWith("/dashboard") ? "/dashboard/clients" : "/ttx/clients";
}
