// The keys are stored and promised to scripts: add to them, and never rename one.

export const RECORD_KINDS = {
  contact: "Names and contact details",
  employee: "Staff and payroll files",
  identity: "Government ID numbers",
  financial: "Bank or tax details",
  card: "Payment cards",
  health: "Health records",
  student: "Records of students or children",
  confidential: "Clients’ confidential files",
  designs: "Designs, code or trade secrets",
} as const;

export const REGULATIONS = {
  hipaa: "HIPAA (US health data)",
  "pci-dss": "PCI DSS (payment cards)",
  "ftc-safeguards": "FTC Safeguards Rule (lenders, tax preparers)",
  "us-banking": "US bank regulators’ rules",
  nydfs: "New York DFS Part 500",
  sec: "SEC (listed in the US)",
  dfars: "DFARS (US defense contracts)",
  ferpa: "FERPA (US student records)",
  gdpr: "GDPR (EU personal data)",
  nis2: "NIS2 (EU essential sectors)",
  dora: "DORA (EU finance)",
  pipeda: "PIPEDA (Canada)",
  "au-privacy": "Privacy Act (Australia)",
} as const;

export type RecordKind = keyof typeof RECORD_KINDS;
export type Regulation = keyof typeof REGULATIONS;
