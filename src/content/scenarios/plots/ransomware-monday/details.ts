import type { Plot } from "../../plot.ts";

export const DETAILS: Plot["details"] = {
  gang: ["Gray Orchard", "Tin Heron", "Ninth Lantern"],
  responseFirm: ["Harrowgate Response", "Pellam Forensics", "Corvane Digital"],
  rescueFirm: ["Brightkey Data Rescue", "Unlatch Recovery Labs"],
  // The gang writes in alphabetical order, so its first victim needs a name that comes early.
  surname: ["Abernathy", "Acosta", "Adeyemi", "Albrecht"],
  weekAhead: {
    finance: "Three home loans close this week, and many customers’ paychecks land on Wednesday.",
    healthcare: "Every appointment is taken through Thursday, and the weekend’s lab results are waiting to be read.",
    technology: "Customers close their month this week, and the largest of them is deciding whether to renew.",
    manufacturing: "The plant is booked solid, and the biggest customer keeps only two days of parts on hand.",
    retail: "The new season’s stock arrives today, and the weekend’s online orders are waiting to be packed.",
    education: "Report cards go home on Friday, and the fourth grade leaves on a field trip tomorrow.",
    government: "Water bills go out this week, and builders have inspections booked every day until Friday.",
    law: "There is a filing due at five today, a hearing tomorrow and a property closing on Thursday.",
    accounting: "A filing deadline falls next Monday, and a third of the returns are still in review.",
    other: "Every crew is booked through Saturday, and the biggest job of the year starts this morning.",
  },
  firstProblem: {
    finance: "We open at nine and I can’t see a single balance.",
    healthcare: "The first patient is due at eight, and I can’t see who it is or what they’re allergic to.",
    technology: "Customers can’t sign in, and the early ones are already calling my cell.",
    manufacturing: "First shift is standing at the machines with no work orders and no drawings.",
    retail: "The registers won’t start, and there’s a truck at the back door with a delivery I can’t check in.",
    education: "The buses get here at ten to eight, and I can’t see who has medication or who can’t go home with whom.",
    government: "The counter opens at eight, and the inspectors don’t know where they’re supposed to be.",
    law: "The brief that’s due at five is locked, and so is the calendar of every other deadline.",
    accounting: "Every return we worked on last week is locked, and the first client is coming at nine to sign.",
    other: "The crews are in the yard with their engines running, and I don’t have one address to give them.",
  },
  lifeline: {
    finance: "the line that customers call to stop a lost card",
    healthcare: "the line that the lab calls with urgent results",
    technology: "the support line and the status page",
    manufacturing: "the link that brings in customers’ shipping orders",
    retail: "the standby card readers at the registers",
    education: "the classroom phones and the front door buzzer",
    government: "the line that residents call about water main breaks",
    law: "the connection used to file with the court",
    accounting: "the connection used to send clients’ payroll tax deposits",
    other: "the dispatch line that the crews call",
  },
  missedCall: {
    finance:
      "A customer whose purse was stolen tried for two hours to stop her card. It was used five times meanwhile.",
    healthcare:
      "The lab tried for two hours to reach us about a dangerous potassium result. In the end they sent a driver.",
    technology: "Our largest customer tried every number for two hours, then told its own staff we might have folded.",
    manufacturing: "A customer tried for two hours to move up a shipment. Their truck came anyway and left empty.",
    retail:
      "The keyholder couldn’t take cards or reach us, so she locked the doors. A shopper has posted that we’ve closed for good.",
    education:
      "A teacher tried to call the nurse about a boy’s asthma and got a dead line. She had to send a child running.",
    government:
      "A main broke on Alder Street and people called for two hours. Someone finally drove here. Two basements are flooded.",
    law: "The court clerk tried for two hours to tell us a hearing had been moved up to today. Nobody appeared for our client.",
    accounting:
      "A client tried for two hours to correct a tax deposit before the cutoff. It went through for the wrong amount.",
    other: "A crew hit a buried cable and couldn’t raise anyone here for two hours. The customer’s power is still off.",
  },
  blindWork: {
    finance: "People want to withdraw cash, and all we have is their word for what’s in the account.",
    healthcare: "Patients need refills and injections, and all we have is what they remember of their doses.",
    technology: "Customers want us to run their month-end payments by hand, from spreadsheets they’ve e-mailed in.",
    manufacturing:
      "We can run the big order from a drawing we found in a binder, but nobody can confirm it’s the latest revision.",
    retail: "We can write down orders and take deposits, but we can’t see what’s in stock or already sold.",
    education:
      "The field trip leaves at eleven, and the only list of allergies and medications is one we wrote from memory.",
    government: "Builders want inspections signed off, and we can’t see the approved plans or the conditions on them.",
    law: "Lawyers want to file and send out agreements from drafts in their e-mail, and nobody can confirm they’re the final ones.",
    accounting:
      "We can finish returns by hand from clients’ own copies, but we can’t see last year’s figures or our notes.",
    other: "The crews can go to the jobs they remember, but we can’t see the site notes or any changes to the orders.",
  },
  paperMistake: {
    finance: "We paid out $2,000 to a man who had been taken off his mother’s account last month. It was her rent.",
    healthcare:
      "We refilled a blood thinner at the dose the patient remembered. It had been halved last month. He has taken one.",
    technology:
      "We ran a customer’s payments from last month’s spreadsheet. Their suppliers have been paid the wrong amounts.",
    manufacturing:
      "The drawing was one revision old. Six hundred parts have a hole in the wrong place, and half are on a truck.",
    retail:
      "We took deposits from three people for the same last item. One of them needs it for a wedding on Saturday.",
    education: "A new girl’s nut allergy wasn’t on our list. She’s all right, but her trip ended in an ambulance.",
    government:
      "We passed a foundation that had a stop order on it. The concrete was poured at two, over a neighbor’s drain.",
    law: "We sent the other side an old draft of a settlement. Our client’s lowest figure is in the margin.",
    accounting:
      "We mailed a return without a loss carried over from last year. The client has sent off $9,000 he doesn’t owe.",
    other:
      "A crew did a whole job that was canceled on Friday. The property has a new owner, who came home to find them there.",
  },
  turnedAway: {
    finance: "A man who has banked here for twenty years needs $900 for his mother’s funeral home by five.",
    healthcare: "A woman who has come here for twenty years runs out of her seizure medicine tonight.",
    technology: "One of our first customers can’t pay her own staff tomorrow unless we run her file.",
    manufacturing: "Our oldest customer will send a shift home tomorrow unless one pallet leaves here tonight.",
    retail: "A woman has driven two hours for an order she paid for in full. I can see a box that’s probably hers.",
    education: "A grandmother is here to collect a sick six-year-old, and I can’t check that she’s on the list.",
    government: "A family’s lease ends tonight, and they can’t move into their new house without our final sign-off.",
    law: "A client will lose the house she’s buying unless we release the signed papers by five.",
    accounting: "A client will lose his business loan unless the lender has his return from us by five.",
    other:
      "A customer of twenty years has a job we left half done on Friday, and can’t open for business until it’s finished.",
  },
  secret: {
    finance:
      "my account number, my balance, and the letter I wrote you when my husband left and I missed three payments",
    healthcare:
      "my date of birth, my prescriptions, and what I told the doctor in March, which my husband doesn’t know",
    technology: "our bank details, what we pay each of our people, and my support ticket about who we’re letting go",
    manufacturing: "our drawings, our prices, and my message begging you for ninety more days to pay",
    retail:
      "everything I’ve bought from you, and the delivery address I moved to so that my ex-husband couldn’t find me",
    education: "my son’s photograph, his bus stop, and what he told the counselor about his father",
    government: "my bank details, my shutoff notices, and the hardship form where I wrote about my illness",
    law: "the statement I gave you for my case, with the part you promised would never leave that room",
    accounting: "my tax return, my children’s identity numbers, and the debt I haven’t told my business partner about",
    other: "my address, my gate code, and your crew’s note that I live alone and am away on weekends",
  },
  stillDown: {
    finance: "Two of this week’s three home loans have missed their closing dates.",
    healthcare: "The clinic is seeing half its patients, and Monday’s lab results are still being chased by phone.",
    technology: "Your largest customer has asked how to export its data and leave.",
    manufacturing: "Your largest customer has run out of parts and is asking who else can make them.",
    retail: "The online store has shipped nothing since last Friday.",
    education: "Report cards are off, and the office is still releasing children by recognizing faces.",
    government: "No water bills have gone out, and building sites are standing idle.",
    law: "Nobody can swear to what falls due in court next week.",
    accounting: "The filing deadline is four days off, and not one return in review can be opened.",
    other: "The crews are doing half their jobs, and none of those has been billed.",
  },
  backlog: {
    finance: "deposit slips, withdrawals and loan payments",
    healthcare: "visit notes, prescriptions and lab results",
    technology: "customers’ change requests and hand-run payments",
    manufacturing: "job cards, inspection sheets and packing slips",
    retail: "handwritten receipts, returns and delivery notes",
    education: "attendance sheets, nurse’s notes and pickup changes",
    government: "payment receipts, applications and inspection cards",
    law: "time sheets, court notices and trust account slips",
    accounting: "worksheets, signed forms and time sheets",
    other: "job tickets, quotes and payment slips",
  },
  wrongAutomatic: {
    finance: "charge late fees to people who paid at the counter",
    healthcare: "send refill approvals for prescriptions that have since been changed",
    technology: "rerun payments that we have already made by hand",
    manufacturing: "reorder steel for jobs that we have already shipped",
    retail: "sell stock online that has already left the shelves",
    education: "send truancy warnings for children who were here every day",
    government: "issue shutoff notices to people who paid at the counter",
    law: "send out reminders with court dates that have since moved",
    accounting: "file returns that we have already sent on paper",
    other: "dispatch crews to jobs that are already done",
  },
};
