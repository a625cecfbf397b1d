import type { Box } from "../document.ts";
import { boxThrough, heightOf, type Matrix, multiply, widthOf } from "./geometry.ts";
import { floatAt, type Pdfium } from "./pdfium.ts";

/** The straight lines drawn on a page, which are what separates a table's cells. */
export interface Rules {
  horizontal: Box[];
  vertical: Box[];
}

const PATH = 2;
const FORM = 5;
const LINE_TO = 0;
const THICKEST_RULE = 3.5;
const SHORTEST_RULE = 8;
const MOST_SEGMENTS = 600;

export function rulesOn(pdfium: Pdfium, page: number, toPage: Matrix): Rules {
  const { scratch } = pdfium;
  const rules: Rules = { horizontal: [], vertical: [] };

  const addIfRule = (box: Box): boolean => {
    const [width, height] = [widthOf(box), heightOf(box)];
    if (height <= THICKEST_RULE && width >= SHORTEST_RULE) rules.horizontal.push(box);
    if (width <= THICKEST_RULE && height >= SHORTEST_RULE) rules.vertical.push(box);
    return width <= THICKEST_RULE || height <= THICKEST_RULE;
  };

  const matrixOf = (object: number, outer: Matrix) => {
    pdfium._FPDFPageObj_GetMatrix(object, scratch);
    return multiply([0, 1, 2, 3, 4, 5].map((index) => floatAt(pdfium, index)) as Matrix, outer);
  };

  const addOutline = (path: number, outer: Matrix) => {
    const segments = pdfium._FPDFPath_CountSegments(path);
    pdfium._FPDFPath_GetDrawMode(path, scratch, scratch + 4);
    // A plain filled rectangle is shading, which Word draws behind each line of text.
    const isStroked = pdfium.HEAPU32[scratch / 4 + 1] !== 0;
    if (segments > MOST_SEGMENTS || (!isStroked && segments <= 5)) return;
    const matrix = matrixOf(path, outer);
    let [x, y] = [0, 0];
    for (let index = 0; index < segments; index++) {
      const segment = pdfium._FPDFPath_GetPathSegment(path, index);
      pdfium._FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
      const [nextX, nextY] = [floatAt(pdfium, 0), floatAt(pdfium, 1)];
      if (pdfium._FPDFPathSegment_GetType(segment) === LINE_TO) addIfRule(boxThrough(matrix, x, y, nextX, nextY));
      [x, y] = [nextX, nextY];
    }
  };

  const visit = (object: number, outer: Matrix) => {
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === PATH) {
      pdfium._FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      const box = boxThrough(outer, floatAt(pdfium, 0), floatAt(pdfium, 1), floatAt(pdfium, 2), floatAt(pdfium, 3));
      if (!addIfRule(box) && widthOf(box) > 20) addOutline(object, outer);
    } else if (type === FORM) {
      const inner = matrixOf(object, outer);
      const count = pdfium._FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(pdfium._FPDFFormObj_GetObject(object, index), inner);
    }
  };

  const count = pdfium._FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) visit(pdfium._FPDFPage_GetObject(page, index), toPage);
  return rules;
}

export function isRuledBeside({ vertical }: Rules, left: Box, right: Box): boolean {
  const y = (right.top + right.bottom) / 2;
  return vertical.some(
    (rule) => rule.right >= left.right - 1 && rule.left <= right.left + 1 && rule.top < y && rule.bottom > y,
  );
}

/** An underline is as wide as its words. A table's rule runs past them. */
export function isRuledBelow({ horizontal }: Rules, upper: Box, lower: Box): boolean {
  const [from, to] = [upper.bottom - 2, lower.top + 3];
  const x = Math.max(upper.left, lower.left) + 2;
  return horizontal.some((rule) => {
    const isUnderline = rule.left >= upper.left - 1 && rule.right <= upper.right + 4 && rule.top < upper.bottom + 1;
    return rule.bottom >= from && rule.top <= to && rule.left < x && rule.right > x && !isUnderline;
  });
}
