import type { ExclusionReason } from "../../js/index.ts";

/** What a passage is, by the reason for leaving it out. */
export const REASONS: Record<ExclusionReason, string> = {
  user: "Excluded by the user",
  shared: "Copied between the two sides",
  repeated: "Repeats of an earlier passage",
  common: "Shared by many writers in the group",
  otherLanguage: "In another language",
  unusable: "Not prose in this language",
  quotation: "Quotations and quoted replies",
  bibliography: "Lists of sources",
  citation: "Citations and notes",
  heading: "Title blocks and headings",
  table: "Tables and captions",
  code: "Source code and formulas",
  signature: "Signatures, footers and disclaimers",
  speaker: "Speakers’ names and times",
  numbering: "Page numbers, line numbers and timestamps",
  mention: "Mentions and hashtags",
  address: "Web and mail addresses",
  markup: "Markup",
  damage: "Damage, such as lost capitals or misread characters",
};

export const ALL_REASONS = Object.keys(REASONS) as ExclusionReason[];

/** Whether the engine can be asked to keep such passages. */
export const canBeKept = (reason: ExclusionReason): boolean => reason !== "user" && reason !== "unusable";
