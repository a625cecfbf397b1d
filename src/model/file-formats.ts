export const FILE_FORMATS = {
  pdf: { mime: "application/pdf", extensions: ["pdf"] },
  docx: { mime: "application/vnd.openxmlformats-officedocument.wordprocessingml.document", extensions: ["docx"] },
  xlsx: { mime: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", extensions: ["xlsx"] },
  xls: { mime: "application/vnd.ms-excel", extensions: ["xls"] },
  csv: { mime: "text/csv", extensions: ["csv"] },
  txt: { mime: "text/plain", extensions: ["txt"] },
  jpg: { mime: "image/jpeg", extensions: ["jpg", "jpeg"] },
  png: { mime: "image/png", extensions: ["png"] },
  gif: { mime: "image/gif", extensions: ["gif"] },
  webp: { mime: "image/webp", extensions: ["webp"] },
} as const;

export type FileFormat = keyof typeof FILE_FORMATS;

export const ACCEPTED_EXTENSIONS: string[] = Object.values(FILE_FORMATS).flatMap((format) => format.extensions);

export const CLIENT_EXPORT_EXTENSION = ".muster";

export const isImage = (mime: string) => mime.startsWith("image/");

export function unsupportedFileType(type: string): string {
  return `Unsupported file type: ${type}. Please upload PDF, Word, Excel, CSV, text files, or images (JPG, PNG, GIF, WEBP).`;
}
