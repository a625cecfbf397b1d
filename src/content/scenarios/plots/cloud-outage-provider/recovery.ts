import type { Beat } from "../../plot.ts";

export const RECOVERY: Beat[] = [
  {
    core: true,
    title: "Two versions of the truth",
    at: [5, "09:30"],
    channel: "email",
    from: "tech",
    to: "executive",
    subject: "They found a later copy. Answer needed by noon.",
    message: [
      "{vendor} has salvaged a copy that runs to Monday noon, and may be damaged. Monday afternoon is gone for good. Checking it will be slow. {slowRecovery}\n\nThey can load it tomorrow, erasing everything we’ve entered since Thursday. Or we keep what we have and retype the missing days. Or we stay shut while a specialist merges both, {numbered} numbers and all. Which history do you want?",
      "We now have two incomplete sets of records. The live one lacks five days. The one that {vendor} has dug out stops at Monday noon. Neither has Monday afternoon, and their {numbered} numbers clash.\n\nNo repair will be quick. {slowRecovery}\n\nWe can swap in the salvaged copy on Sunday, retype from it while we work, or close and pay someone to knit the two together.",
    ],
    objective: "records",
    csf: "RC.RP-03",
    plan: "backups",
    options: [
      {
        label: "Load the salvaged copy, and redo this week’s work",
        consequence:
          "Most of the lost days return on Sunday. Staff spend Monday entering this week’s work all over again. Some attachments will not open, and damaged records keep turning up for months.",
        days: 1,
        cost: 6,
      },
      {
        label: "Keep the live copy, and retype the missing days",
        consequence:
          "You open on Monday as usual, and staff retype in the evenings for two weeks. Until they finish, any record may be out of date, and two more mistakes reach {customers}.",
        days: 0,
        cost: 20,
      },
      {
        label: "Stay on manual work while a specialist merges the two",
        consequence:
          "The system stays shut until Wednesday morning, and {customers} lose patience. The specialist is expensive. You get one set of records, and a short list of conflicts for people to settle.",
        days: 2,
        cost: -8,
      },
    ],
    executive: {
      questions: [
        ["operations", "Which could your people rebuild more reliably, the work of last week or the work of this one?"],
        ["executive", "For how many days can you accept records that might be wrong, in exchange for being open?"],
        ["legal", "How will you show, a year from now, what the screen said when someone acted on it?"],
      ],
      answer: [
        "Both copies are saved in your own hands before either is changed.",
        "The choice rests on which gap has the better outside evidence, and on the harm that a wrong record can do.",
        "Records that affect safety or money are checked first, by two people, and marked once verified.",
        "Late entries are labeled as reconstructed, and nothing is backdated.",
      ],
      followUp: "Who is going to do all this typing, and what have they already been through this week?",
    },
    technical: {
      detail:
        "The salvaged copy ends on Monday at 12:04 and holds 1,130 changes that the live one lacks. The live one has 710 that the salvaged one lacks, and 96 records were changed in both. The supplier’s integrity check reports errors in two attachment tables.",
      questions: [
        ["operations", "What do you recommend by noon, and which of these numbers carries the most weight?"],
        ["it", "What would you test in the salvaged copy before it replaces anything, and what is your way back?"],
      ],
      answer: [
        "The team asks for the salvaged copy in a separate test space, and exports the live one first.",
        "The 96 conflicts go to people who know the cases. The later change may rest on stale facts, so it does not win by default.",
        "Success is defined beforehand, as totals that agree with the bank and a sample that agrees with sent mail.",
      ],
      followUp: "Whose convenience does the noon deadline serve, and what happens if you ask for Monday?",
    },
  },
  {
    title: "One number, two people",
    at: [9, "10:00"],
    channel: "screen",
    from: "the nightly comparison with {books}",
    to: "it",
    message:
      "Completed with warnings. 61 references matched on number and failed on name. Example: {numbered} 20817 was issued to one person before the outage, and to another after it. Both have been sent documents that show it. Outside parties that quote these numbers will be matched to whichever record is found first. To accept all matches and clear this warning, choose Continue.",
    type: "analysis",
    objective: "records",
    csf: "RC.RP-05",
    technical: {
      detail:
        "The counter went back to 20790 with the restore, and numbers 20791 to 20851 were issued a second time. Seven incoming items have already been attached by number alone. Links in earlier confirmation e-mails contain the number and nothing else that identifies the record.",
      questions: [
        ["it", "How do you make 61 numbers unambiguous when both sets are already in other people’s hands?"],
        ["security", "What might someone see on following the link in an older confirmation, and how would you check?"],
      ],
      answer: [
        "Nobody chooses Continue. The counter is moved well past the range, and a table maps each old number to its new one.",
        "Anything quoting that range is matched on a second fact, and the seven items are rechecked by hand.",
        "The links are tried with test records and disabled if they cross over, and any wrong viewing goes to a lawyer.",
      ],
      followUp: "Which outside organizations have stored those numbers, and who tells them?",
    },
  },
  {
    title: "The afternoon that nobody has",
    at: [9, "11:30"],
    channel: "email",
    from: "lead",
    to: "operations",
    subject: "People telling us what we agreed to",
    message:
      "Word is out that we have no record of that Monday afternoon, and I now have everyone telling me what happened in it. {claim} I believe most of them. But Monday afternoons are quiet, and fourteen is a lot. Together it comes to about {payment*0.05}. At the moment the answer depends on who picks up the phone and how loudly the caller talks. Can I have a rule?",
    objective: "candor",
    csf: "RC.RP-04",
    options: [
      {
        label: "Take everyone’s word, on a signed statement",
        consequence:
          "All fourteen are settled by evening, and several write to thank you. Nine more come forward by Friday. Your auditor asks what support you have for any of them.",
        days: 0,
        cost: 10,
      },
      {
        label: "Ask for some evidence in every case",
        consequence:
          "Eight find a message or a receipt, and two go quiet. Four have nothing. One of those is plainly honest, and takes the matter to {board}. The checking ties up {lead} for days.",
        days: 0.5,
        cost: 2,
      },
      {
        label: "Accept small claims, and look into the large ones",
        consequence:
          "Most are settled at once. The people with the most at stake wait two weeks and feel accused. The cutoff becomes known, and new claims arrive just beneath it.",
        days: 0.25,
        cost: 5,
      },
    ],
    executive: {
      questions: [
        ["executive", "You lost the record. Who should bear the burden of proving what was in it?"],
        ["finance", "What are you free to forgive or write off, and who has to approve it?"],
      ],
      answer: [
        "The rule is written down, is the same for the loud and the quiet, and has an end date and an appeal.",
        "The cost of a few false claims is weighed against the cost of doubting an honest person.",
        "Late fees and collection stop on any disputed item, and every concession is recorded for the claim against the supplier.",
      ],
      followUp: "What about those who did something that afternoon and have no idea that it was lost?",
    },
    technical: {
      detail:
        "No copy covers Monday from 12:04 onward. For that period the phone system shows 23 calls, with numbers and lengths, and the print queue shows 17 job titles. Browser histories on the office computers hold record numbers. The print log is overwritten after ten days.",
      questions: [
        ["it", "How much of that afternoon can you rebuild from these traces, and which must be saved today?"],
        ["security", "Which rule does the evidence allow you to recommend, given what it cannot show?"],
      ],
      answer: [
        "The print log is saved before it expires tomorrow, and all the traces are put on one timeline.",
        "A trace can show that contact took place. The lack of one is never offered as proof of a lie.",
        "Staff are told before their browser histories are read, and only the relevant entries are taken.",
      ],
      followUp: "The timeline shows people who have made no claim. Who calls them?",
    },
  },
  {
    insured: true,
    title: "Nobody broke in",
    at: [10, "14:00"],
    channel: "email",
    from: "your insurance broker",
    to: "finance",
    subject: "Before you count on the policy",
    message:
      "Your limit is {limit} and you bear the first {retention}, but the harder question is whether this is covered at all. Some policies pay for a supplier’s outage only when an attack caused it. Many ignore the first several hours, and stop counting when service resumes, which {vendor} will say was Thursday at 5:50. Harm to {customers} may belong under a different policy. Send me hours and costs, day by day. And please sign nothing from {vendor} until the insurer has seen it.",
    objective: "supplier",
    csf: "GV.RM-04",
    plan: "insurer",
    executive: {
      questions: [
        ["finance", "What does your own policy say about an accident at a supplier, and who has read that page?"],
        ["legal", "How would you argue that the interruption went on after the system came back?"],
      ],
      answer: [
        "Someone checks for coverage of suppliers’ failures without an attack, the waiting period and the cost of rebuilding data.",
        "Notice goes to every insurer that might respond, including for professional or general liability.",
        "Overtime, refunds and lost work are recorded daily, and no right against the supplier is given up without consent.",
      ],
      followUp: "If the answer is no, which line of this year’s budget pays?",
    },
    technical: {
      detail:
        "The supplier’s page records 38 hours of “degraded performance” and no outage at all. Your own records show no service from Tuesday at 02:47 until Thursday at 05:50, which is 51 hours, followed by 29 hours of work on stale data.",
      questions: [
        ["it", "What evidence of your own would convince an adjuster who has read the supplier’s version?"],
        ["operations", "How do you separate the hours spent repairing records from ordinary work?"],
      ],
      answer: [
        "Error logs, tickets and dated screenshots are gathered into one timeline, with the originals kept.",
        "The gap in the change history is exported as proof of the loss.",
        "Repair work gets its own time code today, and earlier hours are marked as estimates.",
      ],
      followUp: "How long do the logs that prove your 51 hours last?",
    },
  },
  {
    title: "A gesture of goodwill",
    at: [15, "10:00"],
    channel: "letter",
    from: "rep",
    to: "executive",
    subject: "Our commitment to you",
    message:
      "We fell short, and I am personally sorry. Our agreement provides only a small service credit, and excludes liability for lost data. I have nevertheless obtained approval for six months free of charge. In return we ask for a release of all claims, including any arising from claims against you, and that you make no statement naming {vendor}. The offer is open until Friday. Most of our customers have already accepted.",
    objective: "supplier",
    csf: "GV.SC-05",
    options: [
      {
        label: "Take the six months and sign",
        consequence:
          "The invoices stop, and the saving covers much of the overtime. When a lawyer writes on behalf of the {customer} who was harmed, you have nobody to pass the claim to.",
        days: 0,
        cost: 4,
      },
      {
        label: "Refuse, and have a lawyer pursue the full loss",
        consequence:
          "Your lawyer thinks that their silence about the old copy may get around the contract’s limits. Finding out will take a year. {rep} stops returning calls, and your remaining repair tickets slow down.",
        days: 0.5,
        cost: 8,
      },
      {
        label: "Trade the free months for better terms",
        consequence:
          "You get a daily copy of your data, prompt notice of any restore and the right to leave. They get their release. This incident’s costs stay entirely with you.",
        days: 0,
        cost: 10,
      },
    ],
    executive: {
      questions: [
        ["legal", "What are you giving up in the words “claims against you,” and when will you know what it is worth?"],
        ["finance", "How do six months of fees compare with what this has cost so far?"],
        ["executive", "What do you want from them that is worth more than money?"],
      ],
      answer: [
        "The offer is compared with what the contract would really yield, after its limits and a lawyer’s fees.",
        "Any release waits for the consent of an insurer, if there is one, and leaves you free to tell regulators and {customers} the truth.",
        "The room sees that its bargaining power peaks before the renewal, and asks other customers what they were offered.",
      ],
      followUp: "If they owe you almost nothing, why do they want your signature by Friday?",
    },
  },
  {
    core: true,
    title: "Stay or go",
    at: [25, "09:00"],
    channel: "report",
    from: "reviewer",
    to: "executive",
    subject: "The outage at {vendor}, and the renewal",
    message: [
      "You were without {system} for 51 hours, then trusted a wrong one for 29. I asked why nobody caught it. {unnoticed}\n\n{aftermath} Your costs come to {payroll*0.8}, and the credit due under the contract is {payroll*0.005}.\n\nThat contract renews for three years unless you give notice by next Friday. Moving would take six months, for much the same terms. This supplier has at least had its scare.",
      "You have until next Friday to leave {vendor}, or you are bound for three more years. Their failure has cost you about {payroll*0.8}, and the contract values it at {payroll*0.005}. Rival contracts are no kinder, and a move takes six months.\n\n{aftermath} That harm came after the 51-hour outage, in the 29 hours when nobody here caught the old records. {unnoticed}",
    ],
    objective: "supplier",
    csf: "GV.SC-07",
    executive: {
      questions: [
        ["executive", "What would {vendor} have to show you by next Friday for you to stay?"],
        ["operations", "Which parts of this month would have gone just the same with any other supplier?"],
        ["finance", "What would you pay each year never to lose more than one day’s records?"],
      ],
      answer: [
        "The right to leave is protected, by notice or a written extension, while the decision is made.",
        "The terms sought cover how much data may be lost, how soon you are told and how you get a full copy out.",
        "Whoever hosts it, you keep your own daily copy, a manual way to work and a check before reopening, each with an owner.",
        "The supplier’s silence is judged separately from its accident.",
      ],
      followUp: "Which other supplier could do this to you, and when does that contract renew?",
    },
    technical: {
      detail:
        "The supplier’s summary confirms that an upgrade corrupted the database at 02:47, and that its five latest nightly copies were unusable. Its status page tests only the sign-in screen. Its proposed fixes have no dates. A trial export took nine hours and left out attachments and change history.",
      questions: [
        ["operations", "On this evidence, what do you advise about staying, and what would change your advice?"],
        ["it", "What could you build in a month that would reveal a rollback within minutes?"],
        ["security", "How will you protect a full copy of {records} once it is in your own keeping?"],
      ],
      answer: [
        "The supplier is asked for dated fixes and the results of a real restore test.",
        "An outside check reads a real record, and raises an alert if the newest entry or the total goes backward.",
        "A daily export is kept encrypted, away from the supplier, and is opened and tested on a schedule.",
        "The gaps in the trial export are treated as an obstacle to leaving, and closed before the renewal is signed.",
      ],
      followUp: "If they shut down for good tonight, what would you have on Monday?",
    },
  },
];
