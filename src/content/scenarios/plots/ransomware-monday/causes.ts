import type { Plot } from "../../plot.ts";

export const CAUSES: Plot["causes"] = {
  // Told by the investigator, in her final report.
  wayIn: {
    otherwise:
      "An employee installed an update from a trade association’s website, which had been tampered with that morning. It gave the gang control of her computer.",
    mfa: "The gang bought one of your passwords from another criminal and typed it in. Nobody’s phone buzzed and no code was asked for. That account was its foothold.",
    "mfa/remote":
      "The gang bought an employee’s password and signed in as if she were working from home. No code was asked for. She was asleep at the time.",
    "mfa/email":
      "A stolen password opened an employee’s mailbox, with no code asked for. The gang sent a file from it to a colleague, who knew the sender and opened it.",
    passwords:
      "Nothing was forced. The gang got hold of a working password in under an hour, and your records show an ordinary sign-in at 3:12 on a Thursday morning.",
    "passwords/default":
      "A device on your network still had the password it left the factory with. The gang looked it up in the manual, and so did I.",
    "passwords/guessing":
      "The gang tried 31,000 passwords against one account in a single night, and was never shut out. The last one was right.",
    "remote-access":
      "The gang used the connection that lets staff work from home. It tries that door at thousands of places a day, and yours gave way within the hour.",
    patching:
      "The gang came through a known flaw in the device that joins your office to the internet. The fix had been out for four months. Installing it takes twenty minutes.",
    "supported-systems":
      "One of your servers could be reached from the internet, though its maker had stopped fixing it. The gang used a flaw that will never be repaired.",
    "application-security":
      "The gang found a flaw in one of your web applications, and worked from there to the server behind it. It took two evenings.",
    "application-security/injection":
      "The gang slipped its own instructions into one of your web pages, and the server carried them out. One of them was to let the gang in.",
    "account-reviews":
      "The gang signed in to an account that I could find no owner for. I asked four people whose it was, and got three different names.",
    "account-reviews/leavers":
      "The first sign-in was by an employee who left you last year. Her account was still open, and its password had been stolen from her home computer.",
    "email-security":
      "An e-mail about an overdue invoice reached your front office with nothing to mark it as false. Opening the attachment gave the gang that computer.",
    "vendor-access":
      "The gang broke into a company that services your equipment, and followed its connection to you. That connection is always on, so nobody was asked to approve the visit.",
  },
  // Told by whoever looks after IT, on Monday morning.
  spread: {
    otherwise:
      "The gang took over the tool I send updates with. Every computer that checks in thinks the locking program came from me.",
    "least-privilege":
      "The gang took an ordinary desk account, and it could open things that person’s job never needed. They just went where it let them.",
    "least-privilege/admin":
      "One of the everyday accounts they stole had administrator rights. They used it to make an administrator of their own, and every machine obeys that one.",
    "least-privilege/shares":
      "Almost anyone here can write to almost any shared folder. The gang needed one person’s account to ruin everybody’s files.",
    segmentation:
      "There’s no wall between the part of the network they landed on and the servers. I can follow them across it, a few seconds to each machine.",
    "secure-configuration":
      "I’ve found a setting on the servers that should have been locked down. The gang found it first, and went from one desk to the lot.",
    "secure-configuration/network":
      "An old Windows setting lets one computer borrow another’s sign-in, and ours is still on. The gang sat and waited until an administrator’s came by.",
    "endpoint-protection":
      "The gang is working from a machine with nothing on it that would stop them. The locking program has been running there since two this morning.",
    patching:
      "The servers were behind on their updates. The gang walked onto each one through the same hole, and the fix is sitting there waiting to be installed.",
    "supported-systems":
      "The gang is using our oldest server as a stepping stone. Its maker stopped sending fixes, so I have nothing to keep them off it with.",
    "mfa/admin":
      "The gang picked up an administrator’s password along the way. It doesn’t need a code to go with it, so that gave them every machine.",
    "passwords/reused":
      "The gang got the administrator password off one desktop and tried it on the next. It’s the same one. It’s the same on the servers.",
    "passwords/exposed":
      "There’s a file with our passwords in it, in plain text. The gang opened it last week, and they’ve been going down the list.",
  },
  // Told by the investigator, in her final report.
  unnoticed: {
    otherwise:
      "The copying was done slowly, with a common backup program, and looked like the work your servers always do at that hour.",
    monitoring:
      "Your own equipment raised a warning on each of the four nights. All four were still unread when I arrived.",
    "monitoring/records":
      "A technician wondered why the connection had been slow, and went to look. The night’s activity had not been recorded, so he found nothing and moved on.",
    training:
      "One employee, working late, watched her pointer open folders by itself. She took it for IT and went home. Nobody had ever told her to report such a thing.",
    firewall:
      "Your firewall lets the servers send anything to anywhere. It passed the files to rented storage overseas as readily as it passes an e-mail.",
    "endpoint-protection":
      "The copying tool is one that good security software recognizes on sight. The gang ran it on a computer that had none.",
    inventory:
      "The work was done from a computer in a closet, which appears on no list. Everyone I asked believed that it had been thrown out.",
    governance:
      "Two people saw a notice about a new administrator account. Each told me that security was the other’s job, and I found nothing in writing to settle it.",
    "data-handling":
      "Whole sets of records get exported here, and nobody keeps track of where they go. One more export drew no attention.",
  },
  // Told by the investigator, in person on Thursday.
  slowRecovery: {
    otherwise:
      "Your backups survived, but the gang was inside when the recent ones were made. I have to search each one before I can trust it.",
    backups:
      "I’ve opened three of your backups, and each is missing something different. We’re stitching one good copy together by hand.",
    "backups/untested":
      "Your backups said “success” every night, but Tuesday was the first time anyone tried restoring one. It has failed twice, eleven hours in.",
    "backups/reachable":
      "Your backups were on the network, so the gang erased them first. We’re working from a copy that {vendor} made five months ago.",
    "backups/missing":
      "The scanned documents were never in the backup. We’re fishing them out of people’s e-mail, one attachment at a time.",
    "continuity-plan":
      "There was no fallback ready, so the people I need for the rebuild are busy inventing one. I had them for two hours yesterday.",
    "response-plan":
      "We lost Monday and half of Tuesday to phone calls, settling things that could have been settled on any quiet afternoon last year.",
    "response-plan/authority":
      "I asked on Tuesday for permission to wipe the first server. Three people each thought it was for someone else to give. I got it this morning.",
    insurance:
      "The order for new equipment sat unsigned for two days, while people tried to find out whether any insurance would pay for it.",
  },
};
