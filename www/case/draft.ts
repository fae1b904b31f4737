import type { Span } from "../../js/index.ts";

export interface NamedText {
  /** Where the text came from, such as a file's name. Pasted text has none. */
  name?: string;
  text: string;
}

/** A case as the user puts it together. */
export interface Draft {
  known: NamedText[];
  questioned: NamedText;
  reference: NamedText[];
  language?: string;
  topicBlind?: boolean;
  exclude?: Span[];
}
