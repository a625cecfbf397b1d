// Builds small PDF and Excel files, for the examples and for tests.
import { utils, write } from "@e965/xlsx";
import pdfmake from "pdfmake";

pdfmake.addFonts({
  Helvetica: {
    normal: "Helvetica",
    bold: "Helvetica-Bold",
    italics: "Helvetica-Oblique",
    bolditalics: "Helvetica-BoldOblique",
  },
  Courier: { normal: "Courier", bold: "Courier-Bold", italics: "Courier-Oblique", bolditalics: "Courier-BoldOblique" },
});
pdfmake.setUrlAccessPolicy(() => false);

/** `content` and `options` are pdfmake's. */
export function makePdf(content, options = {}) {
  // Set each time: pdfmake is one object, and a report rendered in the same process sets its own policy.
  pdfmake.setLocalAccessPolicy((path) => /^(Helvetica|Courier)/.test(path));
  const defaultStyle = { font: "Helvetica", fontSize: 10, lineHeight: 1.25 };
  return pdfmake
    .createPdf({ content, defaultStyle, pageMargins: 64, info: { creationDate: new Date(0) }, ...options })
    .getBuffer();
}

/** `sheets` maps each sheet's name to its rows. `layout` holds SheetJS's sheet properties, such as "!merges". */
export function makeWorkbook(sheets, { bookType = "xlsx", origin = "A1", layout = {} } = {}) {
  const workbook = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(workbook, Object.assign(utils.aoa_to_sheet(rows, { origin }), layout), name);
  }
  return write(workbook, { type: "buffer", bookType, compression: true });
}
