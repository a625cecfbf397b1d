interface Format {
  /** As a message lists it. */
  name: string;
  mime: string;
  extensions: readonly string[];
  /** Matches its first kilobyte, read as Latin-1. Not needed for a binary format that `file-type` knows. */
  opening?: RegExp;
  /** Matches the name of a part that only this kind of ZIP has. */
  zipPart?: RegExp;
}

const OFFICE = "application/vnd.openxmlformats-officedocument";

const FORMATS = {
  pdf: { name: "PDF", mime: "application/pdf", extensions: ["pdf"], opening: /^(.{0,4}|.*[\r\n])%PDF-\d/s },
  docx: {
    name: "Word",
    mime: `${OFFICE}.wordprocessingml.document`,
    extensions: ["docx"],
    zipPart: /^word\/document\d*\.xml$/,
  },
  xlsx: { name: "Excel", mime: `${OFFICE}.spreadsheetml.sheet`, extensions: ["xlsx"], zipPart: /^xl\/workbook\.xml$/ },
  xls: { name: "Excel", mime: "application/vnd.ms-excel", extensions: ["xls"] },
  csv: { name: "CSV", mime: "text/csv", extensions: ["csv"] },
  txt: { name: "text files", mime: "text/plain", extensions: ["txt"] },
  jpg: { name: "JPG", mime: "image/jpeg", extensions: ["jpg", "jpeg"] },
  png: { name: "PNG", mime: "image/png", extensions: ["png"] },
  gif: { name: "GIF", mime: "image/gif", extensions: ["gif"], opening: /^GIF8[79]a/ },
  webp: { name: "WEBP", mime: "image/webp", extensions: ["webp"] },
} satisfies Record<string, Format>;

export type FileFormat = keyof typeof FORMATS;
export const FILE_FORMATS: Record<FileFormat, Format> = FORMATS;

export const ACCEPTED_EXTENSIONS = Object.values(FILE_FORMATS).flatMap((format) => format.extensions);

export const CLIENT_EXPORT_EXTENSION = ".muster";

export const isImage = (mime: string) => mime.startsWith("image/");

function namesOf(areImages: boolean): string {
  const formats = Object.values(FILE_FORMATS).filter(({ mime }) => isImage(mime) === areImages);
  return [...new Set(formats.map(({ name }) => name))].join(", ");
}

export const ACCEPTED_FILES = `${namesOf(false)}, or images (${namesOf(true)})`;

export const unsupportedFileType = (type: string) => `Unsupported file type: ${type}. Please upload ${ACCEPTED_FILES}.`;
