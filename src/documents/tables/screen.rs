//! The rows that are not one account's own writing, as far as an export's structure tells.

use super::names::lists;
use super::survey::Survey;

/// Why a row is passed over.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    NoAuthor,
    NoText,
    Bot,
    Forward,
    System,
    Repeat,
}

/// What stands for the name of any guest or removed account, in lower case and without brackets.
#[rustfmt::skip]
const NOBODY: &[&str] = &[
    "anonymous", "anonymous user", "anonymous coward", "anon", "anonym", "anonyme", "anoniem", "anónimo",
    "anônimo", "anonimo", "anonim", "ανώνυμος", "guest", "guest user", "gast", "gäst", "invité", "invitado",
    "convidado", "visitante", "ospite", "gość", "unknown", "unknown user", "deleted", "removed",
    "former member", "gelöschter benutzer", "utilisateur supprimé", "usuario eliminado",
];
/// The starts of such names, which platforms follow with a code.
const DELETED: [&str; 4] = ["deleted user", "deleted_user", "deleted account", "deleted member"];
/// What programs write for an empty cell.
#[rustfmt::skip]
const NOTHING: &[&str] = &[
    "NULL", "null", "None", "NaN", "nan", "NA", "N/A", "n/a", "\\N", "-", "undefined",
];

/// What platforms put in place of a post, in lower case and without a closing full stop.
#[rustfmt::skip]
const NO_POST: &[&str] = &[
    "[removed]", "[deleted]", "[ removed by reddit ]", "[removed by reddit]", "(post deleted by author)",
    "this message was deleted", "you deleted this message", "diese nachricht wurde gelöscht",
    "ce message a été supprimé", "se eliminó este mensaje", "dit bericht is verwijderd",
    "questo messaggio è stato eliminato", "mensagem apagada", "joined the server", "pinned a message",
    "started a thread", "added a recipient", "removed a recipient",
];

/// Whether a filled cell marks its row.
type Test = fn(&str) -> bool;

pub(super) struct Screen {
    rules: Vec<(usize, Test, Reason)>,
    /// Whether a row without an id is a removed account's, whatever name it shows.
    pub needs_id: bool,
}

impl Screen {
    pub fn new(survey: &Survey) -> Self {
        let mut rules = Vec::new();
        let mut rule = |applies: bool, columns: &str, reason, test: Test| {
            rules.extend(survey.named(columns).into_iter().filter(|_| applies).map(|at| (at, test, reason)));
        };
        let (slack, discord) =
            (survey.has("ts"), survey.has("authorisbot authordiscriminator authorglobalname"));
        let wordpress = survey.has("contentencoded postcontent");

        rule(
            true,
            "bot isbot authorbot authorisbot userisbot fromisbot botid webhookid viabot",
            Reason::Bot,
            is_set,
        );
        rule(true, "subtype usertype", Reason::Bot, |kind| matches!(kind, "bot_message" | "Bot"));
        rule(slack, "user", Reason::Bot, |id| id == "USLACKBOT");
        // Discourse and Stack Exchange number their own accounts downwards.
        rule(true, "userid owneruserid", Reason::Bot, |id| id.parse().is_ok_and(|id: i16| id < 0));

        rule(true, "type", Reason::System, |kind| lists("service system pingback trackback", kind));
        rule(true, "commenttype", Reason::System, |kind| lists("pingback trackback order_note", kind));
        rule(slack, "subtype", Reason::System, |kind| {
            !lists("thread_broadcast reply_broadcast me_message file_share file_comment", kind)
        });
        rule(discord, "type", Reason::System, |kind| !lists("Default Reply 0 19", kind));
        rule(wordpress, "posttype", Reason::System, |kind| {
            lists("attachment revision nav_menu_item custom_css customize_changeset oembed_cache", kind)
                || kind.starts_with("wp_")
        });
        // Discourse's notes of moderators' actions, then the wikis and revisions that many hands wrote.
        rule(survey.has("cooked raw"), "posttype", Reason::System, |kind| matches!(kind, "2" | "3"));
        rule(true, "posttypeid", Reason::System, |kind| !matches!(kind, "1" | "2"));
        rule(true, "wiki communityowneddate posthistorytypeid", Reason::System, is_set);

        let forwards = "forwarded isforwarded forwardedfrom forwardedfromid savedfrom forwarddate fwdfromdate \
            forwardedmessagecontent crosspostparent isretweet retweetedstatusid";
        rule(true, forwards, Reason::Forward, is_set);
        let is_sparse =
            survey.named("forwardedfrom").iter().any(|&at| survey.columns[at].filled < survey.rows);
        rule(
            is_sparse && survey.has("textentities dateunixtime fromid"),
            "forwardedfrom",
            Reason::Forward,
            |_| true,
        );
        rule(discord, "referencetype messagereferencetype", Reason::Forward, |kind| {
            matches!(kind, "Forward" | "1")
        });

        // phpBB gives all guests and removed accounts the id 1.
        rule(survey.has("posttext"), "posterid", Reason::NoAuthor, |id| id == "1");
        rule(true, "isanonymous authorisanonymous", Reason::NoAuthor, is_set);
        let is_stack_exchange = survey.has("owneruserid userdisplayname") && survey.has("creationdate");
        Self { rules, needs_id: is_stack_exchange && survey.has("owneruserid userid") }
    }

    pub fn reason(&self, cells: &[&str]) -> Option<Reason> {
        let marks = |&&(at, test, _): &&(usize, Test, Reason)| !cells[at].is_empty() && test(cells[at]);
        self.rules.iter().find(marks).map(|&(_, _, reason)| reason)
    }
}

fn is_set(cell: &str) -> bool {
    !is_nothing(cell) && !lists("false f no n 0 0.0", &cell.to_lowercase())
}

pub(super) fn is_nothing(cell: &str) -> bool {
    cell.is_empty() || NOTHING.contains(&cell)
}

pub(super) fn is_nobody(name: &str) -> bool {
    let name = name.trim_matches(['[', ']', '(', ')', '<', '>']).to_lowercase();
    NOBODY.contains(&name.as_str()) || DELETED.iter().any(|start| name.starts_with(start))
}

/// `RemindMeBot` and `dependabot[bot]`, but not Talbot.
pub(super) fn is_bot(name: &str) -> bool {
    let name = name.split('#').next().unwrap_or(name);
    matches!(name, "AutoModerator" | "Slackbot" | "discobot")
        || ["Bot", "[bot]", "_bot", "-bot"].iter().any(|end| name.ends_with(end))
}

pub(super) fn is_no_post(text: &str) -> bool {
    let is_listed = || NO_POST.iter().any(|listed| listed.eq_ignore_ascii_case(text.trim_end_matches('.')));
    text.is_empty() || is_listed() || text.starts_with("(post withdrawn by author")
}

impl Reason {
    /// A notice's code, and its words.
    pub fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::NoAuthor => ("rows-without-author", "for having no author, or a guest or deleted one"),
            Self::NoText => ("rows-without-text", "for having no text"),
            Self::Bot => ("rows-by-bots", "as bots' posts"),
            Self::Forward => ("forwarded-rows", "as forwarded"),
            Self::System => ("system-rows", "as the platform's own notes or shared pages"),
            Self::Repeat => ("repeated-rows", "as an earlier file has them too"),
        }
    }
}
