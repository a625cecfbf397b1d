import { keysOf } from "./keys.ts";

export const THREAT_NAMES = {
  ransomware: "Ransomware Attack",
  "data-breach": "Data Breach",
  phishing: "Phishing Campaign",
  ddos: "DDoS Attack",
  insider: "Insider Threat",
  "supply-chain": "Supply Chain Compromise",
  "cloud-outage": "Cloud Service Outage",
  "zero-day": "Zero-Day Vulnerability",
  "social-engineering": "Social Engineering",
} as const;

export type Threat = keyof typeof THREAT_NAMES;
export const THREATS = keysOf(THREAT_NAMES);
