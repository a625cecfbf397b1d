export const CLIENT_SIZES = ["Small", "Mid-size", "Enterprise"] as const;
export type ClientSize = (typeof CLIENT_SIZES)[number];

export const CLIENT_SIZE_LABELS = {
  Small: "Small (1-49 employees)",
  "Mid-size": "Mid-size (50-999 employees)",
  Enterprise: "Enterprise (1000+ employees)",
} as const;

export const sizeOf = (employees: number): ClientSize =>
  employees < 50 ? "Small" : employees < 1_000 ? "Mid-size" : "Enterprise";
