/** Work that follows what is typed waits for a pause this long. */
export const TYPING_PAUSE_MS = 100;
