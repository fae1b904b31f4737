//! Posts to accounts, across any number of tables.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::plan::Plan;
use super::screen::{self, Reason};
use super::survey::Survey;
use super::{Account, MAX_ROWS, Pool, Table, TableError, names};
use crate::figures::grouped;
use crate::report::Notice;

const MAX_ACCOUNTS: usize = 100_000;
/// So many bots are named in a notice.
const MOST_NAMED: usize = 5;

/// What an account's posts have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    /// An id that another forum's table has given to someone else, and the name.
    OtherId(String, String),
    /// A name, and a guest's address if there is one.
    Name(String, String),
}

struct Gathered {
    key: Key,
    account: Account,
    /// A digest of the columns of the table that it was first seen in.
    source: u64,
}

#[derive(Default)]
pub(super) struct Pooler {
    gathered: Vec<Gathered>,
    places: FxHashMap<Key, usize>,
    /// Names by id, and whether each is a bot's, from lists of users.
    users: FxHashMap<String, (String, bool)>,
    /// Digests of the posts of the tables before the last, and of the last.
    seen: FxHashSet<u64>,
    last: Vec<u64>,
    passed_over: BTreeMap<Reason, usize>,
    bots: BTreeSet<String>,
    rows: usize,
    bytes: usize,
}

impl Pooler {
    pub fn add(&mut self, table: &Table, survey: &Survey, plan: &Plan) -> Result<(), TableError> {
        self.rows += survey.rows;
        TableError::check_count("rows", self.rows, MAX_ROWS)?;
        self.seen.extend(self.last.drain(..));
        let source = FxBuildHasher
            .hash_one([&plan.ids, &plan.names].map(|own| own.first().map(|&at| &survey.columns[at].name)));
        table.scan(&mut |row| {
            let cells = survey.cells(row);
            // WordPress lists its writers, with their ids, above the posts that name them by their login.
            if let [("author_id", id), ("author_login", login), ..] = row {
                self.users.insert((*id).to_owned(), ((*login).to_owned(), false));
                return Ok(());
            }
            match self.add_post(&cells, plan, source) {
                Ok(()) => TableError::check_count("accounts", self.gathered.len(), MAX_ACCOUNTS)?,
                Err(reason) => *self.passed_over.entry(reason).or_default() += 1,
            }
            TableError::check_size("The posts have", self.bytes)
        })
    }

    /// Takes names from a list such as Slack's `users.json`. Says whether the table is one.
    pub fn add_users(&mut self, table: &Table, survey: &Survey) -> Result<bool, TableError> {
        let [ids, names, bots] =
            ["id userid", "username name displayname userlogin", "isbot"].map(|list| survey.named(list));
        let (Some(&id), Some(&name)) = (ids.first(), names.first()) else { return Ok(false) };
        table.scan(&mut |row| {
            let cells = survey.cells(row);
            let is_bot = bots.iter().any(|&at| cells[at] == "true");
            self.users.insert(cells[id].to_owned(), (cells[name].to_owned(), is_bot));
            TableError::check_count("rows", self.users.len(), MAX_ROWS)
        })?;
        Ok(true)
    }

    fn add_post(&mut self, cells: &[&str], plan: &Plan, source: u64) -> Result<(), Reason> {
        let first = |columns: &[usize]| {
            columns.iter().map(|&at| cells[at]).find(|cell| !screen::is_nothing(cell)).unwrap_or("")
        };
        let (name, text) = (first(&plan.names).nfc().collect::<String>(), first(&plan.texts));
        let reason = plan.screen.reason(cells).or(screen::is_bot(&name).then_some(Reason::Bot));
        if reason == Some(Reason::Bot) && !name.is_empty() && self.bots.len() <= MOST_NAMED {
            self.bots.insert(name.clone());
        }
        reason.map_or(Ok(()), Err)?;
        // Guests have the id 0, and a spreadsheet rounds long ids to such as 1.2E+17.
        let id = Some(first(&plan.ids))
            .filter(|id| !(id.is_empty() || *id == "0" && !plan.names.is_empty() || id.contains("E+")));
        let mut key = match id {
            _ if screen::is_nobody(&name) || id.is_some_and(screen::is_nobody) => {
                return Err(Reason::NoAuthor);
            }
            Some(id) => Key::Id(id.to_owned()),
            None if name.is_empty() || plan.screen.needs_id => return Err(Reason::NoAuthor),
            None => Key::Name(name.clone(), first(&plan.addresses).to_lowercase()),
        };
        if screen::is_no_post(text) {
            return Err(Reason::NoText);
        }
        if let (Some(id), Some(Gathered { account, source: theirs, .. })) =
            (id, self.places.get(&key).map(|&at| &self.gathered[at]))
            && *theirs != source
            && !(name.is_empty() || account.name.is_empty() || account.name == name)
        {
            key = Key::OtherId(id.to_owned(), name.clone());
        }
        let digest = FxBuildHasher.hash_one((&key, first(&plan.stamps), text));
        if self.seen.contains(&digest) {
            return Err(Reason::Repeat);
        }
        self.last.push(digest);
        let place = *self.places.entry(key).or_insert_with_key(|key| {
            let account = Account { name: String::new(), posts: Vec::new() };
            self.gathered.push(Gathered { key: key.clone(), account, source });
            self.gathered.len() - 1
        });
        let account = &mut self.gathered[place].account;
        if account.name.is_empty() {
            account.name = name;
        }
        account.posts.push(text.to_owned());
        self.bytes += text.len();
        Ok(())
    }

