import { type Element, isTag, isText, type ParentNode } from "domhandler";
import type { Reader } from "./formats.ts";
import { openParts } from "./office.ts";
import { isMonospace, kindOfStyle, type Paragraph, toText, usual } from "./paragraphs.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";
import { attribute, child, elements, lineage, localName } from "./xml.ts";

// Headers, footers, comments and notes are other parts of the file, which are never opened.
const NOT_PROSE = new Set([
  "del",
  "moveFrom",
  "drawing",
  "pict",
  "object",
  "AlternateContent",
  "oMath",
  "rt",
]);
const CHARACTERS = new Map(Object.entries({ tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const TWIPS_IN_POINT = 20;

type Styles = ReadonlyMap<string | undefined, Element>;

export const read: Reader = async (file, decode) => {
  const part = await openParts(file, decode);
  const body = child(await part(/^word\/document\d*\.xml$/), "document", "body");
  if (!body) throw new Unreadable(CAUSES.damaged);
  const listed = elements(child(await part(/^word\/styles\.xml$/), "styles"), "style");
  const styles: Styles = new Map(listed.map((style) => [attribute(style, "styleId") ?? "", style]));

  const paragraphs: Paragraph[] = [];
  let carried = "";
  for (const element of descendants(body, "p")) {
    const paragraph = readParagraph(element, styles);
    const text = carried + paragraph.text;
    // A tracked deletion of the paragraph mark joins this paragraph to the next.
    const isJoined = !!child(element, "pPr", "rPr", "del");
    if (!isJoined) paragraphs.push({ ...paragraph, text });
    carried = isJoined ? text : "";
  }
  return toText([...paragraphs, { text: carried }]);
};

const value = (parent: Element | undefined, ...path: [string, ...string[]]): string | undefined =>
  attribute(child(parent, ...path), "val");

function descendants(parent: ParentNode, name: string): Element[] {
  return parent.children.filter(isTag).flatMap((element) => {
    const isContents = value(element, "sdtPr", "docPartObj", "docPartGallery") === "Table of Contents";
    if (isContents || NOT_PROSE.has(localName(element.name))) return [];
    return localName(element.name) === name ? [element] : descendants(element, name);
  });
}

function readParagraph(element: Element, styles: Styles): Paragraph {
  const stylesFrom = (id: string | undefined) => lineage(styles, id, (style) => value(style, "basedOn"));
  const own = stylesFrom(value(element, "pPr", "pStyle"));
  const names = own.map((style) => value(style, "name") ?? "").join("|");
  if (/^toc \d/i.test(names)) return { text: "" };

  const runs = descendants(element, "r").map((run) => {
    const fonts = [run, ...stylesFrom(value(run, "rPr", "rStyle")), ...own].map((from) =>
      attribute(child(from, "rPr", "rFonts"), "ascii"),
    );
    return { text: readRun(run), monospace: isMonospace(fonts.find(Boolean)) };
  });
  const formats = [element, ...own].map((from) => child(from, "pPr"));
  const indents = formats.map((format) => child(format, "ind"));
  const twips = (name: string) => Number(indents.map((indent) => attribute(indent, name)).find(Boolean)) || 0;
  const isList =
    /list/i.test(names) || formats.some((format) => child(format, "numPr")) || twips("hanging") > 0;
  return {
    text: runs.map(({ text }) => text).join(""),
    kind: kindOfStyle(names),
    indent: isList ? 0 : (twips("left") || twips("start")) / TWIPS_IN_POINT,
    monospace: usual(runs, ({ monospace }) => monospace),
  };
}

function readRun(run: Element): string {
  const hidden = child(run, "rPr", "vanish");
  if (hidden && !["0", "false", "off"].includes(attribute(hidden, "val") ?? "")) return "";
  const pieces = run.children.filter(isTag).flatMap(({ name, children }) => {
    if (localName(name) === "t") return children.filter(isText).map(({ data }) => data);
    return CHARACTERS.get(localName(name)) ?? [];
  });
  return pieces.join("");
}
