import { marked } from "marked";
import type { Reader } from "./formats.ts";
import { htmlToText } from "./html.ts";

const FRONT_MATTER = /^---[ \t]*\r?\n[\w-]+:.*?\n---[ \t]*\r?\n/s;

export const read: Reader = async (file, decode) =>
  htmlToText(marked.parse((await decode(file)).replace(FRONT_MATTER, ""), { async: false }));
