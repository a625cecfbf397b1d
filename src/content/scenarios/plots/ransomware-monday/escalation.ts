import type { Beat } from "../../plot.ts";

export const ESCALATION: Beat[] = [
  {
    title: "How much to switch off",
    core: true,
    at: [1, "09:00"],
    channel: "in-person",
    from: "tech",
    to: "executive",
    message: [
      "The servers are gone, and about {computers*0.5} of the {computers} computers. Here’s how it got so far.\n\n{spread}\n\nAnd they’re still in there. I closed a connection and watched it come back. I can pull the internet, but the phones go too, and we lose {lifeline}. Or I can try to fence them in, and the fence may not hold. Tell me which.",
      "The gang is connected right now. They have the servers and half of the {computers} computers, and I can see why.\n\n{spread}\n\nI’ve got my hand on the cable. Pulling it should stop them. It also takes out every desk phone and {lifeline}, for days. Anything gentler means guessing which machines are clean. I need an answer.",
    ],
    objective: "contain",
    csf: "RS.MI-01",
    plan: "decisions",
    reportable: ["intrusion"],
    options: [
      {
        label: "Cut the internet and phones, and leave the machines running",
        consequence:
          "The gang’s connection drops and stays down. The running machines keep their evidence, though a few finish locking themselves. Every call to the {org} now rings out, and nobody outside knows why.",
        days: 0.5,
        cost: -10,
        branch: "silent",
      },
      {
        label: "Pull the power on everything, phones included",
        consequence:
          "The building goes quiet in four minutes, and several computers are saved. Files caught halfway through locking are ruined, and the evidence in the machines’ memory is gone. Nobody can call in.",
        days: -0.5,
        cost: 10,
        branch: "silent",
      },
      {
        label: "Fence off the locked machines and keep the lines open",
        consequence:
          "{tech} unplugs everything that shows the note and blocks the connection he can see. Calls are answered and urgent work gets through. For two hours it looks as though the fence has held.",
        days: 1.5,
        cost: -5,
        branch: "printed",
      },
    ],
    executive: {
      questions: [
        ["executive", "What would you need to hear from {tech} to choose, and how long will you wait to hear it?"],
        [
          "operations",
          "Who could be harmed today if you lose {lifeline}, and what could you put in place in fifteen minutes?",
        ],
        [
          "it",
          "If none of these people had picked up the phone, how much could you have switched off on your own authority?",
        ],
      ],
      answer: [
        "The choice is made in minutes by one person, and written down with the time and what was known.",
        "The room sets the harm of going silent against the harm of an intruder who is still working, and says who bears each.",
        "Someone asks what else shares the connection, such as alarms, door locks and heating.",
        "The order comes with a time for review and a condition for switching back on.",
      ],
      followUp: "Two more computers locked while you were talking. How many more is this discussion worth?",
    },
    technical: {
      detail:
        "APP-01 holds an outbound session to 203.0.113.48. It was closed at 08:47 and reopened at 08:49 to 203.0.113.112. The account adm-maint has opened remote desktop sessions on three more hosts since 08:30. The phones and the office computers share one internet connection.",
      attack: ["T1219", "T1021.001", "T1078"],
      questions: [
        ["it", "Which option do you recommend, in two sentences, and which line of the evidence carries it?"],
        ["security", "What is lost from each machine when its power goes, and which two would you capture first?"],
        ["security", "Once the main line is cut, what other paths into the network are left?"],
      ],
      answer: [
        "The team sees that blocking addresses one at a time has already failed, and says so when it recommends.",
        "Memory from APP-01 and from one machine in mid-encryption is worth a few minutes, and the firewall’s logs are exported before any restart.",
        "Standby connections, links to other sites, suppliers’ tools and phone hotspots are all counted as ways back in.",
      ],
      followUp: "Which cable is it, and who besides you could find it?",
    },
    branches: {
      silent: {
        title: "Nobody could reach you",
        at: [1, "12:15"],
        channel: "text",
        from: "lead",
        to: "operations",
        message: [
          "You need to know about this. {missedCall} I only heard by luck. I have no idea who else has been trying, because there’s no voicemail either. Staff have started giving out their own cell numbers, and each of them is telling a different story. One says it’s a power failure.",
          "Our number just rings and rings. No message, nothing. {missedCall} I asked about forwarding the line, and the phone company wants an account code that’s saved on one of the dead computers. Can somebody with a title call them? And what do we say when we do pick up?",
        ],
        objective: "operate",
        csf: "RC.CO-04",
        plan: "out-of-band",
        executive: {
          questions: [
            ["operations", "How do you get one working number in front of everyone who needs it by one o’clock?"],
            ["communications", "What does the person who answers that number say has happened?"],
          ],
          answer: [
            "The main line is forwarded at the phone company to a cell phone that someone is assigned to answer and log.",
            "The few outsiders whose calls cannot wait are called first and given the number.",
            "The script says that systems were shut down after an attack. It blames no power failure and does not claim that information is safe.",
          ],
          followUp: "Who makes the apology for this morning, and do they say that the silence was your choice?",
        },
        technical: {
          detail:
            "No further machine has been reached from outside since 09:12. The phone carrier shows 63 unanswered calls. The building alarm has been unable to report to its monitoring company for three hours. Two employees have asked for help joining their work laptops to phone hotspots.",
          questions: [
            ["it", "What is the smallest clean setup that gets calls answered without touching the old network?"],
            ["support", "What do you offer the two people with hotspots, so that they do not go ahead without you?"],
          ],
          answer: [
            "Calls are forwarded at the carrier, and a few new or freshly wiped devices share a separate cellular connection.",
            "No work laptop goes online by any route until it has been checked, since it could call the gang back.",
            "The alarm company is told, and someone lists every other device that has gone quiet.",
          ],
          followUp: "A manager wants the line back “for five minutes, to send one file.” What is your answer?",
        },
      },
      printed: {
        title: "The printers start",
        at: [1, "11:20"],
        channel: "call",
        from: "lead",
        to: "operations",
        message: [
          "Can you hear that? It’s the printers, all of them, and they won’t stop. It’s the ransom note, over and over, with a new line at the top: “You missed one.” The computers {tech} said we could use have just locked, with this morning’s work on them. He’s pulled the internet after all. A delivery driver picked a page off the floor and took it with him.",
          "We were doing so well. We’d dealt with everything urgent. Then the clean computers went, one after another down the room, and now every printer is pouring out the note with “You missed one” across the top. {tech} has cut the whole connection, so I’m on my own cell. There was a visitor standing at the desk, and I saw her take a picture.",
        ],
        objective: "contain",
        csf: "RS.MA-04",
        plan: "out-of-band",
        executive: {
          questions: [
            [
              "communications",
              "The note has left the building with the sum on it. Who must hear from you before they see it?",
            ],
            [
              "executive",
              "{tech} warned you that the fence might fail, and then cut the line without asking. What do you say to him?",
            ],
          ],
          answer: [
            "Staff, {board} and the most dependent {customers} get a short, true statement within the hour. It makes no claim that information is safe.",
            "Whoever made the decision owns it aloud, and {tech} is given standing authority to disconnect.",
            "Whatever was typed or discussed on those computers this morning is assumed to have been seen, and the leaders move to personal phones.",
          ],
          followUp: "What did the two extra hours buy you, and would you make the same trade again?",
        },
        technical: {
          detail:
            "At 11:09 DESK-04, which showed no note and was left connected, reached 203.0.113.112 through a remote support tool installed last week. It sent the locking program to the remaining desktops and 400 pages to each printer. Two people had signed in to {mail} from those desktops since nine.",
          attack: ["T1219", "T1486"],
          questions: [
            ["security", "DESK-04 looked clean. What test will a machine have to pass from now on?"],
            [
              "it",
              "Which passwords and sessions were exposed between nine and eleven, and how do you end them with the line cut?",
            ],
          ],
          answer: [
            "A machine with no note is treated as unknown. The ones that the gang spared are the likeliest to be its way back.",
            "Cloud sessions are revoked and passwords changed from a clean device on a cellular connection.",
            "DESK-04 is kept running and isolated, since its disk is the only one that the gang left readable.",
          ],
          followUp: "How would you have told that support tool from the one you use yourselves?",
        },
      },
    },
  },
  {
    title: "Payroll from memory",
    at: [1, "15:30"],
    channel: "in-person",
    from: "accounts",
    to: "finance",
    message:
      "Friday is payday, and {bank} needs the file by Wednesday noon. The hours, the rates and the deductions were all on the server. The bank can repeat the last run, {payroll}, to the cent. But that pays someone who has left, skips someone who has just started, and misses all the overtime. Our new hire has already asked me twice, because her rent is due. And the people we sent home this morning want to know if today counts.",
    objective: "operate",
    csf: "RC.RP-02",
    options: [
      {
        label: "Repeat the last run and correct it next month",
        consequence:
          "Nearly everyone is paid on time, and the new hire gets a handwritten check. The overtime waits a month, just as you are asking for more of it, and one overpayment never comes back.",
        days: 0,
        cost: 4,
      },
      {
        label: "Rebuild the run by hand from pay stubs and the schedule",
        consequence:
          "The file reaches the bank with twenty minutes to spare and is very nearly right. It takes {accounts} and a helper two days, during which the recovery waits for their answers.",
        days: 0.5,
        cost: 0,
      },
      {
        label: "Repeat the run and add a flat advance for everyone",
        consequence:
          "Nobody is short on Friday, and people volunteer for the weekend. Cash goes out in a week when little is coming in, and taking the advance back later is resented.",
        days: -0.25,
        cost: 8,
      },
    ],
    executive: {
      questions: [
        ["finance", "With nothing being billed, how many paydays can you meet from the cash you have?"],
        ["hr", "What do the people who were sent home hear tonight about their pay, and from whom?"],
      ],
      answer: [
        "Staff are told today that they will be paid on Friday, and how mistakes will be put right.",
        "The choice weighs accuracy against the time of people whom the recovery needs, and a lawyer confirms what is owed and when.",
        "The bank is called on a known number and is sent nothing from a computer that was on the network.",
        "Hours are written down from today, including those spent on the incident.",
      ],
      followUp: "Who on your staff could not wait three days for a paycheck, and how would you know?",
    },
  },
  {
    title: "Working blind",
    at: [2, "09:40"],
    channel: "text",
    from: "lead",
    to: "operations",
    message:
      "We’ve bought every clipboard in town and the simple things are getting done. Now the hard part. {blindWork} Half my people say we know this job and should get on with it. The other half won’t put their name to anything they can’t look up. I’m not deciding this one by myself. Do we go ahead or not?",
    objective: "operate",
    csf: "RC.RP-04",
    options: [
      {
        label: "Go ahead on paper and trust experienced staff",
        consequence:
          "By lunch the {org} is doing most of a normal day’s work, and people are rather proud of themselves. Nobody has time to check anybody else, and the pile of forms grows.",
        days: -1,
        cost: 12,
        branch: "mistake",
      },
      {
        label: "Go ahead only where a manager signs for each case",
        consequence:
          "Work moves at half speed, with a line outside the manager’s door. Two errors are caught before lunch. By midafternoon the manager is signing forms without reading to the bottom.",
        days: -0.5,
        cost: 6,
        branch: "mistake",
      },
      {
        label: "Stop any work that cannot be checked against a record",
        consequence:
          "Staff are relieved to have a rule, and nothing goes out wrong. They spend the day saying no to people they have known for years, and the postponed work piles up.",
        days: 1,
        cost: -3,
        branch: "exception",
      },
    ],
    executive: {
      questions: [
        ["operations", "Which tasks can be undone if you get them wrong this week, and which cannot?"],
        ["legal", "If someone follows today’s instruction and harm comes of it, whose name is on the decision?"],
      ],
      answer: [
        "The room sorts the work by the harm of a mistake and the harm of a delay, and may set a different rule for each kind.",
        "Someone looks for the same facts elsewhere: with {customers}, with {vendor}, in sent e-mail or on old printouts.",
        "Every form is numbered and carries a name, a time and what could not be checked.",
      ],
      followUp: "Who here has ever done this job without a computer?",
    },
    technical: {
      detail:
        "No part of {system} is readable. A search of {mail} from a clean laptop finds 40 reports and exports sent as attachments, between three days and two years old. Staff have started a shared spreadsheet under someone’s personal account. It holds names and phone numbers, and anyone with the link can open it.",
      questions: [
        ["operations", "What would you advise {lead}, given the age of what can be found in e-mail?"],
        ["it", "What could you give staff by noon that is safer than their spreadsheet and just as easy?"],
      ],
      answer: [
        "The newest exports are gathered into one read-only set, with the date printed large on every page.",
        "The spreadsheet is moved under the {org}’s control before it is shut, so that the work in it survives.",
        "Paper forms use the same fields as the system, so that they can be typed in later.",
      ],
      followUp: "Which single report, printed every Friday, would have made today easy?",
    },
    branches: {
      mistake: {
        title: "What the screen would have said",
        at: [2, "15:10"],
        channel: "call",
        from: "lead",
        to: "operations",
        message:
          "Something’s gone wrong. {paperMistake} The computer would have put a red box on the screen. It was one of my best people, doing exactly what we told her to do, and she’s sitting in her car and won’t come back in. The others have put their pens down. They want to know if the rule still stands.",
        objective: "operate",
        csf: "ID.IM-03",
        executive: {
          questions: [
            ["executive", "Who calls the people affected, and how much do they say about why it happened?"],
            ["operations", "How do you find out whether today’s other forms hold a second mistake like it?"],
          ],
          answer: [
            "The harm is dealt with first, and a senior person explains it without blaming the employee.",
            "That kind of task is paused and today’s cases are rechecked, while safer work carries on.",
            "Staff list the warnings that the system normally gives them, and those become questions on the form.",
          ],
          followUp: "Who goes out to the parking lot?",
        },
        technical: {
          detail:
            "The form is number 37 of 58 written today. It was filled in correctly from what was at hand. The fact that would have stopped it was entered in {system} after the newest export that anyone has found. The system sends an automatic notice by e-mail for some such changes.",
          questions: [
            ["it", "Where else might the last month’s changes have left a trace that you can still read?"],
            ["support", "How do you get what you find to the person holding the pen?"],
          ],
          answer: [
            "Automatic notices, outside partners’ records and {vendor} are searched for recent changes.",
            "One printed list of warnings is issued at a set time each day, and the old one is collected.",
            "The team says plainly what the list cannot cover.",
          ],
          followUp: "This takes a technician off the rebuild for a day. Who decides that it is worth it?",
        },
      },
      exception: {
        title: "Just this once",
        at: [2, "15:10"],
        channel: "call",
        from: "lead",
        to: "operations",
        message:
          "I know what the rule is. I’ve been enforcing it all day. But listen. {turnedAway} I’m as sure as I can be without a screen. If I say yes, everyone I refused this morning will hear about it. If I say no, I don’t think I can come in tomorrow. I said I’d have an answer in ten minutes.",
        objective: "operate",
        csf: "GV.OC-04",
        executive: {
          questions: [
            ["operations", "What could {lead} check in ten minutes that would make a yes defensible?"],
            ["executive", "If you allow this one, what is the rule that you have just made?"],
          ],
          answer: [
            "One person can grant exceptions, on stated grounds, and records each with the evidence used.",
            "A second source is tried, such as the person’s own paperwork or a call to someone else who would know.",
            "Those refused this morning are reviewed by the same test, including the ones who went away quietly.",
          ],
          followUp: "How would your answer change if {lead} had never met this person?",
        },
        technical: {
          detail:
            "Staff have logged 26 refused requests since ten. One laptop was switched off in a car all weekend and has not been started since. Its owner thinks that it holds an offline copy of some {records} from Friday. It is set to join the office Wi-Fi automatically.",
          questions: [
            ["it", "How do you read that laptop without letting it meet the network?"],
            ["security", "Who may look things up on it, and what record do you keep?"],
          ],
          answer: [
            "It is started out of range of the office or its disk is read elsewhere, and a copy is made before anyone works on it.",
            "One person answers lookups from the copy and logs each request.",
            "The team tells {lead} honestly whether this can be done in her ten minutes.",
          ],
          followUp: "How many other devices were switched off this weekend, and who is collecting them?",
        },
      },
    },
  },
  {
    title: "Before you spend anything",
    insured: true,
    at: [2, "16:00"],
    channel: "email",
    from: "adjuster",
    to: "finance",
    subject: "Your claim: consent needed before further work",
    message:
      "We have opened a file. The first {retention} is yours to bear. The limit is {limit}, and investigators, lawyers, lost income and any ransom all draw on it. I understand that {responseFirm} started work last night. They are not on our approved list; a firm that is could start on Thursday. Please make no offer to the attackers without our written consent. Finally, was a copy of your policy stored on the affected servers?",
    objective: "weigh",
    csf: "RS.MA-01",
    plan: "insurer",
    executive: {
      questions: [
        ["finance", "What would it cost to wait until Thursday, against the risk of paying {responseFirm} yourselves?"],
        ["legal", "Why is she asking where the policy was stored?"],
      ],
      answer: [
        "The {org} asks in writing for its investigators to be approved, and keeps them working on what cannot wait.",
        "The room assumes that the gang may have read the policy and set its price to suit.",
        "Someone finds out whether the insurer pays a ransom or repays it later, and tracks every cost against the one limit.",
      ],
      followUp: "If the ransom used up the limit, who would pay for everything after it?",
    },
    technical: {
      detail:
        "Investigators from {responseFirm} have imaged two servers and placed their collection tool on every machine they can reach. The insurer’s firm uses different tools and wants the original disks untouched. The rebuild plan calls for wiping those same disks at 18:00, since there are no spares on site.",
      questions: [
        ["it", "What do you need, and from whom, before you wipe anything at six?"],
        ["security", "What would a second firm need from you so as not to start again?"],
      ],
      answer: [
        "New disks are bought and the originals shelved, since they are both evidence and the only thing a key could unlock.",
        "Images are hashed and logged with who held them and when.",
        "The insurer’s agreement to the rebuild is obtained in writing, and technicians’ hours are recorded for the claim.",
      ],
      followUp: "Where would you buy server disks at four on a Tuesday, and on whose card?",
    },
  },
  {
    title: "A way to avoid paying criminals",
    at: [2, "17:20"],
    channel: "call",
    from: "broker",
    to: "executive",
    alone: true,
    message:
      "A friend of yours gave me this number. I gather you’d rather not pay these people, and I respect that. You won’t have to. Our lab has its own method for {gang}, and we can have you open by Friday for a flat {ransom*1.2}. Send me two locked files and the note, and I’ll return them unlocked tonight as proof. You get an ordinary invoice for data recovery. You can tell {board} that you never paid a ransom.",
    type: "simulation",
    note: "Play {broker} as warm and unhurried. The method is “proprietary.” Asked whether he contacts the gang, he says that he uses “every available channel,” and he will not put a denial in writing. He means to buy the key and keep the difference.",
    objective: "weigh",
    csf: "GV.SC-06",
    plan: "counsel",
    executive: {
      questions: [
        ["executive", "What do you ask {broker} before you hang up, and what do you tell this room afterward?"],
        ["finance", "His fee is the ransom plus a fifth. What is the simplest explanation for that?"],
        ["legal", "If he quietly pays the gang with your money, what has the {org} done?"],
      ],
      answer: [
        "The room sees that two unlocked files prove only that he can reach someone with the key.",
        "A payment through a middleman carries the same legal risk, and adds a false statement to {board}.",
        "Investigators and {police} are asked whether a free unlocking tool exists. He is sent neither the files nor the note.",
      ],
      followUp: "Be honest. How much would it be worth to you not to know how he does it?",
    },
  },
  {
    title: "Clean it or start again",
    at: [2, "21:30"],
    channel: "report",
    from: "responder",
    to: "it",
    subject: "The directory: a choice is needed tonight",
    message:
      "Nothing else can come back until people can sign in, so the directory of accounts goes first. We can get the old one running. But the gang ran it for over a week, and I must assume that they hold every password in it. I have found three things they left behind. I found the third after I had told {tech} there were two. A new directory would be clean, and every computer and program would have to be joined to it by hand.",
    objective: "operate",
    csf: "RS.MI-02",
    options: [
      {
        label: "Clean the old directory and reset every secret in it",
        consequence:
          "Sign-ins work by Wednesday night, and programs find their accounts where they left them. You pay for months of close watching, and every odd event brings the investigators back.",
        days: -1,
        cost: 12,
      },
      {
        label: "Build a new directory and join everything to it",
        consequence:
          "Nothing of the gang’s comes along. Neither do years of permissions that nobody wrote down, and {vendor} needs two days to make its software accept the new accounts.",
        days: 2,
        cost: -8,
      },
      {
        label: "Run the old one walled off while building the new",
        consequence:
          "A few people can work inside the wall by Thursday. The same technicians now look after two networks, do every job twice, and are asked daily for one small opening between them.",
        days: 0.5,
        cost: 6,
      },
    ],
    technical: {
      detail:
        "Memory on DC-01 was read for credentials nine days before the locking. Found so far: the account adm-maint, a startup policy that installs the locking program, and a printer’s service account added to the administrators’ group. There are five other service accounts. Their purposes have yet to be confirmed.",
      attack: ["T1003.001", "T1098"],
      questions: [
        ["security", "What evidence would satisfy you that there is no fourth thing?"],
        ["it", "What stops working when every service account’s password changes, and how do you know?"],
      ],
      answer: [
        "The choice weighs the size of the directory and the hands available against the cost of being locked a second time.",
        "Any cleanup covers service accounts, certificates and the directory’s own signing keys, as well as people’s passwords.",
        "The remaining risk is put to an executive in plain words and accepted by name.",
      ],
      followUp: "How will you hand out new passwords to people you know only by voice?",
    },
  },
];
