//! What exports call their columns: likeliest first, in lower case and without separators.

use unicode_normalization::UnicodeNormalization;

/// An account's name.
pub(super) const AUTHORS: &str = "author authorname authorusername username userusername user account accountname \
    screenname userscreenname handle login userlogin authorlogin poster postername sender sendername from fromusername \
    fromname by writer nick nickname member membername autor auteur autore benutzer benutzername gebruiker utilisateur \
    usuario usuário utente użytkownik författare användare συγγραφέας χρήστης commentauthor dccreator postedby \
    ownerdisplayname userdisplayname authordisplayname userprofilename userprofiledisplayname userprofilerealname \
    postusername displayname";

/// An account's id, which outlasts its name.
pub(super) const IDS: &str =
    "authorid userid fromid senderid posterid owneruserid commentuserid postauthor accountid memberid uid";

/// What tells guests of one name apart.
pub(super) const ADDRESSES: &str = "commentauthoremail authoremail";

/// A post.
pub(super) const TEXTS: &str = "text fulltext body content message commenttext posttext comment post selftext raw postraw \
    cooked postcooked contents bodymarkdown commentcontent postcontent contentencoded contentrendered review tweet tekst \
    texte texto testo treść inhalt beitrag kommentar nachricht bericht commentaire mensaje mensagem messaggio κείμενο";

/// Those that share a table when it has several kinds of post.
pub(super) const BODIES: &str =
    "text fulltext body selftext content contentencoded commentcontent raw cooked";

/// What tells a post from another with the same words.
pub(super) const STAMPS: &str = "id postid commentid messageid ts timestamp date createdat createdutc";

pub(super) fn plain(column: &str) -> String {
    column.to_lowercase().nfc().filter(|c| c.is_alphanumeric()).collect()
}

pub(super) fn lists(names: &str, plain: &str) -> bool {
    names.split(' ').any(|name| name == plain)
}

pub(super) fn is_author(plain: &str) -> bool {
    lists(AUTHORS, plain) || lists(IDS, plain) || plain == "name"
}

/// A name such as `msg_body`.
pub(super) fn hints_at_text(plain: &str) -> bool {
    ["text", "body", "content", "message", "comment"].iter().any(|word| plain.ends_with(word))
        && plain != "context"
}

/// A column that holds prose, but not this post's.
pub(super) fn is_about_a_post(plain: &str) -> bool {
    let words = "parent quote repl referenc forward retweet title subject signature about bio flair description translat";
    words.split(' ').any(|word| plain.contains(word))
        && !matches!(plain, "reply" | "replytext" | "description")
}
