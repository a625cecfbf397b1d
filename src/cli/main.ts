import { Command, Option } from "commander";
import { DEFAULT_MARKING, MARKINGS } from "../model/deliverable.ts";
import { ACCEPTED_FILES } from "../model/file-formats.ts";
import { messageOf } from "../server/platform/errors.ts";
import { VERSION } from "../server/platform/paths.ts";

// Each command loads its own code, so that `analyze` does not wait for the server's.
const program = new Command("muster").description("From a client's documents to a tabletop exercise.").version(VERSION);

program
  .command("serve")
  .description("run Muster; its settings are environment variables, listed in docs/operations.md")
  .option("--lan", "let phones on this network join an exercise, and nothing else (LAN_PORT)")
  .option("--no-worker", "leave analyses and mail to `muster worker` (PostgreSQL only)")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("worker")
  .description("do analyses, mail and other jobs for the servers on the same PostgreSQL")
  .action(async () => (await import("./worker.ts")).work());

program
  .command("analyze")
  .description(`list the findings in ${ACCEPTED_FILES}`)
  .argument("<file...>")
  .option("--json", "print one line of JSON for each file")
  .option("--no-ocr", "skip images and scanned pages, with a warning")
  .option("--no-llm", "do not use the language model that LLM_MODEL names")
  .action(async (files, options) => (await import("./analyze.ts")).analyze(files, options));

program
  .command("exercise")
  .description("write a tabletop exercise from the findings and plans in the files")
  .argument("[file...]")
  .requiredOption("--client <name>", "the client's name")
  .requiredOption("--industry <industry>", "such as healthcare or manufacturing, or law or accounting")
  .option("--threat <threat>", "such as ransomware; left out, the one that the findings make most likely")
  .option("--minutes <n>", "the length, from 60 to 180", "120")
  .option("--audience <audience>", "executive or technical", "executive")
  .option("--seed <n>", "the same seed gives the same telling")
  .option("--plot <id>", "which of the threat's plots to tell")
  .option("--profile <profile.json>", "what is known of the client, as the API gives a client")
  .option("--json", "print the exercise as JSON, in the API's shape")
  .addOption(
    new Option("--out <dir>", "write the guide, handout, cards, slides and events list there").conflicts("json"),
  )
  .option("--firm <name>", "with --out: whose documents they are", "Muster")
  .option("--marking <marking>", `with --out: ${MARKINGS.join(", ")}`, DEFAULT_MARKING)
  .option("--no-ocr", "skip images and scanned pages, with a warning")
  .action(async (files, options) => (await import("./exercise.ts")).exercise(files, options));

program
  .command("estimate")
  .description("say what incidents would cost, from a client's profile or from bare scenarios")
  .argument("<profile.json>")
  .option("--json", "print the whole estimate as JSON")
  .action(async (file, options) => (await import("./estimate.ts")).estimate(file, options));

program
  .command("reset-password")
  .description("give an account a new password, and print it")
  .argument("<email>")
  .option("--remove-second-factor", "for someone who has lost both their authenticator app and their backup codes")
  .action(async (email, options) => (await import("./reset-password.ts")).printNewPassword(email, options));

const PASSPHRASE_HELP = "\nA passphrase is taken from BACKUP_PASSPHRASE, or else asked for at the terminal.";

program
  .command("backup")
  .description("write the records, files and secret to one archive, while the server runs")
  .argument("<file>")
  .option("--encrypt", "encrypt it with a passphrase, as setting BACKUP_PASSPHRASE also does")
  .option("--replace", "write over the file if it exists")
  .addHelpText("after", PASSPHRASE_HELP)
  .action(async (file, options) => (await import("./backup.ts")).backup(file, options));

program
  .command("restore")
  .description("read a backup into the database and store that the settings name; stop the server first")
  .argument("<file>")
  .option("--replace", "delete the data that is there")
  .addOption(new Option("--check", "only check that the backup is whole").conflicts("replace"))
  .addHelpText("after", PASSPHRASE_HELP)
  .action(async (file, options) => (await import("./restore.ts")).restoreBackup(file, options));

program
  .command("replace-secret")
  .description("change a lost or leaked secret to SECRET, or to a new one; this ends every session and second factor")
  .requiredOption("--yes", "go ahead")
  .action(async () => (await import("./replace-secret.ts")).replaceTheSecret());

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`muster: ${messageOf(error)}`);
  process.exitCode = 1;
}
