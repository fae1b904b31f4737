import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Reader } from "./formats.ts";
import { type Paragraph, toPoints, toText } from "./paragraphs.ts";

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

const NOT_PROSE = names(
  "title script style template noscript svg math iframe object video audio canvas " +
    "nav header footer aside dialog button select textarea del rt",
);
const BLOCKS = names(
  "p div h1 h2 h3 h4 h5 h6 li dt dd td th caption figcaption blockquote pre hr " +
    "section article main address summary center ul ol table",
);
const NOT_PROSE_ROLES = /^(navigation|banner|contentinfo|complementary|doc-(noteref|endnotes|footnote))$/;
/** How word processors, mail programs and blogs mark notes, comments and signatures. */
const NOT_PROSE_NAMES =
  /\b(sdfootnote|sdendnote|Mso(Comment|Footnote|Endnote|Header|Footer)|footnotes\b|gmail_signature|moz-signature)/;
const NOT_PROSE_STYLES =
  /display:\s*none|mso-list:\s*ignore|mso-element:\s*(comment|footnote|header|footer)/i;

export const read: Reader = async (file, decode) => htmlToText(await decode(file));

/** Parses without a browser document, so that nothing in the page can be fetched or run. */
export function htmlToText(html: string): string {
  const page = parseDocument(html);
  const only = (name: string): Element | undefined => {
    const found = DomUtils.getElementsByTagName(name, page);
    return found.length === 1 ? found[0] : undefined;
  };
  const paragraphs: Paragraph[] = [{ text: "" }];
  for (const node of (only("main") ?? page).children) collect(node, { text: "" }, paragraphs);
  const tidy = (text: string) => text.replace(/ +/g, " ").replace(/ ?\n ?/g, "\n");
  return toText(paragraphs.map((paragraph) => ({ ...paragraph, text: tidy(paragraph.text) })));
}

function isProse({ name, attribs }: Element): boolean {
  const { role = "", title, style = "", id = "" } = attribs;
  return !(
    NOT_PROSE.has(name) ||
    "hidden" in attribs ||
    NOT_PROSE_ROLES.test(role) ||
    NOT_PROSE_NAMES.test(`${id} ${attribs.class}`) ||
    NOT_PROSE_STYLES.test(style) ||
    id === "comments" ||
    // LibreOffice's page header and footer.
    (name === "div" && (title === "header" || title === "footer"))
  );
}

/** Adds a node's text to the last paragraph. `around` is an empty paragraph of the enclosing block. */
function collect(node: ChildNode, around: Paragraph, paragraphs: Paragraph[]): void {
  const last = paragraphs.at(-1) as Paragraph;
  if (isText(node)) last.text += around.kind === "code" ? node.data : node.data.replace(/[\t\r\n]/g, " ");
  if (!isTag(node) || !isProse(node)) return;
  if (node.name === "br") last.text += "\n";
  const isBlock = BLOCKS.has(node.name);
  const inside = isBlock ? blockOf(node, around) : around;
  if (isBlock) paragraphs.push({ ...inside });
  for (const inner of node.children) collect(inner, inside, paragraphs);
  if (isBlock) paragraphs.push({ ...around });
}

function blockOf({ name, attribs: { style = "" } }: Element, around: Paragraph): Paragraph {
  const kind = name === "blockquote" ? "quotation" : name === "pre" ? "code" : undefined;
  const isInset = name === "p" && !/text-indent:\s*-/.test(style);
  const indent = isInset ? toPoints(/margin-left:([^;]*)/.exec(style)?.[1]) : 0;
  return { text: "", kind: around.kind === "quotation" ? around.kind : (kind ?? around.kind), indent };
}
