import { type Element, isTag, type ParentNode } from "domhandler";
import { parseDocument } from "htmlparser2";

/** Parses without a browser document, so that nothing in the file can be fetched or run. */
export const parseXml = (xml: string): ParentNode => parseDocument(xml, { xmlMode: true });

/** A name without its namespace prefix, which each program chooses for itself. */
export const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export const elements = (parent: ParentNode | undefined, name: string): Element[] =>
  parent?.children.filter(isTag).filter((element) => localName(element.name) === name) ?? [];

/** The first element down this path of names. */
export function child(parent: ParentNode | undefined, name: string, ...rest: string[]): Element | undefined {
  return rest.reduce<Element | undefined>(
    (found, next) => elements(found, next)[0],
    elements(parent, name)[0],
  );
}

export const attribute = (element: Element | undefined, name: string): string | undefined =>
  Object.entries(element?.attribs ?? {}).find(([key]) => localName(key) === name)?.[1];

/** A style, then the styles that it is based on. */
export function lineage(
  styles: ReadonlyMap<string | undefined, Element>,
  name: string | undefined,
  parentOf: (style: Element) => string | undefined,
): Element[] {
  const found: Element[] = [];
  for (let style = styles.get(name); style && !found.includes(style); style = styles.get(parentOf(style))) {
    found.push(style);
  }
  return found;
}
