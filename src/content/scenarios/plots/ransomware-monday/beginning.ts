import type { Beat } from "../../plot.ts";

export const BEGINNING: Beat[] = [
  {
    title: "The first one in",
    core: true,
    at: [1, "07:10"],
    channel: "call",
    from: "lead",
    to: "operations",
    message: [
      "Sorry to call so early. I can’t get into {system}, and all my files have turned into blank white icons. I tried two other desks and they’re the same. There’s one thing that does open. It says, “Your network has been locked by {gang}. The key costs {ransom}. You have until noon on Friday.” Then there’s a link to a chat. {firstProblem} People are pulling into the lot. What do I tell them?",
      "I thought it was just my computer, so I went around switching on the others. Was that wrong? They all show the same page, from somebody called {gang}. They’ve locked everything, they want {ransom} by noon on Friday, and there’s a chat link “for your convenience.” I can’t even get the sign-in screen for {system}. {firstProblem} I can hear the others coming in, and they’re going to go straight to their desks.",
    ],
    note: "If asked: {tech} is driving and can be there by half past seven. E-mail and the phones still work. The note says nothing about stolen files.",
    objective: "operate",
    csf: "RS.MA-01",
    plan: "roles",
    reportable: ["outage"],
    executive: {
      questions: [
        [
          "operations",
          "{lead} is still on the line. What do you ask her to do now, and which of this morning’s work goes ahead without computers?",
        ],
        ["executive", "Who is running this by half past seven, and what do they stop doing in order to run it?"],
        ["it", "Which outsiders get a call before eight, and which of their numbers are in your own phone?"],
      ],
      answer: [
        "{lead} stops anyone from switching on or signing in, photographs the note and leaves the chat link alone. She is thanked for calling.",
        "One named person leads and another keeps a written log. Whoever is fixing the computers does neither.",
        "IT, a lawyer and the insurer, if there is one, are reached by cell phone, since the gang may be reading e-mail.",
        "Someone who is not dealing with computers works out what must happen today for people to be safe.",
      ],
      followUp:
        "Take out your phone. With nothing but what is on it, how many of your staff could you stop from opening a laptop at home?",
    },
    technical: {
      detail:
        "The first renamed file on FILE-01 is stamped 02:10 today. The database service on APP-01 stopped at 02:06, and its local snapshots were deleted at 02:08. The same note is in every shared folder. Each desktop that {lead} switched on began renaming its own files within two minutes.",
      attack: ["T1486", "T1489", "T1490"],
      questions: [
        [
          "security",
          "Desktops are being locked as they start up, five hours after the servers. What does that tell you?",
        ],
        ["support", "How do you get “do not switch on” to everyone, at home included, in the next ten minutes?"],
        ["it", "What do you protect first when you reach the building, before you look at any locked machine?"],
      ],
      answer: [
        "Something central is still handing out the locking program, so the team treats the attack as live and the administrator accounts as lost.",
        "Whatever backups exist are disconnected or locked down first, from a device that was never on the network.",
        "Staff are warned by text and by a sign on the door. Running machines are unplugged from the network and left on.",
        "An incident is declared to a named executive now, without waiting for a full picture.",
      ],
      followUp: "Your own laptop was on this network on Friday. What will you work from today?",
    },
  },
  {
    title: "Locked out of the controls",
    at: [1, "07:45"],
    channel: "screen",
    from: "The server console",
    to: "it",
    message:
      "Sign-in failed. The password for this administrator account was changed at 01:52 today by adm-maint. Attempts remaining before the account is locked: 2.\n\nMessage from your system administrator: “Good morning, IT. Please do not waste your day on this. We have reset your colleagues as well, and we enjoyed your folder of network diagrams. Ask your director to contact us.”",
    objective: "contain",
    csf: "PR.AA-05",
    technical: {
      detail:
        "Every named administrator account in the directory had its password changed between 01:50 and 01:54. The account adm-maint was created nine days ago. The IT documentation folder on FILE-01 is encrypted. The firewall’s sign-in page still loads. Nobody has yet tried the cloud consoles.",
      attack: ["T1531", "T1098"],
      questions: [
        [
          "it",
          "Which ways in do you have that do not depend on the directory, and where are their passwords this morning?",
        ],
        [
          "security",
          "Which outside services would accept an identity that the gang now controls, and in what order do you secure them?",
        ],
      ],
      answer: [
        "Emergency accounts and local consoles are used from a clean device, and no remaining password is typed into a suspect machine.",
        "Any synchronization from the directory to {mail} is stopped before the resets travel further.",
        "The domain registrar, the backup console and the firewall are secured early, since each can undo the rest of the response.",
      ],
      followUp: "Draw the network on that whiteboard from memory. Who else here could have done it?",
    },
  },
  {
    title: "Somebody answered them",
    at: [1, "08:20"],
    channel: "in-person",
    from: "junior",
    to: "operations",
    alone: true,
    message:
      "Can I shut the door? I got in early and opened that chat link on my phone. I thought if they knew who we were they’d let us go. I said, “Please, you’ve made a mistake, people need us. {weekAhead}” They were really polite. They asked who signs for large payments, and I told them, and I gave them the cell number. They’ve just written, “Thank you, {junior}. Are you still there?”",
    type: "simulation",
    note: "Play {junior} as close to tears and holding out his phone. If he is treated kindly, he adds that he also told them where you are meeting. If he is scolded, he says that he will delete the chat.",
    objective: "weigh",
    csf: "RS.AN-07",
    executive: {
      questions: [
        ["operations", "What do you say to {junior}, and what happens to the phone in his hand?"],
        [
          "finance",
          "The gang now knows your worst week and who holds the checkbook. What do you expect it to do with that?",
        ],
        [
          "legal",
          "From this minute, who may speak to the gang for the {org}, and who tells everyone else that they may not?",
        ],
      ],
      answer: [
        "The whole chat is photographed and kept, and the last question goes unanswered.",
        "Any further contact goes through one experienced negotiator, under a lawyer’s direction. Talking commits the {org} to nothing.",
        "The person whose number was given out is warned to expect calls, at home as well, and {bank} is asked to confirm unusual payments.",
        "{junior} is thanked for owning up, in a way that the next person with a confession will hear about.",
      ],
      followUp: "That cell phone is ringing now, number withheld. Who picks it up?",
    },
    technical: {
      detail:
        "The chat page shows 14 messages between 07:31 and 08:16, and a case number that is also printed in the note. Anyone holding the note can open the same page and read them. At 08:02 the gang offered a file named proof.zip. The phone is personal and has work e-mail on it.",
      attack: ["T1598"],
      questions: [
        ["security", "What do you need from {junior}’s own phone, and how do you get it with his consent?"],
        ["support", "The link is on every locked screen. How do you keep the next person from opening it?"],
      ],
      answer: [
        "The transcript is captured with its times, and he is asked whether he opened the file or typed any password.",
        "His work sessions are ended and his password is changed from another device.",
        "Staff are told to share no photograph of the note, since the case number would let a stranger read the negotiation or join it.",
      ],
      followUp: "A new message appears on your side of the chat, and {junior} did not write it. Who did?",
    },
  },
];
