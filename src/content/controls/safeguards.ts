import type { ControlId } from "../../model/control-ids.ts";

/**
 * What each control is called where a document says that it is there. The cues will not do for this:
 * they hold the words for a weakness too, and “RC4 is enabled” does not mean that connections are encrypted.
 * Each is a pattern for the start of a word. Case does not matter, and a space stands for a hyphen as well.
 */
export const SAFEGUARD_NAMES: Record<ControlId, string[]> = {
  mfa: [
    "mfa",
    "2fa",
    "2sv",
    "(multi|two|2) ?(factor|step (verification|authentication|sign|log))",
    "authenticator app",
  ],
  passwords: ["password (manager|vault|polic|standard|complexity)", "(strong|unique|long|complex) pass(word|phrase)"],
  "least-privilege": ["least privilege", "role based access", "rbac", "privileged access management"],
  "account-reviews": [
    "(access|account) (review|(re)?certification)",
    "(leaver|offboarding)( and joiner)? (process|procedure|checklist)",
  ],
  "remote-access": ["vpn(?! (access|account|split))", "zero trust network access", "ztna"],
  inventory: ["(asset|hardware|software|device) (inventor|register)", "cmdb"],
  patching: ["patch(ing| management)", "auto(matic|mated)? (updates|patch)"],
  "supported-systems": ["(technology|hardware|software) life ?cycle management", "end of life (replacement|tracking)"],
  "endpoint-protection": ["anti ?(virus|malware)", "[ex]dr\\b", "endpoint (protection|detection|security)"],
  "secure-configuration": ["hardening", "(secure|security|configuration) baseline", "cis benchmark"],
  "mobile-devices": ["mdm", "mobile device management", "remote wipe"],
  firewall: ["(?<!application )firewall(?! (rule|log|change))", "security groups"],
  segmentation: ["network (segmentation|segregation)", "segmented network", "networks? (is|are) segmented", "vlans"],
  "ddos-protection": ["ddos (protection|mitigation)", "anti ?ddos"],
  "cloud-configuration": ["cspm", "cloud (security posture management|configuration review)"],
  "application-security": ["secure (coding|development|sdlc)", "(security|secure) code review", "[sd]ast\\b"],
  "security-testing": ["vulnerability (scan|management|assessment)", "pen(etration)? ?test"],
  backups: ["back ?ups?\\b(?! (file|generator|power|code|supplier|site|staff|line|internet))", "backed up"],
  "stored-data-encryption": [
    "(disk|laptop|device|database|data) encryption(?! in transit)",
    "encrypt(ion|ed)( of data)?( in transit and)? at rest",
    "(at rest|laptops?|disks?|drives?|databases?) (is |are )?(fully |all )?encrypted",
    "bitlocker",
    "filevault",
  ],
  "encrypted-connections": [
    "encrypt(ion|ed)( of data)?( at rest and)? in transit",
    "(in transit|traffic|connections) (is|are) encrypted",
    "(tls( ?1\\.[23])?|https) (is )?(enforced|required|mandatory)",
  ],
  "data-handling": ["(data|information) (classification|retention polic)", "dlp", "data loss prevention"],
  "email-security": ["dmarc", "e ?mail (filter|security|gateway|protection)"],
  training: [
    "(security|awareness|phishing|data protection) training",
    "(security|phishing) awareness",
    "phishing (simulation|test)",
    "(staff|employees|users) (is|are) trained",
  ],
  "payment-verification": ["call ?back (verification|procedure|check)", "payment verification"],
  "insider-checks": ["background (check|screening)", "(segregation|separation) of duties", "pre employment screening"],
  "physical-security": ["physical (security|access control)", "badge access", "secure entry", "locked server room"],
  "vendor-review": [
    "(vendor|supplier|third party) (security |risk )?(review|assessment|due diligence|risk management)",
  ],
  "vendor-access": ["(vendor|supplier|third party) access (control|management)"],
  governance: ["information security (polic|program|management system)", "isms\\b"],
  monitoring: [
    "siem",
    "mdr",
    "(security|log) monitoring",
    "intrusion detection",
    "(central(i[sz]ed)?|audit|security) logging",
    "security operations cent",
  ],
  "response-plan": ["(incident response|ir) (plan|playbook)", "incident (management|response) (procedure|process)"],
  "breach-notification": ["breach (notification|reporting) (plan|procedure|process|polic)"],
  "continuity-plan": ["(business continuity|disaster recovery|continuity|dr) (plan|arrangement|test)", "bcp", "drp"],
  insurance: ["cyber ?(security |liability )?(insurance|cover)"],
};
