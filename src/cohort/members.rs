//! The writers who make up a cohort, in an order that depends on their texts alone.

use crate::case::{Group, GroupKind, GroupMember};
use crate::style::Passage;
use crate::style::profile::{SEGMENT_TOKENS, segments};
use crate::style::view::{stretch, tokens};
use crate::text::{Token, tokenize};

/// More writers than this tell no more about what is ordinary, and their pairs grow with the square.
pub(crate) const MOST_MEMBERS: usize = 60;

/// A part with fewer tokens is too short to be tried.
const FEWEST_TOKENS: usize = 60;

/// One writer's texts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Member<'a> {
    pub known: Vec<Passage<'a>>,
    /// In a class, the essay that was handed in under their name.
    pub essay: Vec<Passage<'a>>,
}

impl<'a> Member<'a> {
    pub fn of(known: impl Into<Passage<'a>>) -> Self {
        Self { known: vec![known.into()], essay: Vec::new() }
    }

    /// However much a writer wrote, they count once, with one segment a side.
    pub(super) fn first_segments(&self) -> Self {
        let first = |passages: &[Passage<'a>]| segments(passages).swap_remove(0);
        Self { known: first(&self.known), essay: first(&self.essay) }
    }

    /// The start and the end of the known text, as near to these numbers of tokens as its length allows.
    pub(super) fn split(&self, wanted: [usize; 2]) -> Option<[Vec<Passage<'a>>; 2]> {
        let (all, [known, questioned]) =
            (tokens(&self.known), wanted.map(|tokens| tokens.min(SEGMENT_TOKENS)));
        let room = (all as u64 * questioned as u64 / (known + questioned).max(1) as u64) as usize;
        let questioned = questioned.min(room.clamp(all / 3, 2 * all / 3));
        let known = known.min(all - questioned);
        (known.min(questioned) >= FEWEST_TOKENS.min(wanted[0]).min(wanted[1]).max(1))
            .then(|| [stretch(&self.known, 0..known), stretch(&self.known, all - questioned..all)])
    }
}

/// A digest of some passages' text, which is the same on every platform.
pub(crate) fn digest(passages: &[Passage]) -> u64 {
    let mix = |state: u64, word: u64| (state.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    runs(passages).fold(0, |state, run| {
        let (words, rest) = run.as_bytes().as_chunks::<8>();
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        words.chain(rest.iter().map(|&byte| byte.into())).fold(mix(state, run.len() as u64), mix)
    })
}

fn runs<'a>(passages: &[Passage<'a>]) -> impl Iterator<Item = &'a str> {
    let spell = |text: &'a str, run: &[Token]| &text[run[0].start as usize..run[run.len() - 1].end as usize];
    passages.iter().flat_map(move |passage| passage.runs().map(move |run| spell(passage.text, run)))
}

/// The writers who serve, in the cohort's order, and each writer's place among them. No name or order has a part
/// in the choice.
pub(crate) fn chosen<'a>(writers: &[Member<'a>]) -> (Vec<Member<'a>>, Vec<Option<usize>>) {
    let mut order: Vec<usize> = (0..writers.len()).collect();
    order.sort_by_cached_key(|&at| (digest(&writers[at].known), digest(&writers[at].essay)));
    order.truncate(MOST_MEMBERS);
    let mut numbers = vec![None; writers.len()];
    order.iter().enumerate().for_each(|(number, &at)| numbers[at] = Some(number));
    (order.into_iter().map(|at| writers[at].clone()).collect(), numbers)
}

/// The members as a case carries them, so that it can be judged again as its table judged it.
pub(crate) fn to_group(kind: GroupKind, members: &[Member], own: [Option<usize>; 2]) -> Group {
    let spell = |passages: &[Passage]| runs(passages).map(str::to_owned).collect();
    let member = |member: Member| GroupMember { known: spell(&member.known), essay: spell(&member.essay) };
    Group {
        kind,
        members: members.iter().map(Member::first_segments).map(member).collect(),
        known_member: own[0],
        questioned_member: own[1],
    }
}

/// A group's texts in tokens. They are clean already.
pub(crate) struct GroupTokens<'a>(Vec<[Vec<Run<'a>>; 2]>);

type Run<'a> = (&'a str, Vec<Token>);

impl<'a> GroupTokens<'a> {
    pub fn new(group: &'a Group) -> Self {
        let read = |runs: &'a Vec<String>| runs.iter().map(|run| (run.as_str(), tokenize(run))).collect();
        Self(group.members.iter().map(|member| [&member.known, &member.essay].map(read)).collect())
    }

    pub fn members(&self) -> Vec<Member<'_>> {
        let members = self.0.iter().map(|sides| {
            let [known, essay] = sides
                .each_ref()
                .map(|runs| runs.iter().map(|(text, tokens)| Passage { text, tokens }).collect());
            Member { known, essay }
        });
        members.collect()
    }
}
