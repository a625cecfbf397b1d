import { ReadableStream } from "node:stream/web";
import { AppError, messageOf } from "../errors.ts";

type Bytes = AsyncIterable<Uint8Array>;

export const AGE_MARK = "age-encryption.org/v1\n";

const webStreamOf = (bytes: Bytes) => ReadableStream.from(bytes) as globalThis.ReadableStream<Uint8Array>;

/** One system gives an accent as a letter of its own, and another does not. */
const canonical = (passphrase: string) => passphrase.normalize("NFC");

export async function* encrypted(bytes: Bytes, passphrase: string): Bytes {
  const encrypter = new (await import("age-encryption")).Encrypter();
  encrypter.setPassphrase(canonical(passphrase));
  yield* (await encrypter.encrypt(webStreamOf(bytes))) as unknown as Bytes;
}

export async function* decrypted(bytes: Bytes, passphrase: string): Bytes {
  const decrypter = new (await import("age-encryption")).Decrypter();
  decrypter.addPassphrase(canonical(passphrase));
  const plain = await decrypter.decrypt(webStreamOf(bytes)).catch((error) => {
    const isWrong = messageOf(error).includes("no identity matched");
    throw isWrong ? new AppError("unreadable_file", "That is not this archive's passphrase.") : error;
  });
  yield* plain as unknown as Bytes;
}
