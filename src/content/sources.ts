/** How each published study is cited beside its figures. */
export const SOURCES = {
  coalition2025: "Coalition, Cyber Claims Report 2025",
  netDiligence2024: "NetDiligence, Cyber Claims Study 2024",
  netDiligence2025: "NetDiligence, Cyber Claims Study 2025",
  ibm2023: "IBM, Cost of a Data Breach Report 2023",
  marsh2023: "Marsh McLennan Cyber Risk Analytics Center, 2023",
  sophos2025: "Sophos, The State of Ransomware 2025",
} as const;
