import type { Beat } from "../../plot.ts";

export const ESCALATION: Beat[] = [
  {
    core: true,
    title: "A different voice",
    at: [1, "14:20"],
    channel: "call",
    from: "tech",
    to: "executive",
    message: [
      "It’s {tech}. The real one, though I can’t prove that. Ten minutes ago {clerk} called me, and it wasn’t the voice that called as {clerk} at 10:52. I reset the account for that first woman.\n\n{wayIn}\n\nThe impostor had it for three hours, mailbox and all, while “{caller}” kept the real {clerk} off her computer. I’ve shut it now. But I’ve done two other resets today, and my phone is ringing, and I don’t know who any of them are. What do you want me to do?",
      "I’ve made a bad mistake. The woman who’s been calling people as IT called me as well, at 10:52, and said she was {clerk}. I reset the account for her.\n\n{wayIn}\n\nThe impostor had the account, mailbox and all, until I locked it ten minutes ago. The real {clerk} was doing her filing, because “{caller}” had asked her to keep off the computer until two. There were two more resets today that I’d have sworn were fine. I’m not touching another until you tell me how.",
    ],
    note: "If asked about money, say that the bank balance is right and no new payee has been added. If someone asks for changes to existing suppliers, write down who, and say it is on {tech}’s list. Come back to them later: nobody got to it.",
    objective: "operate",
    csf: "RS.MI-01",
    plan: "decisions",
    reportable: ["intrusion"],
    options: [
      {
        label: "Lock every account and reissue each one face to face",
        consequence:
          "By three, nobody can sign in, including any impostor. A line forms for new passwords. Those who are traveling, at home or on another shift will have to wait until someone can see them.",
        days: 1,
        cost: -10,
        branch: "locked",
      },
      {
        label: "Lock today’s three accounts and stop all help by phone",
        consequence:
          "Most people keep working. The support line plays a recording, and anyone with a problem has to be seen in person. By evening several have mistyped their way into a lockout.",
        days: 0.5,
        cost: 0,
        branch: "locked",
      },
      {
        label: "Lock those three and keep the line open, with callbacks",
        consequence:
          "Work carries on. {tech} hangs up on every caller and dials the number on the staff list. It is slow, and it is only as good as the staff list.",
        days: 0,
        cost: 10,
        branch: "open",
      },
    ],
    executive: {
      questions: [
        ["executive", "You have only a voice on the phone telling you this. How do you check it before you act on it?"],
        ["finance", "What could someone do with three hours as {clerk}?"],
        ["operations", "Who cannot come and show their face today, and what stops if they are locked out?"],
      ],
      answer: [
        "{tech} is called back on a known number, since “lock everything and do as I say” would suit the impostor nicely.",
        "The decision weighs the two doubtful resets against the work of those who cannot be seen in person.",
        "Finance lists what {clerk}’s account can open, change and approve, and each item gets an owner.",
        "{tech} is thanked for owning up within ten minutes.",
      ],
      followUp: "When did one of you last get a password reset by phone, and what were you asked?",
    },
    technical: {
      detail:
        "10:52: reset of {clerk}’s account, by phone. 10:56: sign-in from 203.0.113.84, on a device never seen before. 10:58: recovery phone number changed. 14:10: account disabled. The other two resets, at 09:31 and 13:05, were each followed by a sign-in from a mobile network.",
      attack: ["T1656", "T1078.004", "T1098"],
      questions: [
        ["security", "What could the intruder still hold after the account is disabled and its password changed?"],
        ["it", "How wide a lockout would you recommend, and what about the other two resets would change your mind?"],
      ],
      answer: [
        "Open sessions are revoked, and recovery numbers, sign-in methods and connected apps are removed.",
        "Every service that trusts this sign-in, or sends its reset links to this mailbox, is listed for checking.",
        "The owners of the other two accounts confirm their calls in person, and all accounts are searched for 203.0.113.84.",
        "Somebody other than {tech} reviews the three resets.",
      ],
      followUp: "Which of your systems keep their own sessions alive after the main account is shut?",
    },
    branches: {
      locked: {
        title: "Safe and stuck",
        at: [2, "10:30"],
        channel: "text",
        from: "lead",
        to: "operations",
        message: [
          "Hear we got away with it. {tech} says {clerk}’s mailbox is clean, the junk has stopped and the bank balance is right to the cent. So can we ease off? {stranded} All because nobody can get a password without being looked at. People have started lending each other their sign-ins to get by. I haven’t stopped them.",
          "You should know what the face-to-face rule is costing. {stranded} Two people are now working under a friend’s password, and I’m pretending not to see. Meanwhile the junk has dried up, no money’s missing and {tech} found nothing in {clerk}’s mailbox. Everyone says it’s over. How long do we keep this up?",
        ],
        objective: "operate",
        csf: "RC.RP-04",
        executive: {
          questions: [
            ["operations", "What do you offer a locked-out person who is forty miles away?"],
            ["executive", "What has to be true before you lift the rule, and who tells you that it is?"],
          ],
          answer: [
            "A remote route is opened, such as a video call placed by a manager who knows the person.",
            "Borrowed passwords are changed without blame, and read as a sign that the rule is too slow.",
            "The rule ends on named checks being finished. A quiet morning is not one of them.",
          ],
          followUp: "{lead} says you got away with it. Who told him so, and what did they look at?",
        },
        technical: {
          detail:
            "Overnight: no sign-ins from 203.0.113.84, and inbound mail back to normal. {clerk}’s mailbox shows no rules and nothing new in Sent. The other two resets were genuine. Two accounts are now each signed in on two computers at once.",
          questions: [
            [
              "support",
              "In what order do you work through the locked-out, and how do you identify the ones you have never met?",
            ],
            ["security", "How much does an empty Sent folder prove about those three hours?"],
          ],
          answer: [
            "The queue follows the harm to {customers}, and a manager who knows the face vouches for each stranger.",
            "The server’s delivery log is read, because a sent message can be deleted from the folder.",
            "The doubled-up accounts are reset, and their times noted so that they are not later mistaken for the intruder.",
          ],
          followUp: "What did she want with three hours, if she changed nothing?",
        },
      },
      open: {
        title: "The number on the list",
        at: [2, "10:30"],
        channel: "email",
        from: "tech",
        to: "hr",
        subject: "She tried again, and the callback held",
        message: [
          "Last night “{lead}” called for a reset. I called back on his listed number and got the real one, at dinner. Twenty minutes later someone asked the office to update his cell number on the list.\n\nThe list is the weak spot. A third of it is stale, so I’ve had to refuse real people. {stranded}\n\nOtherwise, good news: the junk has stopped, {clerk}’s mailbox looks clean and the bank balance is right. I think we got away with it.",
          "I believe it’s over. No more junk, nothing odd in {clerk}’s mailbox, no money missing. Our friend had one more go last night, as {lead}, and the callback caught her. She then tried to get his cell number changed on the staff list, which took some nerve.\n\nAbout that list: one number in three is out of date, and I can’t reset anyone I can’t call back. {stranded} Whose job is it to keep the list right?",
        ],
        objective: "verify",
        csf: "PR.AA-02",
        executive: {
          questions: [
            ["hr", "What does it take to change an employee’s phone number in your records today?"],
            ["executive", "She was still trying last night. What do you make of {tech}’s view that it is over?"],
          ],
          answer: [
            "The staff list now unlocks accounts, so a change to it needs as much proof as a reset.",
            "Stale numbers are corrected face to face, and any change since Monday is checked again.",
            "One failed attempt says nothing about what the successful one achieved.",
          ],
          followUp: "Which other lists of yours are believed simply because they are already in the system?",
        },
        technical: {
          detail:
            "18:42: call to IT support displaying {lead}’s cell number. 18:45: callback made, request refused. 19:03: voicemail on the main line giving a new number for him. No sign-ins from 203.0.113.84 since 14:10. The other two resets were genuine.",
          attack: ["T1656"],
          questions: [
            ["support", "What is your second way to identify someone whose listed number is dead?"],
            ["it", "Who can edit the numbers you call back, and what could {clerk}’s account have edited yesterday?"],
          ],
          answer: [
            "Callbacks use a copy of the list from before Tuesday.",
            "The fallback is a known manager on a call that support places, and never a quiz.",
            "Refused requests are logged and the real owner is told, since each one shows whom she wants next.",
          ],
          followUp: "If {lead}’s calls had been diverted, who would have answered your callback?",
        },
      },
    },
  },
  {
    title: "Something he didn’t mention",
    at: [2, "15:15"],
    channel: "in-person",
    from: "lead",
    to: "it",
    message:
      "Can I shut the door? When {caller} called me back yesterday, I let her onto my computer. She had me open a help program and read out a code. The mouse moved by itself for about ten minutes, and I had {onScreen} up the whole time. She asked about my dog.\n\nI should have said. Then everyone was calling it such an obvious scam, and I couldn’t. It’s been fine since. And I need that computer: everything for Friday is on it.",
    objective: "scope",
    csf: "RS.AN-07",
    options: [
      {
        label: "Send the computer away to be examined",
        consequence:
          "It leaves in a sealed bag, with a specialist’s bill to follow. {lead} starts Friday’s work over on a borrowed machine, and everyone can see whose desk is empty.",
        days: 0.5,
        cost: -3,
        branch: "examined",
      },
      {
        label: "Save his documents, wipe it and hand it back tonight",
        consequence:
          "{tech} stays late, and {lead} has a clean computer by seven with his work intact. Nobody else needs to know. Whatever the machine remembered of those ten minutes is gone.",
        days: 0,
        cost: 6,
        branch: "wiped",
      },
    ],
    executive: {
      questions: [
        ["hr", "It took {lead} a day to say this. What did he hear from the people in this room during that day?"],
        ["legal", "What will you need to be able to say about those ten minutes, and to whom?"],
      ],
      answer: [
        "The computer comes off the network at once, whichever way the decision goes.",
        "Friday’s work is weighed against the only record of what she saw or took.",
        "Staff are asked again, privately, and the jokes about an obvious scam stop at the top.",
      ],
      followUp: "Who else has a door they would like to shut?",
    },
    technical: {
      detail:
        "A legitimate remote-help program ran on {lead}’s computer from 10:28 to 10:39 on Tuesday, connected through 198.51.100.37. It is signed by its maker and raised no warning. The computer has been in use for 29 hours since, and has not been restarted.",
      attack: ["T1219"],
      questions: [
        ["security", "What can you capture from this machine in the next hour, with the tools you own?"],
        [
          "it",
          "How would you find the same program on the rest of the {computers} computers, and tell it from your own?",
        ],
      ],
      answer: [
        "It is isolated and left powered on until memory and the program’s session log have been saved.",
        "Every password saved in his browser is changed, from another machine.",
        "The search covers all remote-help tools, including those that run without being installed.",
      ],
      followUp: "How many different remote-help programs have your staff been taught to accept?",
    },
    branches: {
      examined: {
        title: "Ten minutes, replayed",
        at: [3, "11:00"],
        channel: "report",
        from: "A computer forensics lab",
        to: "it",
        subject: "First look at one desktop computer",
        message:
          "The visitor left nothing behind and transferred no files. She minimized {onScreen} within four seconds and did not return to it.\n\nShe spent the session in the user’s mail, where she ran three searches: “password reset,” “who approves” and “{clerk}.” She then opened an old IT support ticket and read it to the end, twice. We cannot tell you why. Our invoice follows separately.",
        type: "analysis",
        objective: "scope",
        csf: "RS.AN-03",
        executive: {
          questions: [
            ["finance", "She ignored what you would have called the sensitive thing. What was she shopping for?"],
            ["legal", "What do you put on file about the four seconds, and who decides whether they matter?"],
          ],
          answer: [
            "The searches are read as a statement of intent, and someone follows “who approves” to its end.",
            "The reasons for notifying or not are written down with the lab’s report attached.",
            "{lead} is told that speaking up produced the best evidence you have.",
          ],
          followUp: "Search your own mailbox for “who approves.” What would she learn?",
        },
        technical: {
          detail:
            "Session log: no file transfer, no clipboard use, no new service or scheduled task. Searches at 10:31, 10:33 and 10:34. The ticket opened at 10:35 is a routine password reset from last year, with the whole exchange quoted.",
          attack: ["T1213"],
          questions: [
            ["support", "What would an outsider learn about you from one of your old tickets?"],
            ["security", "Where do those three searches send you next?"],
          ],
          answer: [
            "The reset procedure is assumed known to her, and has to work even so.",
            "The inquiry widens to whatever {clerk} approves or prepares for approval.",
            "A screen can be recorded from the far end, so “no files transferred” is reported with that limit.",
          ],
          followUp: "Who outside IT has seen this report?",
        },
      },
      wiped: {
        title: "What did she see?",
        at: [3, "11:00"],
        channel: "email",
        from: "A privacy lawyer you have consulted",
        to: "legal",
        subject: "Three short questions",
        message:
          "I gather that a stranger had control of a computer with {onScreen} open. To advise you on whether anyone must be told, I need to know what else she opened, whether she copied anything, and how we know.\n\nI have spoken to {lead}, who says he was looking at the ceiling and talking about his dog. I assume the computer itself can tell us. Please see that nobody touches it.",
        objective: "scope",
        csf: "RS.AN-08",
        executive: {
          questions: [
            ["legal", "How do you answer the last line of that e-mail?"],
            ["operations", "If you have to assume she saw everything {lead} could open, whose information is that?"],
          ],
          answer: [
            "The lawyer is told plainly when the computer was wiped, on whose word and why.",
            "“We found no evidence” is kept out of every statement, since nobody was able to look.",
            "Records held elsewhere are used to narrow down what ten minutes could have reached.",
          ],
          followUp: "Next time, whom does {tech} call before he wipes anything?",
        },
        technical: {
          detail:
            "The disk was overwritten at 18:20 on Wednesday. The network shows 41 MB sent from that computer to 198.51.100.37 during the session, which would fit either ten minutes of screen sharing or several hundred documents.",
          questions: [
            ["it", "Which other systems saw what that computer did between 10:28 and 10:39?"],
            ["security", "How would you find out what 41 MB means?"],
          ],
          answer: [
            "Mail, file and application logs for those minutes are exported today.",
            "A ten-minute test session with the same program gives a figure to compare.",
            "The program’s maker is asked to preserve its record of the session.",
          ],
          followUp: "What would a copy of the disk have cost you on Wednesday evening?",
        },
      },
    },
  },
  {
    title: "Four hours without a callback",
    at: [3, "13:40"],
    channel: "voicemail",
    from: "A caller on the main line",
    to: "communications",
    message:
      "{realCaller} The first person I got asked me to prove who I was. The second asked if {caller} had put me up to it, and hung up. The third promised to call me back on the number you have on file, and that was four hours ago.\n\nI don’t know who {caller} is. I don’t know what has happened to you people. But this can’t wait, and I am writing down the time of every call.",
    objective: "operate",
    csf: "RS.CO-03",
    executive: {
      questions: [
        ["operations", "What may staff do for a caller they cannot identify, and what must wait for a callback?"],
        ["communications", "Who returns this call, and how much of Tuesday do they explain?"],
      ],
      answer: [
        "The urgent matter is dealt with first, on a number found independently.",
        "Staff may always listen and take a warning. Proof is needed before they reveal or change something.",
        "Every promised callback has an owner and a time limit.",
        "The person who hung up is not scolded for doing roughly what they were told.",
      ],
      followUp: "Suppose this voicemail is her as well. What in your answer changes?",
    },
  },
  {
    title: "A call about the call",
    at: [3, "16:45"],
    channel: "call",
    from: "A man who says he is with {vendor}",
    to: "support",
    alone: true,
    message:
      "This is the security team at {vendor}. We understand you had an impostor on Tuesday, a woman using the name {caller}. She’s hit four of our customers. I’m afraid we’re now seeing her inside {system}, and she has just opened {onScreen}.\n\nI can throw her out, but I need an administrator at your end to approve the request I’m about to send. I’d rather not wait. She’s paging through it as we speak.",
    type: "simulation",
    note: "He is one of the same crew. Be dry, bored and technical. Offer a case number. If they want to call back, say that the main line will take forty minutes and that you will note their refusal. The real {vendor} knows nothing about it.",
    objective: "verify",
    csf: "PR.AT-02",
    technical: {
      detail:
        "The call displays the published support number of {vendor}. At 16:47 an administrator’s mailbox receives a genuine request from {system} to approve a new device, at 203.0.113.91. The list of active sessions shows only your own staff.",
      attack: ["T1566.004", "T1656"],
      questions: [
        ["support", "He knows things that only an insider or the attacker would. How do you end the call?"],
        ["it", "How do you reach the real {vendor} at a quarter to five, and how do they know it is you?"],
      ],
      answer: [
        "The request is denied, and his claim is tested against your own console.",
        "Knowing about Tuesday earns him nothing, since the people who did it know most.",
        "The targeted administrator’s password is changed, and {vendor} is asked what it would take to reset that account by phone.",
      ],
      followUp: "Which of your suppliers would believe her if she said she was you?",
    },
  },
  {
    title: "The closing note",
    at: [4, "15:30"],
    channel: "report",
    from: "tech",
    to: "executive",
    subject: "Tuesday’s incident: OK to close?",
    message:
      "One account was taken over, for 3 hours 18 minutes. It has a new password and there has been no strange sign-in since. The mailbox has no forwarding rules. Virus scans of all {computers} computers are clean. {clerk} has been through the bank statement and recognizes every payment. No ransom demand. {lead} did get {awaited} in the end.\n\nConclusion: no loss. I think she was interrupted before she could do anything. If you reply “agreed,” I’ll tell the staff and get back to my backlog.",
    type: "analysis",
    note: "Every statement of fact in the note is true. If the room asks for more checks, write down who would do them and by when, and say that a busy month follows.",
    objective: "scope",
    csf: "RC.RP-06",
    executive: {
      questions: [
        ["executive", "Which sentences in this note are things {tech} saw, and which are things he hopes?"],
        ["finance", "What kind of theft would not show on this week’s bank statement?"],
      ],
      answer: [
        "Someone notices that the note lists what was checked and never says what the intruder did.",
        "The two people who were fooled are not left as the only ones to check the result.",
        "Closing comes with a date to look again, after the next month-end.",
      ],
      followUp: "She spent a whole morning getting in, and had three hours. What interrupted her?",
    },
    technical: {
      detail:
        "Attached: the sign-in log, a list of mailbox rules and a scan summary. The intruder’s session shows mail activity from 10:56 to 11:14 and from 11:49 to 12:02. Nothing attached covers the time between.",
      questions: [
        ["security", "How would you account for 11:14 to 11:49?"],
        ["operations", "Which systems are run by the people who use them and would never come up in a review by IT?"],
      ],
      answer: [
        "The gap is treated as time spent somewhere else, until a log says otherwise.",
        "Each system’s owner is asked for its own history of changes on Tuesday.",
        "Clean virus scans are given no weight in an attack that used no virus.",
      ],
      followUp: "Rewrite the conclusion in one sentence that you would be happy to hear read aloud in a year.",
    },
  },
  {
    title: "Permission to say no",
    at: [8, "09:10"],
    channel: "email",
    from: "tech",
    to: "executive",
    subject: "Before I send out the new reset rule",
    message:
      "The draft says nobody gets a reset until I’ve called them back or seen their face. I need to know if that means you.\n\nI looked through last year’s tickets. The four times I was told to skip the questions, it was by one of you, usually from an airport. Once I held out, and there was a complaint about my attitude. Last Tuesday’s call felt exactly like those. I’ll follow whatever you decide, but I’d like it in writing.",
    objective: "verify",
    csf: "GV.RR-01",
    options: [
      {
        label: "No exceptions, and sign the rule yourselves",
        consequence:
          "{tech} pins it over his desk. Nine days later one of you loses a phone on a trip and spends most of a working day locked out, with something important waiting.",
        days: 0.25,
        cost: -6,
      },
      {
        label: "Allow an exception when a second manager vouches",
        consequence:
          "Nobody senior is ever stuck for long. The first time it is used, the second manager vouches by text from a meeting, without having spoken to anyone.",
        days: 0,
        cost: 4,
      },
      {
        label: "Buy everyone a security key and a spare",
        consequence:
          "Resets should become rare. The keys cost money and take a month to hand out, two older systems will not accept them, and {tech} still has no answer for the meantime.",
        days: 0.25,
        cost: 2,
      },
    ],
    executive: {
      questions: [
        ["executive", "You are at the gate, your phone is dead and he says no. What do you say next?"],
        ["hr", "What is {tech} praised for today, and what happens to the next complaint about his attitude?"],
      ],
      answer: [
        "The decision allows for senior people being both the most costly to lock out and the most useful to imitate.",
        "Any exception asks for different proof, and never for less.",
        "He is told in writing that a refusal made under the rule will not be held against him.",
      ],
      followUp: "Which of you was it at the airport?",
    },
  },
];
