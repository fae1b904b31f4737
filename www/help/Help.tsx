import "./help.css";
import { useRef, useState } from "preact/hooks";

const TOPICS: [question: string, answer: string][] = [
  [
    "Which tab do I need?",
    "“One text” asks whether a known writer wrote a questioned text. “A class” asks that of every essay in a class. “Accounts” looks for one writer behind several names. “Candidates” ranks a few named writers for a text.",
  ],
  [
    "Which texts should I use?",
    "Use known texts that you are sure of, and several if you can. Compare like with like: essays with essays, posts with posts, from about the same time. More text gives a firmer answer. Texts of the same kind by other writers, given as reference texts, show what is ordinary in that kind of writing.",
  ],
  [
    "What does the ratio mean?",
    "It says how much more often this likeness of style turns up when one person wrote the texts than when two did. A ratio of 30 means thirty times as often, and 1/30 points just as hard the other way. It is not the chance that the person wrote the text: that also depends on everything else that you know.",
  ],
  [
    "What if the result is inconclusive, or weak?",
    "Inconclusive means that the style says nothing useful. It is no sign of guilt or of innocence. Weak support is often wrong. Under each result, a plot shows how often cases with a known answer came out as strongly.",
  ],
  [
    "What is left out?",
    "Quotations, citations, markup, signatures and passages that both sides have are no one’s style, and are left out. The result lists them, and you can put them back. To leave out more, select a passage and exclude it. Decide that before you see the result.",
  ],
  [
    "What is topic-blind?",
    "It ignores content words, so that a shared subject counts for less. It is somewhat less sharp. Each result shows the ratio both ways.",
  ],
  [
    "How do I make a report?",
    "Under a result, fill in “Details for the report”, then choose “Print or save as PDF”. The report quotes the texts in full, so guard it as you would them.",
  ],
  [
    "What can it not do?",
    "It cannot prove who wrote a text. It is not validated for disguised or imitated style, or for translations. A result is a reason to look further, never a reason by itself to accuse anyone.",
  ],
  [
    "Where do my texts go?",
    "Nowhere. They are compared in this browser, and nothing is stored unless you save it. Once the page has loaded, it works without a connection.",
  ],
];

/** It is part of the page's own bundle, so it needs no connection. */
export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  function show() {
    setOpen(true);
    dialog.current?.showModal();
  }
  return (
    <div>
      <button type="button" onClick={show}>
        Help
      </button>
      <dialog class="help" ref={dialog} aria-label="Help" onClose={() => setOpen(false)}>
        <div class="stack">
          <form method="dialog" class="row spread">
            <h2>Help</h2>
            <button type="submit">Close</button>
          </form>
          {open &&
            TOPICS.map(([question, answer]) => (
              <section key={question}>
                <h3>{question}</h3>
                <p>{answer}</p>
              </section>
            ))}
        </div>
      </dialog>
    </div>
  );
}
