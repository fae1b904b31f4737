import { type ChildNode, type Element, isTag, isText, type ParentNode } from "domhandler";
import type { Reader } from "./formats.ts";
import { openParts } from "./office.ts";
import { isMonospace, kindOfStyle, type Paragraph, toPoints, toText } from "./paragraphs.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";
import { attribute, child, elements, lineage, localName } from "./xml.ts";

// Headers and footers stand in the styles' part, of which only the styles are read.
const NOT_PROSE = new Set([
  "tracked-changes",
  "annotation",
  "note",
  "frame",
  "custom-shape",
  "table-of-content",
  "number",
  "ruby-text",
]);
const MOST_SPACES = 100;

type StylesOf = (element: Element) => Element[];

export const read: Reader = async (file, decode) => {
  const part = await openParts(file, decode);
  const manifest = elements(child(await part(/^META-INF\/manifest\.xml$/), "manifest"), "file-entry");
  if (manifest.some((entry) => child(entry, "encryption-data"))) throw new Unreadable(CAUSES.password);
  const content = child(await part(/^content\.xml$/), "document-content");
  const body = child(content, "body", "text");
  if (!body) throw new Unreadable(CAUSES.damaged);

  const named = child(await part(/^styles\.xml$/), "document-styles", "styles");
  const listed = [named, child(content, "automatic-styles")].flatMap((list) => elements(list, "style"));
  const styles = new Map(listed.map((style) => [attribute(style, "name") ?? "", style]));
  const stylesOf: StylesOf = (element) =>
    lineage(styles, attribute(element, "style-name"), (style) => attribute(style, "parent-style-name"));
  return toText(paragraphsIn(body, stylesOf, false));
};

const property = (styles: Element[], group: "text" | "paragraph", name: string): string | undefined =>
  styles.map((style) => attribute(child(style, `${group}-properties`), name)).find(Boolean);

const isProse = (element: Element, stylesOf: StylesOf): boolean =>
  !NOT_PROSE.has(localName(element.name)) && property(stylesOf(element), "text", "display") !== "none";

function paragraphsIn(parent: ParentNode, stylesOf: StylesOf, inList: boolean): Paragraph[] {
  return parent.children.filter(isTag).flatMap((element) => {
    const name = localName(element.name);
    if (!isProse(element, stylesOf)) return [];
    if (name !== "p" && name !== "h") return paragraphsIn(element, stylesOf, inList || name === "list");
    const styles = stylesOf(element);
    const names = styles.map((style) => attribute(style, "display-name") ?? attribute(style, "name"));
    const hangs = toPoints(property(styles, "paragraph", "text-indent")) < 0;
    return {
      text: element.children.map((node) => textOf(node, stylesOf)).join(""),
      kind: kindOfStyle(names.join("|")),
      indent: inList || hangs ? 0 : toPoints(property(styles, "paragraph", "margin-left")),
      monospace: isMonospace(property(styles, "text", "font-name")),
    };
  });
}

function textOf(node: ChildNode, stylesOf: StylesOf): string {
  if (isText(node)) return node.data.replace(/[ \t\r\n]+/g, " ");
  if (!isTag(node) || !isProse(node, stylesOf)) return "";
  switch (localName(node.name)) {
    case "s":
      return " ".repeat(Math.min(Number(attribute(node, "c") ?? 1), MOST_SPACES));
    case "tab":
      return "\t";
    case "line-break":
      return "\n";
    default:
      return node.children.map((inner) => textOf(inner, stylesOf)).join("");
  }
}
