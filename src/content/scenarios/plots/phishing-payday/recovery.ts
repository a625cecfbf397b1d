import type { Beat } from "../../plot.ts";

export const RECOVERY: Beat[] = [
  {
    title: "Free protection for affected staff",
    at: [7, "08:05"],
    channel: "text",
    from: "An unknown number, to employees’ own phones",
    to: "hr",
    message:
      "From {client}: Following Friday’s payroll incident, we have arranged 24 months of free identity protection for you and your family. We are sorry for the worry this has caused. To activate, confirm the last four digits of your tax number, shown below, and sign in to your bank so that we can monitor it. Enroll by noon today at care.{fakeDomain}. Please do not call the office, as lines are very busy.",
    note: "The four digits are correct for each person. The {org} did not send this. Let the room work that out.",
    type: "analysis",
    objective: "communicate",
    csf: "RS.CO-02",
    executive: {
      questions: [
        [
          "hr",
          "Staff have been hoping for exactly this message. How do you warn them all before noon, including {farStaff}?",
        ],
        ["communications", "How will your real offer of help arrive, so that it can be believed?"],
      ],
      answer: [
        "Leaders phone or speak to each person, and anyone who signed in calls their bank at once.",
        "Staff learn that knowing their private details no longer proves that a message is from the {org}.",
        "The real offer comes on paper from a named person, and never asks for a bank sign-in.",
      ],
      followUp: "Former staff are getting this text as well. Who warns them?",
    },
    technical: {
      detail:
        "Staff have forwarded copies from three different numbers, all sent between 07:55 and 08:02. The page is on 198.51.100.77 and imitates several banks. The cell numbers and digits match the payroll export. None of this traffic crosses anything the {org} runs.",
      attack: ["T1598", "T1656"],
      questions: [
        ["security", "What can you do about an attack that touches none of your systems?"],
        [
          "support",
          "Someone calls to say they signed in to their bank ten minutes ago. What are your first three sentences?",
        ],
      ],
      answer: [
        "The page and numbers are reported to the host, the carriers and {police}, with copies kept.",
        "The caller is sent straight to the number on the back of their bank card, before any questions about how it happened.",
        "Birth dates, addresses and tax numbers are dropped from every identity check the help desk uses.",
      ],
      followUp: "With those facts gone, what is left that proves an employee is who they say?",
    },
  },
  {
    title: "Nobody will sit with {clerk}",
    at: [7, "12:45"],
    channel: "letter",
    from: "clerk",
    to: "hr",
    alone: true,
    subject: "Personal",
    message:
      "Somebody has written THIEF on my lunch. Two people have asked that I no longer see their bank details, and one has asked what my cut was. I clicked a link and I should have said so. I will be sorry about that for a long time. But {lead} clicked it too, and she gets sympathy. The next pay run has to be started this week and nobody else knows how. Please tell me whether you want me here. If you don’t, this is my notice.",
    objective: "people",
    csf: "GV.RR-04",
    options: [
      {
        label: "Keep him on payroll, with a second person checking",
        consequence:
          "The next run is prepared on time, and staff see that an honest mistake is survivable. Some are furious, and the investigator must rely on records that he still handles.",
        days: 0,
        cost: 5,
      },
      {
        label: "Put him on paid leave until the investigation reports",
        consequence:
          "The inquiry is beyond question. Everyone takes the leave as a verdict, a temp struggles with the pay run, and {clerk} starts applying for other jobs.",
        days: 0.25,
        cost: 10,
      },
      {
        label: "Move him to other work, and have him train a successor",
        consequence:
          "He stays, away from the bank details, and a second person finally learns payroll. The handover is slow and bitter, and staff conclude that clicking can cost you your post.",
        days: 0.5,
        cost: 2,
      },
    ],
    executive: {
      questions: [
        ["hr", "What separates his mistake from {lead}’s, apart from what the thieves did next?"],
        ["executive", "What do you say to the staff about him, and who deals with the writing on his lunch?"],
      ],
      answer: [
        "The decision weighs a clean inquiry, the next payday and what staff will learn about owning up.",
        "He is judged on what he did and knew at the time, and his silence is considered apart from his click.",
        "The harassment is stopped today, and leaders take responsibility for how payroll was set up.",
      ],
      followUp: "The next person who clicks is watching this. What are they learning?",
    },
  },
  {
    title: "Before the next payday",
    at: [8, "10:00"],
    channel: "email",
    from: "The risk team at {payService}",
    to: "finance",
    subject: "Your account: confirmation required before release",
    message:
      "We are ready to lift the hold on your account. Before we process your next run, estimated at {payroll}, an officer must certify that every employee’s bank details are correct. Losses after certification are yours under our terms. We can restore the details as they stood last month, although that would undo any real changes since. Please note that we have received two further change requests since Friday, each with a matching identity document attached.",
    objective: "contain",
    csf: "RC.RP-05",
    options: [
      {
        label: "Confirm every account with its owner, face to face",
        consequence:
          "You spend days tracking down {farStaff}. You sign with confidence, apart from one person who cannot be found in time and has to be mailed a check.",
        days: 0.5,
        cost: -5,
      },
      {
        label: "Restore last month’s details and refuse all changes for now",
        consequence:
          "You certify within the hour. One employee really did change banks, to get away from a former partner, and her wages land in the account that he can still empty.",
        days: 0,
        cost: 6,
      },
      {
        label: "Pay everyone by paper check for a month",
        consequence:
          "Nothing can be diverted online. Finance works out every check by hand, and the lowest-paid staff wait days for theirs to clear or pay a store to cash them.",
        days: 0.25,
        cost: 10,
      },
    ],
    executive: {
      questions: [
        ["finance", "What would you need to have seen before you put your name to that certificate?"],
        ["hr", "From now on, how does a real employee change banks, when a thief holds a copy of her ID?"],
      ],
      answer: [
        "The choice weighs certainty against the burden on the staff who can least afford a late payment.",
        "Both new requests are checked with the employees themselves, since documents now prove nothing.",
        "Each future change is confirmed in person or on a number already held, and a list of changes is read before every run.",
      ],
      followUp: "Who looked at the list of changes before the last pay run you approved?",
    },
    technical: {
      detail:
        "The two requests came through the service’s own support form on Saturday and Monday, from free mail addresses. Each attaches a license image identical to one in the stolen export. The account also lists an integration key for {books} whose creator and age are not shown.",
      attack: ["T1656"],
      questions: [
        [
          "security",
          "Which ways of changing a bank account exist at {payService}, besides the screen that {clerk} uses?",
        ],
        ["it", "What do you recommend the officer be shown as proof that the account is clean?"],
      ],
      answer: [
        "Self-service, the support form, the phone line and integration keys are each closed or given a check.",
        "The unexplained key is replaced, and last month’s details are verified against what the bank really paid.",
        "Change alerts go to two people and to the employee’s old contact details.",
      ],
      followUp: "Who would notice if those alerts stopped coming?",
    },
  },
  {
    title: "Two claims, and a question",
    insured: true,
    at: [8, "15:30"],
    channel: "letter",
    from: "The insurer’s claims examiner",
    to: "finance",
    subject: "Acknowledgment of notice and reservation of rights",
    message:
      "You have claimed $8,640 in diverted wages. We will consider that under your fraud coverage, limited to {fraudLimit}, and the investigation and notices under your main limit of {limit}. You bear the first {retention}. Anything promised to employees without our consent may be yours to pay. Please state when you first knew that a mailbox had been entered. Your application also asked how you verify a change of bank details. Please show that this was done for each of the four.",
    objective: "duties",
    csf: "RS.CO-02",
    plan: "insurer",
    executive: {
      questions: [
        [
          "finance",
          "Set the wages beside the {retention} that you bear yourselves. Which costs make this claim worth pursuing?",
        ],
        ["legal", "What did the application say about verifying payment changes, and who signed it?"],
      ],
      answer: [
        "The larger costs are recognized as the investigation, the notices and any claims by staff.",
        "The first knowledge is honestly dated to the Tuesday of the flood, three days before the wages went.",
        "Wages that were owed are recorded apart from goodwill, and consent is sought before anything further is promised.",
      ],
      followUp: "Would you have thought to call the insurer about a few spamming mailboxes?",
    },
    technical: {
      detail:
        "The examiner attaches a request for sign-in records covering thirty days, the mail and payroll security settings as they stood on the Monday of the theft, and a list of every change made since. Several of those settings were altered during the cleanup.",
      questions: [
        ["it", "How do you show what the settings were before you changed them?"],
        ["security", "Who reads your answers before they go, and what are they checking for?"],
      ],
      answer: [
        "Earlier settings are taken from change history and dated exports, and gaps are admitted.",
        "Nothing fixed since the theft is described as having been in place before it.",
        "Counsel compares the answers with the application, and the files go by a protected route.",
      ],
      followUp: "Did anyone take a screenshot before starting to fix things?",
    },
  },
  {
    title: "Now they report everything",
    at: [9, "14:00"],
    channel: "in-person",
    from: "tech",
    to: "support",
    message:
      "We asked people to be careful, and they listened. Since Friday, people send me anything with a link in it and then refuse to touch it until I answer. I’m two days behind. This morning I found {realMail} in the pile, perfectly real, sitting there since Monday. Just under it was a note from someone whose phone keeps asking her to approve a sign-in at night. I can’t tell them to report less. I also can’t go on like this.",
    objective: "contain",
    csf: "RS.MA-02",
    technical: {
      detail:
        "The report mailbox holds {computers*4} unread items, oldest first. Most are newsletters and real invoices. The employee’s account in {books} shows nine approval prompts between 01:00 and 03:00 on Monday and Tuesday, from 192.0.2.140. Eight were denied or timed out. The last has no recorded result.",
      attack: ["T1621"],
      questions: [
        ["security", "What do nine prompts tell you about her password, and what do you do about the ninth?"],
        ["support", "How do you get the one urgent report to the top without discouraging the rest?"],
      ],
      answer: [
        "Her password is treated as known and the ninth prompt as approved until the supplier shows otherwise.",
        "“I typed it” and “I’m being prompted” get a phone number, and ordinary reports get a promised answer time.",
        "Sign-ins that can move money are moved to keys or passkeys, which a false page cannot relay.",
      ],
      followUp: "In six months, when the reports have dried up, will that be good news?",
    },
  },
  {
    title: "I left three years ago",
    at: [11, "16:10"],
    channel: "voicemail",
    from: "leaver",
    to: "hr",
    message:
      "This is {leaver.full}. I worked there for one summer, three years ago. Somebody has opened two credit cards in my name, and I found out from the mortgage company, because we were supposed to close on a house next week. Then I hear from a friend that you lost everyone’s papers and the staff were told a week ago. Nobody told me. I’ve moved, so maybe you tried. Why did you even still have my passport?",
    objective: "duties",
    csf: "RS.CO-02",
    plan: "deadlines",
    executive: {
      questions: [
        ["hr", "How many people like {leaver} are there, and how do you find those who have moved?"],
        ["legal", "What can you put in writing today that would help her with the mortgage company?"],
      ],
      answer: [
        "She gets a call today, the same help as current staff, and a letter confirming what was taken and when.",
        "The list of people to notify comes from the export itself, and old addresses are traced.",
        "The room separates the records that it must keep, and for how long, from those it merely never deleted.",
      ],
      followUp: "What is the true answer to her last question?",
    },
    technical: {
      detail:
        "The service’s manifest lists the export by file name only. Tax forms are named by employee number. Identity documents are scans with names such as scan0047, some holding several people’s papers. Benefits forms in the same folder list spouses and children. One file carries {leaver}’s number.",
      attack: ["T1213"],
      questions: [
        ["it", "How do you get from that manifest to a list of people, with what was lost for each?"],
        ["security", "Where else do copies of these scans live?"],
      ],
      answer: [
        "A small named group opens the files in one protected place and records each person and kind of data.",
        "Spouses and children are counted, and notices go out in batches as names are confirmed.",
        "Mailboxes, scanner folders and downloads are searched, and surplus copies are deleted once counsel agrees.",
      ],
      followUp: "How many days will that take, and who has told counsel?",
    },
  },
  {
    title: "Twenty-five minutes on a Monday",
    core: true,
    at: [16, "10:00"],
    channel: "report",
    from: "examiner",
    to: "executive",
    subject: "Findings on the benefits e-mails and the payroll theft",
    message: [
      "Your mail is flowing and the four have their wages. Nobody inside took part. The theft took twenty-five minutes on Monday night, and Tuesday’s flood was meant to keep you busy until payday. It worked.\n\n{unnoticed}\n\nOne finding is new. {lead.full}’s mailbox was copied in full. It held {mailboxHolds}, concerning {recordCount*0.05} outsiders, none of whom has been told. The wages were the smallest loss here.",
      "The thieves spent twenty-five minutes in the payroll service, and everything you fought that week was cover. No employee helped them. The blocks have lifted and the wages are paid. You asked how the theft stayed hidden for four days.\n\n{unnoticed}\n\nI must add a group to your list. The thieves copied all of {lead.full}’s mailbox, including {mailboxHolds}. That is {recordCount*0.05} people who think that the worst you did was send them spam.",
    ],
    objective: "duties",
    csf: "ID.IM-01",
    plan: "deadlines",
    reportable: ["customer-data"],
    executive: {
      questions: [
        [
          "legal",
          "What do you owe the people in {lead}’s mailbox, and why might someone say that the clock began two weeks ago?",
        ],
        ["executive", "Which two changes will be in place before the next payday, and who answers for each?"],
        ["hr", "What will a member of staff be able to ask of you when a false tax return turns up next year?"],
      ],
      answer: [
        "Counsel fixes the date of discovery with care, and any earlier reassurance to {customers} is corrected.",
        "The changes are ones that work even when somebody clicks, such as confirming every bank change with its owner.",
        "Help for staff has a named owner and outlasts the next tax season.",
        "The finding that no employee took part is announced to all staff, for {clerk}’s sake.",
      ],
      followUp: "What is in your own mailbox that you would have to write to someone about?",
    },
    technical: {
      detail:
        "Timeline: first sign-in to {lead}’s mailbox on Thursday at 15:04; full synchronization over that weekend to 198.51.100.23; three colleagues phished from it on Monday; payroll session from 22:41 to 23:06; mass sending from 06:50 on Tuesday. The oldest item copied is six years old.",
      attack: ["T1078.004", "T1657"],
      questions: [
        [
          "security",
          "At which point on that timeline could one alert have changed the ending, and who would have received it?",
        ],
        ["it", "What do you add to the steps for a stolen mailbox, so that next time they reach as far as payroll?"],
      ],
      answer: [
        "A few alerts are chosen and tested, such as a new mail rule, a bulk export and a changed bank account.",
        "The steps cover every service that trusts the mailbox, with an owner and a source of logs for each.",
        "Sensitive attachments move out of mailboxes, and old mail gets an age limit.",
      ],
      followUp: "If a mailbox starts spamming tomorrow, what is the second thing you check?",
    },
  },
];
