import type { Plot } from "../../plot.ts";

export const CAUSES: Plot["causes"] = {
  wayIn: {
    otherwise:
      "The thief used a flaw in a file transfer tool from {vendor}. Nobody knew of it then, and the fix that came later left no sign of the visit.",
    "application-security":
      "The thief spent two evenings poking at {portal} and found a flaw in how it was built. On the third evening it handed him the folder.",
    "application-security/injection":
      "The thief typed a command into a box on {portal} that expects a name. It was carried out, and he had the run of the folder.",
    "application-security/access":
      "{Portal} hands over any file that is asked for by number, without checking whose it is. The thief simply counted upward.",
    "cloud-configuration":
      "The folder is in a cloud account, shared far more widely than anyone meant. The thief broke nothing. He asked for the files and was given them.",
    "cloud-configuration/public":
      "The folder is cloud storage that opens for anyone who has its address. I opened it from my own phone, in your parking lot, without a password.",
    passwords:
      "The thief signed in to the folder with a real password. I set out to get the same one, the way he would have, and had it in twenty minutes.",
    "passwords/default":
      "The device that holds the folder still had the password it was shipped with. The thief could read it in the maker’s manual, as I did.",
    "passwords/guessing":
      "The thief tried some nine thousand passwords on the folder in one weekend. Nothing locked him out or slowed him down, and the last one worked.",
    patching:
      "The server in front of the folder had a flaw whose fix came out five months ago. The thief searched the internet for servers still without it, and yours answered.",
    "supported-systems":
      "The server that holds the folder is so old that its maker has stopped fixing it. The thief used a hole that has been public for two years.",
    mfa: "The thief bought an employee’s stolen password and tried it on each of your sign-in screens. One of them asked for nothing else, and led to the folder.",
    "mfa/email":
      "The thief opened an employee’s mailbox with a stolen password, which was all it asked for. An old message there held the link and the key to the folder.",
    "remote-access":
      "The thief came in by the route your staff use from home. It let a stranger connect at one in the morning, from another continent, and go straight to the folder.",
    "account-reviews":
      "The thief signed in to the folder as “exports2.” I have asked everyone who answers for that account, and no two gave the same name.",
    "account-reviews/leavers":
      "The thief signed in to the folder as an employee who left two years ago. Her keys were collected on her last day, but her account was never closed.",
    "secure-configuration":
      "A maintenance setting on the server had been left switched on, and nobody had reviewed it since. It let the thief borrow the server’s own access to the folder.",
  },
  spread: {
    otherwise:
      "We did delete the archive, on schedule. A storage repair last year brought it back from an old snapshot, and nobody was told.",
    "data-handling":
      "We kept the archive “for six months, just in case.” That was five years ago, and nothing here tracks such files or stops them from leaving.",
    "stored-data-encryption":
      "The archive was never encrypted. I double-clicked it, and there were the notes, as plain as the day they were typed.",
    "least-privilege":
      "The access the thief had should have stopped at the nightly export. It opens everything around it, because that was quicker to set up.",
    segmentation:
      "The folder only links to the archive, which sits back in the office. With no wall between outsiders and the office, he followed the link.",
    patching:
      "The storage that holds the archive is a year behind on security updates. One of them would have kept him out of that corner.",
    "supported-systems":
      "The archive sits on the old system’s own storage box, which its maker gave up on years ago. Any beginner could open it.",
    inventory:
      "The archive isn’t on any list of what we have, and neither is the disk it’s on. I didn’t know that disk was still attached.",
    "vendor-review":
      "The contractor who moved our data was supposed to destroy this copy afterward. We never put that in writing, and never asked if they had.",
    governance:
      "I found an old e-mail asking if the archive could be deleted. Three people were on it, and each replied that it wasn’t their call.",
    backups:
      "Nobody trusted the backups to bring the old system back, so someone parked this copy where it would be handy. It never moved again.",
  },
  unnoticed: {
    otherwise:
      "The thief copied the files during the nightly export, at its usual speed. Your charts showed a routine job that once ran long.",
    monitoring:
      "A stranger downloaded for nearly five hours, in the middle of the night, and no warning reached anyone. I was the first person to look.",
    "security-testing":
      "The way in had been open for over a year. I found it in a morning, with a routine test that nobody had been asked to run.",
    firewall:
      "A month’s worth of data left in one night, for an address you have never dealt with. Your firewall was set to let it through.",
    "endpoint-protection":
      "The thief left a small program on the server to watch for new files. Nothing there was able to spot it, and it ran until I came.",
    training:
      "A {customer} reported an oddly well-informed scam call a month before the listing. The employee who answered had never been told to pass such things on.",
    "vendor-access":
      "Someone did see the night’s activity, and took it for a supplier at work. Your suppliers connect at any hour without telling you.",
  },
  slowRecovery: {
    otherwise:
      "A third of the old addresses are out of date. Each is being traced by hand, so that no letter lands with the wrong person.",
    "breach-notification":
      "The people in the archive now live under many different rules. Nobody had been lined up to work those out, and their letters went two weeks late.",
    "response-plan":
      "The second notice went through nine drafts and lost a week between desks, while people worked out who should be doing what.",
    "response-plan/authority":
      "The second notice sat finished for six days. Nothing says who may approve one, and nobody wished to be the first.",
    "monitoring/records":
      "I have had to examine each system by hand for a second visit, because the records that would have told me were never kept.",
    "data-handling":
      "Three times I thought the count was final, and three times another untracked copy turned up and had to be compared.",
    insurance:
      "The tracing of present addresses stood still for ten days while you tried to learn whether any policy would pay for it.",
    backups:
      "I needed that night’s export to know exactly who was in it. Your backups could not produce it, and rebuilding it took twelve days.",
  },
};
