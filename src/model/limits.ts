const MEGABYTE = 1024 * 1024;

/** Past any of these, the answer is a quick refusal that names it. */
export const LIMITS = {
  uploadBytes: 50 * MEGABYTE,
  uploadWarningBytes: 10 * MEGABYTE,
  jsonBodyBytes: 2 * MEGABYTE,
  unpackedBytes: 500 * MEGABYTE,
  clientRecords: 200_000,
  clientFiles: 10_000,
  pdfPages: 2_000,
  ocrPages: 300,
  imagePixels: 100_000_000,
  workbookRows: 200_000,
  analysisMinutes: 20,
  analysisMemoryBytes: 1536 * MEGABYTE,
  listItems: 1_000,
  exerciseFindings: 500,
  exerciseSteps: 200,
  stepEntries: 30,
  participants: 500,
  personName: 80,
  remarkLength: 2_000,
  remarksEach: 60,
  mergedAtOnce: 100,
  profileEntries: 100,
  reportEntries: 200,
  planActions: 500,
  scenarios: 200,
  simulatedYears: 5_000_000,
  simulatedIncidents: 20_000_000,
  shareDays: 365,
  standardTextLength: 4_000,
  nameLength: 300,
  proseLength: 20_000,
} as const;

export const tooLargeFor = (what: string, bytes: number) => `${what} is larger than the ${bytes / MEGABYTE} MB limit.`;
export const UPLOAD_TOO_LARGE = tooLargeFor("The file", LIMITS.uploadBytes);
