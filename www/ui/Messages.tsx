import { useEffect, useRef } from "preact/hooks";
import type { Notice } from "../../js/index.ts";

/** Errors, read out and brought into view when they appear. */
export function Errors({ messages }: { messages: readonly string[] }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [messages.join()]);
  if (!messages.length) return null;
  return (
    <div class="errors" role="alert" ref={box}>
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
