import type { Beat } from "../../plot.ts";

export const RECOVERY: Beat[] = [
  {
    insured: true,
    title: "Whose money was stolen",
    at: [10, "11:00"],
    channel: "letter",
    from: "The insurer’s claims examiner",
    to: "finance",
    subject: "Your claim: reservation of rights",
    message:
      "We are treating this as two matters. Costs of investigating the mailboxes and notifying individuals will be considered under your {limit} limit, after the first {retention}. The {payment} is less clear. Your fraud coverage, up to {fraudLimit}, concerns funds that you were deceived into sending, and these funds were sent by {payer}. Please identify any wording that covers an invoice you cannot collect. Meanwhile, do not admit fault or forgive any part of the debt without our written consent. Please also state when each mailbox was first entered.",
    note: "The examiner’s reading is part of the story. Ask the room to check it against the real policy afterward.",
    objective: "loss",
    csf: "GV.RM-04",
    plan: "insurer",
    executive: {
      questions: [
        [
          "finance",
          "Where does your policy deal with a payer who is tricked in your name, and who would know by tonight?",
        ],
        [
          "legal",
          "What has anyone already said to {payer}, or to a smaller payer, that could count as forgiving a debt?",
        ],
      ],
      answer: [
        "The broker is asked for the clause on diverted or manipulated invoices, which is often sold separately, and any crime policy is checked.",
        "Consent is sought before any settlement, and promises already made are disclosed.",
        "{payer} is asked to notify its own insurer, since it is the one that was deceived into sending money.",
      ],
      followUp: "If the answer is that nobody’s policy covers it, which line of the budget does it come from?",
    },
    technical: {
      detail:
        "The examiner wants sign-in records for both mailboxes, the date {app} was approved, and proof of the e-mail safeguards that were declared on the application. Several settings have been changed since Monday, and the console shows only their present values.",
      questions: [
        ["it", "How would you show what the settings were on the day of the break-in?"],
        ["security", "What do you do if the application says something that the records do not bear out?"],
      ],
      answer: [
        "Earlier exports, tickets and the change history are gathered, and today’s settings are never offered as the old ones.",
        "Any mismatch goes to the lawyer first, and the insurer gets an accurate answer.",
        "Dates are given as the earliest evidence found, with a note of how far back the records reach.",
      ],
      followUp: "Who filled in the technical questions on that application, and whom did they ask?",
    },
  },
  {
    title: "A man who knew everything",
    at: [11, "12:50"],
    channel: "voicemail",
    from: "victim",
    to: "communications",
    message:
      "A man called me yesterday from your billing office, or he said he was. {harm} So of course I believed him, and I gave him my debit card. He took nineteen hundred dollars. My bank says somebody must have had a breach. I called your main number and the young man said he wasn’t allowed to discuss it. So there’s an “it.” I’d like someone to tell me what it is, and how long you’ve known.",
    objective: "people",
    csf: "RS.CO-02",
    executive: {
      questions: [
        ["communications", "Who calls {victim} back today, and how do they answer her last question?"],
        ["legal", "The details are being used before your review is finished. What does that do to your timetable?"],
      ],
      answer: [
        "She is told the truth, including the date, and is helped with her bank. The caller gives her a way to check that this call is real.",
        "A short warning about false billing calls goes out now, ahead of the formal notices.",
        "Whoever answers the phone gets something honest to say, and a place to record each report.",
      ],
      followUp:
        "You have known since Monday, and he called her on Thursday. What would a warning on Tuesday have cost?",
    },
    technical: {
      detail:
        "{victim}’s name appears in two attachments in {chief}’s mailbox, both scans that a text search had missed. She is absent from the draft notice list. Her phone showed your main number as the caller. Your phone records show no call to her.",
      attack: ["T1656"],
      questions: [
        ["security", "What does her absence from the list say about the way it was built?"],
        [
          "support",
          "The next caller asks whether she is affected. What can you look up, and how do you know who is asking?",
        ],
      ],
      answer: [
        "Scans, images, archives and hidden spreadsheet tabs are reviewed, and the count is reported as incomplete until they are.",
        "Nobody is told that they are unaffected on the strength of a draft list.",
        "Callers are called back on the number on file, because the thieves can answer any question drawn from those records.",
      ],
      followUp: "Which of your usual identity questions are still worth asking?",
    },
  },
  {
    core: true,
    title: "They know your bottom line",
    at: [15, "10:00"],
    channel: "letter",
    from: "lawyer",
    to: "legal",
    subject: "By hand: {payer}’s position",
    message: [
      "{payer} will not pay twice. They say that the instruction came from your real mailbox. We say that one phone call would have saved them. A court could go either way, the banks will return nothing soon, and your own cleanup is running late.\n\n{slowRecovery}\n\nThe forged offer told them that I advised taking {payment*0.5}. They offer {payment*0.3}, until Friday. {pressure} I need your instructions.",
      "{payer} offers {payment*0.3} in full settlement, open until Friday. They have guessed that the thieves’ {payment*0.5} was really my figure. {pressure}\n\n{controller} changed bank details without picking up a phone. Against that, it was your mailbox, twice. Anything the banks recover is months off, and we are further behind than I would like.\n\n{slowRecovery}\n\nTell me what to answer.",
    ],
    objective: "loss",
    csf: "GV.RM-04",
    plan: "deadlines",
    options: [
      {
        label: "Take the {payment*0.3} and keep the relationship",
        consequence:
          "The money arrives on Friday, after a phone call to confirm the account. You write off {payment*0.7}. Others who were sent the false details hear about it and expect the same terms.",
        days: 0,
        cost: 15,
      },
      {
        label: "Hold out for half, and show them the findings",
        consequence:
          "They agree to mediation next month, and half looks likely. Preparing takes you a day, and {payer} will keep a written account of everything that went wrong on your side.",
        days: 1,
        cost: 4,
      },
      {
        label: "Demand the full {payment}, and be ready to sue",
        consequence:
          "Their insurer takes over and hints at a better figure, perhaps next year. {controller} loses his job. Their lawyers demand both mailboxes and a day of sworn testimony from {clerk} and {chief}.",
        days: 2,
        cost: -4,
      },
    ],
    executive: {
      questions: [
        ["executive", "Leaving the law aside, what share of this loss is fairly yours, and why that share?"],
        ["finance", "What is {payment*0.3} on Friday worth against a larger sum next year, after fees?"],
        ["legal", "What must a settlement cover besides the amount, and who has to approve it?"],
      ],
      answer: [
        "A sound decision weighs the cash, the relationship and what a lawsuit would make public, and starts from what the contract says about payment.",
        "The terms say who gets any money that the banks recover, and release claims in both directions.",
        "Approval comes first from {board} and any insurer. Small payers are treated no worse than the one with lawyers.",
        "The notices to {customers} keep their own deadlines, and no promise of confidentiality delays them.",
      ],
      followUp: "If you had wired the money on an e-mail from their real mailbox, what would you be offering?",
    },
    technical: {
      detail:
        "{payer}’s lawyers want sign-in records for both mailboxes and the ticket for the password reset. Its closing note reads “Contained, no other accounts affected.” The false messages to {controller} came from your service. Nobody on your side has seen any of {payer}’s logs.",
      questions: [
        [
          "it",
          "Management asks how the evidence would look in court. What do you tell them, and which course does it favor?",
        ],
        ["security", "What would you ask {payer} to produce in return?"],
      ],
      answer: [
        "The advice separates what the logs prove from what is inferred. The wire was sent before the reset, so the missed mailbox did not cause it.",
        "The ticket stays as written, with a dated correction added, and records leave only through the lawyer.",
        "{payer} is asked for its original messages, its own sign-in records and its procedure for changing bank details.",
      ],
      followUp: "How would you word that closing note today, for the same amount of checking?",
    },
  },
  {
    title: "Nobody is paying",
    at: [17, "09:30"],
    channel: "screen",
    from: "The unpaid bills report in {books}",
    to: "finance",
    type: "analysis",
    message:
      "Received since the fraud came to light: 38 percent of normal.\n\nReasons noted against unpaid accounts, most common first:\n“Won’t act on any e-mail from us.”\n“Phoned to confirm, got voicemail, will try next month.”\n“Says already paid. No proof sent yet.”\n“Has had three sets of bank details, wants a letter from our bank.”\n\nMost of the late accounts: {billed}.\nNext payroll: {payroll}, due in eight days.",
    objective: "money",
    csf: "RC.RP-04",
    executive: {
      questions: [
        ["finance", "At 38 percent, how many weeks can you pay your own bills, and whom do you call before then?"],
        [
          "operations",
          "Some who say they already paid are victims, and some have spotted an excuse. How do you tell them apart?",
        ],
      ],
      answer: [
        "Cash is forecast week by week, and the bank hears about a shortfall before it happens.",
        "Payers get one fixed way to confirm your details, and a person who answers it during working hours.",
        "Everyone who claims to have paid is asked for the bank’s confirmation, in the same courteous words, and helped to report it.",
      ],
      followUp: "One day you really will change banks. How will you tell them?",
    },
  },
  {
    title: "Empty it, today",
    at: [18, "15:20"],
    channel: "text",
    from: "{Chief}",
    to: "it",
    message:
      "I have just seen the list of what was in my mailbox. I had no idea I still had all those {attachments}. I never opened most of them. I want everything older than ninety days gone by Monday, mine and everybody else’s, so this can never happen to those people again. I’m told you can do it with one setting. Please confirm when it’s done.",
    objective: "people",
    csf: "ID.AM-08",
    options: [
      {
        label: "Move old mail to a locked archive this weekend",
        consequence:
          "Nothing is destroyed, and a stolen sign-in now reaches only ninety days. On Monday people cannot find what they work from, and every request to the archive comes to you.",
        days: 1,
        cost: -4,
      },
      {
        label: "Remove only the sensitive attachments, keeping sealed copies",
        consequence:
          "Staff hardly notice. The search needs paid help and two weeks, it misses some of the scans, and management believes the problem has been dealt with.",
        days: 0,
        cost: 5,
      },
      {
        label: "Change nothing until the lawyer sets a retention rule",
        consequence:
          "The evidence is beyond question. The rule takes three months to agree, during which every mailbox stays as full as the one that was copied, and {chief} asks weekly why.",
        days: 0,
        cost: 2,
      },
    ],
    technical: {
      detail:
        "A content search finds similar attachments in five other mailboxes. A scheduled report from {system} adds another on the first of each month. {payer}’s lawyers have demanded in writing that all mail be preserved. The deletion setting cannot be undone after 14 days.",
      questions: [
        ["it", "You cannot do what was asked. How do you say so, and what do you offer?"],
        ["security", "What puts these files into mailboxes in the first place, and how do you stop it?"],
      ],
      answer: [
        "Nothing is destroyed while there is a dispute or a duty to keep records, and the lawyer confirms that to {chief}.",
        "A sound choice weighs how much the next stolen sign-in would reach against how people really use old mail.",
        "The monthly report is cut down or replaced by a link that needs its own sign-in.",
      ],
      followUp: "If people fear losing old mail, where will they start saving it?",
    },
  },
  {
    title: "How is she not fired",
    at: [22, "14:00"],
    channel: "social",
    from: "A member of a local business group",
    to: "communications",
    message:
      "Heads up for anyone who pays {client}. My cousin works at {payer} and says they lost {payment} because someone in billing named {clerk} clicked a link. Now I hear personal information got out too. She still sent me a bill this morning! How is she not fired? I won’t be opening anything with her name on it.\n\n74 comments. One has a photo of {clerk} at her daughter’s softball game.",
    objective: "people",
    csf: "RC.CO-04",
    executive: {
      questions: [
        [
          "communications",
          "You know that the personal information came from a different mailbox. How much of that will you say to clear her name?",
        ],
        ["hr", "What does {clerk} need from you before she goes home tonight?"],
      ],
      answer: [
        "The reply comes from {chief}, says that the {org} is responsible, and states that nothing shows any employee did wrong.",
        "{clerk} is asked before anything is said about her. Her name comes off the bills if she wishes, and someone gets the photo taken down.",
        "The reply matches the formal notices and stays out of the dispute with {payer}.",
      ],
      followUp:
        "Silence protects the senior person and costs the junior one. Who in this room would say that out loud?",
    },
    technical: {
      detail:
        "Since the post, {clerk}’s address has received 43 abusive messages and has been signed up to 300 mailing lists. Buried among them are two password-reset notices from {books} that she did not request. No evidence has been found that she clicked any link.",
      questions: [
        ["security", "Which part of that flood is spite, and which part might be cover for something else?"],
        [
          "support",
          "How do you keep the abuse away from her without hiding messages from people who are trying to pay?",
        ],
      ],
      answer: [
        "The reset notices are investigated at once, because a flood of subscriptions is a known way to bury them.",
        "A colleague screens the mailbox, with her knowledge, and threats are saved for {police}. No silent rule is added.",
        "Management is told plainly that the records do not support the story about a link.",
      ],
      followUp: "Who on this team has said “she must have clicked something,” and to whom?",
    },
  },
  {
    core: true,
    title: "Which mailbox came first",
    at: [25, "15:00"],
    channel: "report",
    from: "investigator",
    to: "executive",
    subject: "Final report on the two mailboxes",
    message: [
      "I have seen no sign of the thieves for two weeks. They keep what they copied, including the {attachments}.\n\nEveryone I interviewed assumed that this began with {clerk.full}. It began a month before her mailbox was touched, when {chief} was sent a false request to sign a document. {wayIn}\n\nThe finance reports in that mailbox showed what {payer} owed and who would send the bill. {clerk} did nothing wrong. She has asked me twice, and I think that she should hear it from you.",
      "I was asked what {clerk.full} clicked. The answer is nothing. The thieves entered {chief}’s mailbox nine weeks before {payer} called, studied the unpaid bills, and moved to hers four weeks later because hers was the name that people trusted.\n\nThe first step was an e-mailed request for {chief} to sign a document. {wayIn}\n\nBoth mailboxes have been clean for two weeks. The {attachments} cannot be called back, and you should expect someone to use them. {clerk} has not yet been told any of this.",
    ],
    objective: "people",
    csf: "ID.IM-03",
    executive: {
      questions: [
        ["executive", "What do you say to {clerk}, and what do you say in front of the people who suspected her?"],
        [
          "finance",
          "What will be different about the next large bill you send, and the next change of bank details you receive?",
        ],
        ["it", "Which safeguards have exceptions for senior people, and who is allowed to refuse one?"],
      ],
      answer: [
        "{clerk} is cleared in person and in writing, to her colleagues and to {payer}, and {chief} tells the staff how it began.",
        "Bills and contracts say that bank details never change by e-mail, and large payers are phoned before their money is due.",
        "Senior and finance mailboxes get the strongest sign-in and hold the least data. Each change has an owner and a date.",
        "Someone stays responsible for {customers} who report misuse months from now.",
      ],
      followUp: "What penalty did you have in mind when you thought it was {clerk}, and what is it now?",
    },
    technical: {
      detail:
        "Counting back from {controller}’s call: {chief}’s account entered and {app} approved, 63 days; {fakeDomain} registered, 48 days; {clerk}’s account entered, 35 days; bank-change message, 14 days; wire sent, 6 days. The app kept working for nearly a week after the first reset.",
      attack: ["T1566.002", "T1098"],
      questions: [
        [
          "security",
          "At which point on that timeline could you most cheaply have caught this, and who would have been alerted?",
        ],
        ["it", "Write the checklist for the next stolen mailbox. What must be true before the ticket is closed?"],
      ],
      answer: [
        "New app permissions, new hiding or forwarding rules and look-alike domains raise alerts that a named person reads.",
        "The checklist covers sessions, rules, delegates, devices and apps, and a search of every other account. It stays open until the way in is known.",
        "Senior, finance and administrator accounts move first to sign-in methods that a false page cannot relay, and the change is tested.",
      ],
      followUp: "If {chief} reported a strange signing request tomorrow, how hard would you feel free to look?",
    },
  },
];
