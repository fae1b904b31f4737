// Each job's texts, as the engine takes them for a map.
import type {
  AccountSummary,
  Accounts,
  CandidateReport,
  Collection,
  Lineup,
  PairReport,
  Shortlist,
  Tabled,
} from "../../js/index.ts";

/** More than any map shows. It spares copying a large table to the worker. */
const MOST_SENT = 100;

export function ofShortlist({ candidates, questioned, language, topicBlind }: Shortlist): Collection {
  const known = candidates.flatMap(({ name: author, texts }) => texts.map((text) => ({ ...text, author })));
  return {
    texts: [...known, ...questioned.map((text) => ({ ...text, questioned: true }))],
    language,
    topicBlind,
  };
}

export function ofPairs(accounts: Accounts, { report }: Tabled<PairReport>): Collection {
  const ranked = report.pairs.flatMap(({ first, second }) => [first, second]);
  return ofAccounts(accounts, ranked, report.accounts);
}

export function ofLineup(
  { candidates, questioned }: Lineup,
  { report }: Tabled<CandidateReport>,
): Collection {
  const ranked = report.candidates.map(({ account }) => account);
  return {
    ...ofAccounts(candidates, ranked, report.accounts),
    texts: [{ name: "The questioned text", text: questioned, questioned: true }],
  };
}

/** The accounts that were compared, from the top of the ranking down. */
function ofAccounts(given: Accounts, ranked: number[], summaries: AccountSummary[]): Collection {
  const compared = summaries.flatMap(({ refusal }, at) => (refusal ? [] : at));
  const order = [...new Set([...ranked, ...compared])];
  const accounts = order.slice(0, MOST_SENT).flatMap((at) => given.accounts[at] ?? []);
  return {
    accounts,
    others: order.length - accounts.length,
    language: given.language,
    topicBlind: given.topicBlind,
  };
}
