import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";

// Never an argument, which other users of the machine could read and the shell would keep.

const SHORTEST = 12;

export const passphraseSetting = () => process.env.BACKUP_PASSPHRASE || undefined;

async function askUnseen(prompts: string[]): Promise<string[]> {
  if (!process.stdin.isTTY)
    throw new Error("A passphrase is needed. Set BACKUP_PASSPHRASE, or run this in a terminal.");
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  const lines = terminal[Symbol.asyncIterator]();
  try {
    const answers: string[] = [];
    for (const prompt of prompts) {
      process.stderr.write(prompt);
      const { value } = await lines.next();
      process.stderr.write("\n");
      if (!value) throw new Error("No passphrase was given.");
      answers.push(value);
    }
    return answers;
  } finally {
    terminal.close();
  }
}

export const knownPassphrase = async () => passphraseSetting() ?? String((await askUnseen(["Passphrase: "]))[0]);

export async function newPassphrase(): Promise<string> {
  const given = passphraseSetting();
  const [first = "", second = first] = given ? [given] : await askUnseen(["Passphrase: ", "Once more: "]);
  if (first !== second) throw new Error("The two passphrases differ.");
  if (first.length < SHORTEST) throw new Error(`A passphrase needs at least ${SHORTEST} characters.`);
  return first;
}
