import { createContext, use } from "react";
import type { SiteContext } from "../../model/site.ts";

export const CurrentSite = createContext<(SiteContext & { path: string }) | null>(null);

export const useSite = () => use(CurrentSite) as SiteContext & { path: string };
