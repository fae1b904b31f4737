import PostalMime from "postal-mime";
import type { Reader } from "./formats.ts";
import { htmlToText } from "./html.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";

const MAIL_HEADERS = new Set(["from", "to", "subject", "date", "content-type"]);
const SIGNATURE = /^-- \r?$.*/ms;

/** A mail's body. Quoted replies come out as `> ` lines or under their header, where the engine finds them. */
export const read: Reader = async (file) => {
  const mail = await PostalMime.parse(await file.arrayBuffer(), { forceRfc822Attachments: true });
  if (!mail.headers.some(({ key }) => MAIL_HEADERS.has(key))) throw new Unreadable(CAUSES.damaged);
  // Where there are both, a program made the plain part from the other, with stars for bold and links spelt out.
  const text = mail.html ? htmlToText(mail.html) : (mail.text ?? "").replace(SIGNATURE, "");
  if (text.includes("\uFFFD")) throw new Unreadable(CAUSES.garbled);
  return text.trim();
};
