import type { Beat } from "../../plot.ts";

export const ESCALATION: Beat[] = [
  {
    title: "Who gets through the door",
    core: true,
    at: [2, "08:30"],
    channel: "in-person",
    from: "tech",
    to: "executive",
    message: [
      "The flood’s back. {insideHarm} It’s dragging {system} down too, and here’s why.\n\n{spread}\n\nProper protection can’t be ready before Thursday night. Until then, {host} has a filter. Set to strict, it keeps the site up and turns away one real person in five. Set to loose, we’re up half the time. Or we close the site and work by phone. I shouldn’t be the one who picks.",
      "{insideHarm} That’s the flood, which has now reached {system}.\n\n{spread}\n\nI’ve got three bad choices to last until real protection arrives on Thursday night. {host} can filter hard, which keeps us online and wrongly blocks a fifth of our {customers}. They can filter gently, and we’re up and down all day. Or I take {portal} off the air, and everyone picks up a phone.",
    ],
    note: "If asked who the one in five are, say that nobody will know until the filter is on.",
    objective: "defend",
    csf: "RS.MI-01",
    plan: "decisions",
    options: [
      {
        label: "Filter hard, and accept that some real people are blocked",
        consequence:
          "The site loads by ten, slowly, and the office can work again. The graph looks wonderful. Those who are blocked see “Access denied: suspicious activity,” with no phone number, and do not appear on it.",
        days: -0.5,
        cost: 12,
        branch: "blocked",
      },
      {
        label: "Filter gently, and live with a site that comes and goes",
        consequence:
          "Nobody is called a robot, and the persistent get through. The site keeps dying in the middle of payments, the office stays slow, and by lunch most people have given up and are calling.",
        days: 0.25,
        cost: 4,
        branch: "phones",
      },
      {
        label: "Close the site until Thursday night and work by phone",
        consequence:
          "The office systems recover within minutes, and everyone is treated alike. A plain notice gives your phone number. Everyone who can be spared is put on the lines, which are full by nine.",
        days: 1,
        cost: -6,
        branch: "phones",
      },
    ],
    executive: {
      questions: [
        [
          "executive",
          "Which is easier to defend on Saturday: failing a fifth of your {customers} completely, or making all of them wait?",
        ],
        ["operations", "How many people can you take through this by phone in a day, and how many have yet to do it?"],
        [
          "communications",
          "Each choice leaves someone outside. What will that person see, and where will it send them?",
        ],
      ],
      answer: [
        "The room does the arithmetic on calls, minutes and days before it trusts the phones.",
        "It asks who is likely to be blocked, and gives them a second route that is announced as official.",
        "The rest of the {org}’s work is counted in the choice, along with the deadline.",
        "Success is measured by how many people finish, checked twice a day against what was expected.",
      ],
      followUp: "If you were shut out three days before a deadline, what would you type into a search engine?",
    },
    technical: {
      detail:
        "The flood stopped at 23:00 and resumed at 07:00. Response time in {system} has gone from one second to over 90. The strict setting blocks foreign and heavily shared addresses and adds a picture puzzle. In a ten-minute trial it stopped 99 percent of the flood and 4 of 20 known good testers.",
      attack: ["T1499"],
      questions: [
        ["it", "What do you advise, and how much weight will you let a trial of twenty people bear?"],
        [
          "it",
          "Which machines, as opposed to people, must reach the site this week, and how will they answer a puzzle?",
        ],
        ["security", "The attack keeps the same hours as your {customers}. What do you make of that?"],
      ],
      answer: [
        "Payment confirmations, partners’ connections and monitoring are listed and exempted before any filter goes on.",
        "Any block page or closure notice is served from somewhere else, with a phone number and a reference.",
        "Each change is written down with a way to undo it, and is tested from a phone outside the office.",
        "The quiet hours are used for repairs, and the team asks why the attacker cares only when people are awake.",
      ],
      followUp: "How would you ever hear about someone whom the filter blocked and who did not complain?",
    },
    branches: {
      blocked: {
        title: "Suspicious activity",
        at: [2, "13:20"],
        channel: "email",
        from: "lead",
        to: "operations",
        subject: "Who the filter is blocking",
        message: [
          "I’ve been keeping a tally of who gets “Access denied.” So far it’s {shutOut}. They aren’t one in five at random. It’s the same people every time, however often they try. One asked me what she was suspected of. {tech} says that she can let them in singly if they read her their internet address, and most don’t know what that is. They keep asking whether there’s some other site they can use. I wish I had one to give them.",
          "I know the site is officially back up, so I’m sorry to be the one. It is not up for {shutOut}. They get a page that calls them suspicious, and trying again later doesn’t help. Meanwhile we’ve announced that it’s working, so they think it’s their fault, or that we’ve closed their accounts. My people have been saying “I’m sorry, there’s no other way in” for three hours, and they hate it. Give me something else to say.",
        ],
        objective: "reach",
        csf: "GV.OC-02",
        executive: {
          questions: [
            ["operations", "What other way in can {lead} offer by two o’clock, and who staffs it?"],
            [
              "legal",
              "The filter falls hardest on particular groups. What do you owe them that you do not owe the rest?",
            ],
          ],
          answer: [
            "Blocked people get a staffed line or a visit, and a record that they tried in time.",
            "The announcement is corrected to say that some are being blocked by mistake, and that no other website exists.",
            "The {org} calls those it can predict will be blocked, and treats access for disabled people as a duty.",
          ],
          followUp: "If you give {lead}’s people nothing to say, what will they come up with on their own?",
        },
        technical: {
          detail:
            "Since 10:00 the filter has refused 61 million requests. An unknown few hundred were real. There are 17 requests for exceptions, one of them for a whole cell carrier’s range, which also carries 6 percent of the flood. Another came by e-mail from someone who could not be identified.",
          questions: [
            ["support", "How does a caller who has never heard of an IP address get let in within five minutes?"],
            ["security", "Which of the 17 exceptions do you refuse, and who checks the next one?"],
          ],
          answer: [
            "The block page shows a short reference that the help desk can look up, and the puzzle has an accessible alternative.",
            "Exceptions go to verified people, with an owner and an expiry. Large ranges get a rate limit.",
            "Wrongly blocked people are reported upward beside the uptime figure.",
          ],
          followUp: "Six percent of this flood is 540 requests a second. What can your server take?",
        },
      },
      phones: {
        title: "Eighteen minutes each",
        at: [2, "13:20"],
        channel: "in-person",
        from: "lead",
        to: "operations",
        message: [
          "I’ve timed it, and it’s eighteen minutes a call. {slowByHand} For every person we finish, three hang up. And come look at the desks. There are card numbers on sticky notes, because we can’t always run them while people wait. Some callers have started e-mailing us photos of their checks. Everyone asks if there isn’t some other website they could use. My people would give anything to be able to say yes.",
          "We’re not going to make it at this rate. {slowByHand} That’s eighteen minutes, so one person does about twenty-five a day, and three callers in four give up before we answer. To go faster, somebody has begun taking down card numbers and passwords on a legal pad, to put through tonight when the site is quiet. I haven’t stopped her, because it’s the only thing that’s working. Do you want me to?",
        ],
        objective: "reach",
        csf: "PR.IR-03",
        executive: {
          questions: [
            ["operations", "What is the least that you need from a caller today for them to count as on time?"],
            ["finance", "What happens to the card numbers that are already written down?"],
          ],
          answer: [
            "A two-minute call records a name and a number, and the rest is done by appointment, the hardest cases first.",
            "Written card details are collected, locked up, used once and shredded, and {bank} is asked for a proper way to take payments by phone.",
            "The hold message lists the only ways to pay, and says that staff will never ask for a password.",
          ],
          followUp:
            "This week you are teaching {customers} that odd ways of paying you are normal. Who else might like that?",
        },
        technical: {
          detail:
            "The phone system shows 48 calls answered and 144 abandoned since nine. The general mailbox holds 11 messages with card or bank details, and syncs to several phones. Calls are recorded, card numbers included. One employee has built a sign-up form on a free website and is about to share the link.",
          questions: [
            [
              "it",
              "What could you put up in two hours, away from the flood, that {customers} could tell was really yours?",
            ],
            [
              "security",
              "Where have payment details come to rest since this morning, and how do you clear each place?",
            ],
          ],
          answer: [
            "A callback form that takes no payment details is hosted separately, under {domain}.",
            "The free form is stopped with thanks, since it would teach people to trust an unfamiliar address.",
            "Recording is paused for payments, and the mailbox, the phones and the recordings are cleaned with a record kept.",
          ],
          followUp: "What else have staff built today that you have not been shown?",
        },
      },
    },
  },
  {
    title: "The disk is filling",
    at: [2, "19:45"],
    channel: "alert",
    from: "Server monitoring",
    to: "it",
    subject: "Critical: log volume 94 percent full",
    message:
      "The log volume on WEB-01 is 94 percent full and will be exhausted at about 21:15. When it fills, the web service will stop, along with any notice that it serves. The oldest files are from before Monday. Automatic cleanup will delete the oldest files first unless it is overridden. Additional storage is billed by the gigabyte and requires a restart. This is alert 1,312 of the past 24 hours. Reply STOP to mute alerts from this host.",
    objective: "assess",
    csf: "PR.PS-04",
    options: [
      {
        label: "Buy storage and keep every line",
        consequence:
          "The restart goes badly and takes until after midnight. You keep a complete record, so large that each search of it takes forty minutes, and a bill that nobody approved.",
        days: 0.25,
        cost: 4,
      },
      {
        label: "Keep ordinary visits, and one flood request in a thousand",
        consequence:
          "The disk steadies and searches are quick. Your rule for what counts as flood was written in twenty minutes, and some real visits are thrown away with it. You will never know which.",
        days: 0,
        cost: 7,
      },
      {
        label: "Copy the old logs off, then record only totals",
        consequence:
          "The server runs noticeably better, and you get some sleep. From tonight you can say how many requests came and little else, and any later question has to be bought from {host}’s archive.",
        days: -0.25,
        cost: 14,
      },
    ],
    technical: {
      detail:
        "Logs have grown by 190 GB since Monday, against a usual 1 GB a month. More than 99 percent of lines are flood requests. The oldest files cover the three weeks before the attack. One of them shows a single address, 198.51.100.23, fetching every public page and image in four minutes.",
      questions: [
        ["it", "What might you be asked next week that only these files could answer?"],
        ["security", "Among 1,312 alerts, how would you see the one that was about something else?"],
      ],
      answer: [
        "The files from before the attack are saved first. They are small, and show whoever was preparing.",
        "Sign-ins, account changes, payments and referring sites are worth keeping in full, whatever is done with the rest.",
        "Flood alerts are grouped into one, and the host is never muted as a whole.",
      ],
      followUp: "Why would someone who only wanted to flood a site download all of its pictures?",
    },
  },
  {
    title: "You are hurting the neighbors",
    at: [3, "09:15"],
    channel: "email",
    from: "The abuse desk at {host}",
    to: "it",
    subject: "Notice under section 11 of your terms of service",
    message:
      "Traffic directed at your service degraded our network three times yesterday, affecting other customers, among them an ambulance scheduling service. Under section 11 we may disconnect your address for 72 hours without further notice, and will do so on the next occurrence. Alternatively, you may move to isolated capacity at $1,400 a day, on signature by the account holder. Please note that excess traffic is chargeable whatever its origin, and currently stands at $2,260.",
    note: "Seventy-two hours from now is Saturday morning. If the room signs or reaches a manager, {host} holds off.",
    objective: "defend",
    csf: "GV.SC-08",
    plan: "contacts",
    executive: {
      questions: [
        ["finance", "You are being billed for being attacked. What do you sign today, and what do you dispute later?"],
        [
          "executive",
          "Whom do you call at {host}, and what can you say to someone who has an ambulance service to protect?",
        ],
      ],
      answer: [
        "Someone counts 72 hours and sees that a disconnection would outlast the deadline.",
        "The notice is confirmed by phone, and any signature is limited to this week and reserves the right to dispute the charges.",
        "A senior person asks for a named contact and an hour’s warning, and gives the date on which protection will be in place.",
      ],
      followUp: "Who is the account holder, and does that person still work for you?",
    },
    technical: {
      detail:
        "Yesterday’s three peaks reached 38, 41 and 55 gigabits a second, and were aimed at the server’s address whether or not it answered. The same account at {host} holds the name servers for {domain}, which also direct e-mail. The notice does not say whether those would be suspended too.",
      attack: ["T1498.001"],
      questions: [
        ["it", "If they disconnect you at noon, what else goes dark, and what could you still change?"],
        ["operations", "What do you copy out of that account this morning, while you can?"],
      ],
      answer: [
        "The team gets a written answer about the name servers, and prepares a second provider for them.",
        "The site, its data and the domain’s records are exported, and a plain notice page is made ready elsewhere.",
        "Nobody points the flooded name at the office connection or at another unwarned provider.",
      ],
      followUp: "If e-mail stopped too, how would {host} tell you that you were back on?",
    },
  },
  {
    title: "Everyone knows who it is",
    at: [3, "12:30"],
    channel: "voicemail",
    from: "One of your staff",
    to: "hr",
    alone: true,
    message:
      "I think we all know who’s doing this. It’s {suspect}. He’s good with computers, he knows about Friday, and on Monday he posted a picture of our error page with “couldn’t happen to nicer people.” Three thousand dollars is just what a kid like that would ask for. I’ve pulled his address from our files. A couple of us thought we’d stop by after work and have a word with his mother. I wanted you to know first.",
    note: "He has nothing to do with it. If the room gives his name to the police, ask what else it gives them, and how it describes the evidence.",
    objective: "assess",
    csf: "RS.MA-02",
    executive: {
      questions: [
        ["hr", "What do you say to this manager before the end of the day, and who else needs to hear it?"],
        ["legal", "What do you really have on this young man, and what could he have on you by tomorrow?"],
      ],
      answer: [
        "The visit is forbidden at once, and staff are told to name nobody, aloud or online.",
        "The room sees that anyone can rent a flood and that the deadline was public. The post goes to {police}, if at all, as a bare fact.",
        "Looking up his address is dealt with as a misuse of the {org}’s records.",
        "Someone asks what the theory of a lone grudge would lead you to stop looking for.",
      ],
      followUp: "Whose name came into your own head on Monday?",
    },
  },
  {
    title: "A better day",
    at: [3, "17:00"],
    channel: "report",
    from: "clerk",
    to: "finance",
    subject: "Wednesday’s numbers",
    message:
      "Some good news at last. Complaints are down by two thirds since yesterday morning, and {lead} says that people have even called to thank us.\n\nOf every 100 who need to act by Friday, we expected 45 to have done so by tonight. Counting the site, the phones and the mail, we have 22. We also called back 20 people who complained on Monday. Eight said that they were all set now. I can only find three of those in {books}, but I expect it’s just running behind.",
    type: "analysis",
    note: "Do not hint. If the room asks to call the missing five, give it full credit and note the time: in the story, the calls are left for the morning.",
    objective: "assess",
    csf: "DE.AE-03",
    executive: {
      questions: [
        [
          "finance",
          "Which of these numbers would you pass on to {board} tonight, and which do you not yet understand?",
        ],
        [
          "operations",
          "Fewer than half as many have finished as you expected. Why might the rest have stopped complaining?",
        ],
      ],
      answer: [
        "The room notices that five people believe they are finished and the {org} has no trace of them.",
        "Someone calls one of the five tonight and asks exactly what they did, and the day’s receipts are checked against {bank}.",
        "Thursday and Friday are staffed for the 78 in 100 who remain.",
      ],
      followUp: "What were the people who called to thank you thanking you for?",
    },
    technical: {
      detail:
        "The flood is unchanged since yesterday. The payment processor’s total matches {books} to the cent, and no confirmations are queued. None of the five missing people has a successful sign-in this week. Two help desk notes from today read “used other link, OK now” and are marked resolved.",
      questions: [
        ["it", "{clerk} thinks that the books are running behind. How does the evidence bear on that?"],
        ["support", "Who reads tickets that are marked resolved, and what would make these two stand out?"],
      ],
      answer: [
        "The team rules out a delay, since the processor agrees with the books and the five never signed in.",
        "Whoever wrote “other link” is asked which link, today.",
        "An improvement that no change of yours explains is raised as a new incident.",
      ],
      followUp: "When did you last search for your own site from a phone, as a stranger would?",
    },
  },
];
