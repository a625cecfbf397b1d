import { FINANCIAL_IMPACT } from "./financial-impact.ts";
import { RISK_DISCOVERY } from "./risk-discovery.ts";
import { SCIP_DEVELOPMENT } from "./scip-development.ts";
import { TABLETOP_EXERCISES } from "./tabletop-exercises.ts";

export const SERVICES = [FINANCIAL_IMPACT, TABLETOP_EXERCISES, RISK_DISCOVERY, SCIP_DEVELOPMENT];
