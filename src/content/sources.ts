/** How each published study is cited beside its figures. */
export const SOURCES = {
  coalition2025: "Coalition, Cyber Claims Report 2025",
  netDiligence2024: "NetDiligence, Cyber Claims Study 2024",
  netDiligence2025: "NetDiligence, Cyber Claims Study 2025",
  ibm2023: "IBM, Cost of a Data Breach Report 2023",
  marsh2023: "Marsh McLennan Cyber Risk Analytics Center, 2023",
  sophos2025: "Sophos, The State of Ransomware 2025",
  iris2025: "Cyentia Institute, Information Risk Insights Study 2025",
  coalition2023: "Coalition, Cyber Claims Report 2023",
  coveware2025: "Coveware, ransomware report for the third quarter of 2025",
  atBay2025: "At-Bay, InsurSec Report 2025",
  sophos2023: "Sophos, The State of Ransomware 2023",
  ibm2019: "IBM, Cost of a Data Breach Report 2019",
  ibm2024: "IBM, Cost of a Data Breach Report 2024",
} as const;
