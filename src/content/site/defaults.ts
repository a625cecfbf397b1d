import type { SiteSettings } from "../../model/site.ts";

/** What the public site says until the firm changes it in Settings. The claims are the firm's own, and enter no calculation. */
export const SITE_DEFAULTS: SiteSettings = {
  tagline: "Cyber risk in plain words and dollars, for small and mid-sized businesses.",
  contact_email: null,
  contact_phone: "",
  video_url: null,
  badge: "One cyber incident could cost you your business",
  mission:
    "Large companies rehearse for a cyber attack as a matter of routine. Small and mid-sized organizations face the same attackers, and are rarely offered the same help. We exist to bring it to them.",
  founders: [
    { name: "", role: "Co-founder, risk and finance", biography: "" },
    { name: "", role: "Co-founder, exercises and response", biography: "" },
  ],
  claims: {
    exercise_length: { figure: "2-3 hours", text: "is all an exercise takes, and it needs no technical expertise" },
    faster_response: { figure: "About 70%", text: "faster response from organizations that run exercises" },
    less_damage: { figure: "Up to 60%", text: "less damage from an incident for those who have practiced" },
    experience: { figure: "About two decades", text: "of experience in cybersecurity" },
    response_rate: { figure: "$250-$500", text: "per hour for incident response specialists" },
    legal_rate: { figure: "$500-$1,000", text: "per hour for legal counsel" },
    notification_cost: { figure: "$50-$100", text: "per person to notify those affected" },
    fines: { figure: "Up to 4%", text: "of global revenue in fines under European privacy law" },
    downtime: { figure: "21 days", text: "of downtime after a ransomware attack" },
    churn: { figure: "7%", text: "of customers lost after a breach" },
    stock_drop: { figure: "5-8%", text: "off the stock price of a listed company" },
    small_business_breach: {
      figure: "$2.98 million",
      text: "for a serious data breach at a small business, on average",
    },
    premium_rise: { figure: "30-60%", text: "possible rise in your premium" },
    mature_programs: { figure: "44% lower", text: "breach costs at organizations with a mature security program" },
    case_delay: { figure: "72+ hours", text: "of delay in a response, brought to light in an exercise" },
    case_recovery: { figure: "Under 4 hours", text: "to respond after an exercise, down from 18 hours" },
    case_budget: { figure: "40%", text: "more security budget, approved once leaders had seen the gaps" },
  },
};

/** Stands in for the contact address while the site can be seen only from the machine it runs on. */
export const PREVIEW_EMAIL = "hello@example.com";
