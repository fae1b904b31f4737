import type { Notice } from "../../js/index.ts";

/** Errors, read out when they appear. */
export function Errors({ messages }: { messages: readonly string[] }) {
  if (!messages.length) return null;
  return (
    <div class="errors" role="alert">
      {messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}

/** The engine's notices. */
export function Notices({ notices }: { notices: readonly Notice[] }) {
  if (!notices.length) return null;
  return (
    <ul class="notices">
      {notices.map(({ message }) => (
        <li key={message}>{message}</li>
      ))}
    </ul>
  );
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
