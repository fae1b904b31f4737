/** For every field that takes the user's text: spell-checkers, translators and writing aids can upload it. */
export const privateField = {
  spellcheck: false,
  translate: false,
  autocomplete: "off",
  // In this spelling it is set as an attribute, which every browser understands.
  autoCorrect: "off",
  autocapitalize: "off",
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;
