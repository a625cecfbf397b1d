import type { Plot } from "../../plot.ts";

export const CAUSES: Plot["causes"] = {
  // Told by the investigator, in his closing report.
  wayIn: {
    otherwise:
      "The hole was in the sign-in page, which has to face the internet. Nothing you could have bought or installed that week would have closed it.",
    "remote-access":
      "The intruder chose from a survey of the internet. Your remote sign-in answered any stranger, from any country, so you made his list.",
    firewall:
      "The attack works only on the gateway’s maintenance page, which no stranger should be able to see. Your firewall showed it to the world.",
    "secure-configuration":
      "The attack needs an optional feature that {maker}’s guide says to switch off. Yours was on, and I found nobody who had ever used it.",
    inventory:
      "The intruder came through a second public address on the gateway, set up for a project and forgotten. It is on none of your lists.",
    "security-testing":
      "The attack needs a maintenance page left open to strangers. A routine scan found yours in four minutes, when I ran one. None was scheduled.",
    "vendor-access":
      "The attack came through the gateway’s channel for outside support, which can be shut between visits. Yours stood open day and night.",
    "passwords/default":
      "The flaw took the intruder as far as a maintenance sign-in. The password for that was still the one printed in {maker}’s manual.",
  },
  // Told by the investigator, on the day of the discovery.
  spread: {
    otherwise:
      "The gateway sees every sign-in that passes through it, so he simply waited for an administrator to work from home.",
    patching:
      "He found a server that was months behind on its security updates, and took it over with a tool anyone can download.",
    "supported-systems":
      "He made his base on a machine so old that its maker has stopped fixing it. He had his pick of holes.",
    segmentation:
      "From the gateway he could reach your servers directly. I tried the same route this morning, and nothing stopped me either.",
    "least-privilege":
      "He stole an ordinary employee’s sign-in, and it opened records that have nothing to do with her job.",
    "least-privilege/admin":
      "You have so many administrators that he only had to wait a day for one to sign in. That account opened everything.",
    mfa: "He collected passwords as people typed them into the gateway, then tried them until he found an account that asked for nothing more.",
    passwords: "I can see him stop at one password on the way in. It took him about ten minutes to get hold of it.",
    "passwords/reused":
      "A password that he caught at the gateway also opened the server with the records. He got it on the first try.",
    "passwords/exposed":
      "He searched your files for the word “password,” and got back a list of them that anyone could read.",
    "secure-configuration/network":
      "An old Windows setting let him borrow people’s sign-ins as they crossed the network. He had a useful one within the hour.",
    "application-security":
      "He found a flaw in one of your own applications, and used it to make the thing fetch the records for him.",
    "account-reviews":
      "He moved around under an account that nobody here will claim as theirs. I’ve been asking all morning why it exists.",
    "account-reviews/leavers":
      "He went about under the name of someone who left you last year. Her account was still open, with everything it used to reach.",
  },
  // Told by whoever looks after IT, on the morning of the discovery.
  unnoticed: {
    otherwise:
      "Security software can’t be installed on that box, and he wipes his own lines from its log. I saw what he wanted me to see.",
    monitoring:
      "The gateway has been calling the same foreign address four times a day. It took me ten minutes to see, once I looked. Nobody had been looking.",
    "monitoring/records":
      "Our logs only go back a few days. By the time I searched them, he was part of what normal looked like.",
    "endpoint-protection":
      "He ran his tools on one of our own machines, and picked one with nothing on it that would object.",
    firewall:
      "Our firewall let his calls home go straight out. A tighter rule would have blocked the first one and told me.",
    training:
      "Two people noticed the gateway asking for their passwords twice. They typed them again and told nobody. We never taught them to.",
    governance:
      "I thought {maker} watched that box. Their contract says that we do, and nobody here was ever given the job.",
    "vendor-review":
      "{maker} quietly warned some customers a month ago, the ones whose contracts require it. We never asked for that in ours.",
  },
  // Told by the investigator, in his closing report.
  slowRecovery: {
    otherwise:
      "The gateway’s storage is sealed, and {maker}, with hundreds of customers in line, took nine days to unlock it.",
    "continuity-plan":
      "The people I need for the repairs spend their days holding together a manual routine that they are still inventing. I get them after six.",
    "continuity-plan/single":
      "One box carried both remote work and the link, and you had no spare. Everything else waited on its replacement.",
    backups:
      "I asked for backups from before the break-in, and got none that I could use. Each machine he touched is being rebuilt by hand.",
    "backups/reachable":
      "Your backups were within his reach for seven weeks, so I cannot trust them. Each machine he touched is being rebuilt by hand.",
    "response-plan":
      "The cleanup began three days after the discovery. You spent them deciding who would do what, which one rehearsal would have settled.",
    inventory:
      "I was given a list of your machines, and have since found four that are not on it. Each one restarts the search.",
    "breach-notification":
      "A week went on working out who must be told, and how soon. Nobody had looked into it before, and the repairs waited.",
    "data-handling":
      "I am still working out whose details he copied. I keep finding records in places where nobody knew that they were kept.",
    insurance: "My work stopped twice while you tried to learn whether any insurance would pay for the next stage.",
  },
};