    pub fn finish(mut self) -> Pool {
        self.apply_users();
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        self.gathered.iter().for_each(|one| *counts.entry(one.account.name.clone()).or_default() += 1);
        let look_alikes = look_alikes(&self.gathered);
        let accounts = self.gathered.into_iter().map(|Gathered { key, mut account, .. }| {
            let (Key::Id(mark) | Key::OtherId(mark, _) | Key::Name(_, mark)) = key;
            if account.name.is_empty() {
                account.name = mark;
            } else if counts[&account.name] > 1 && !mark.is_empty() {
                account.name += &format!(" ({mark})");
            }
            account
        });
        let notices = self.passed_over.into_iter().map(|(reason, rows)| {
            let (code, why) = reason.wording();
            let names = if reason == Reason::Bot && !self.bots.is_empty() {
                format!(", by {}", some_of(&self.bots))
            } else {
                String::new()
            };
            Notice::new(
                code,
                format!(
                    "Passed over {why}: {} row{}{names}.",
                    grouped(rows),
                    if rows == 1 { "" } else { "s" }
                ),
            )
        });
        Pool { accounts: accounts.collect(), notices: notices.chain(look_alikes).collect() }
    }

    /// Names the accounts that had only an id, drops the bots, and joins a WordPress writer's posts and comments.
    fn apply_users(&mut self) {
        for at in 0..self.gathered.len() {
            let Key::Id(id) = &self.gathered[at].key else { continue };
            let Some((name, is_bot)) = self.users.get(id) else { continue };
            if *is_bot {
                *self.passed_over.entry(Reason::Bot).or_default() +=
                    self.gathered[at].account.posts.drain(..).len();
                self.bots.insert(name.clone());
            } else if let Some(&by_login) = self.places.get(&Key::Name(name.clone(), String::new())) {
                let posts = std::mem::take(&mut self.gathered[at].account.posts);
                self.gathered[by_login].account.posts.extend(posts);
            } else if self.gathered[at].account.name.is_empty() {
                self.gathered[at].account.name.clone_from(name);
            }
        }
        self.gathered.retain(|one| !one.account.posts.is_empty());
    }
}

/// Without ids, "Orla" beside "orla." may be a slip in typing or an impostor, and only the user can tell.
fn look_alikes(gathered: &[Gathered]) -> Option<Notice> {
    let mut firsts = FxHashMap::default();
    let names = gathered.iter().filter(|one| matches!(one.key, Key::Name(..))).map(|one| &one.account.name);
    let pairs = names.filter_map(|name| {
        let letters =
            Some(names::plain(&String::from_iter(name.nfkc()))).filter(|letters| !letters.is_empty())?;
        let first = *firsts.entry(letters).or_insert(name);
        (first != name).then(|| format!("\"{first}\" and \"{name}\""))
    });
    let pairs = some_of(&Vec::from_iter(pairs));
    let message = format!("Kept as two accounts, though the names differ only in case or signs: {pairs}.");
    (!pairs.is_empty()).then(|| Notice::new("similar-names", message))
}

/// The first few names.
pub(super) fn some_of<'n>(names: impl IntoIterator<Item = &'n String>) -> String {
    let names: Vec<&str> = names.into_iter().take(MOST_NAMED + 1).map(String::as_str).collect();
    let more = if names.len() > MOST_NAMED { " and others" } else { "" };
    names[..names.len().min(MOST_NAMED)].join(", ") + more
}
