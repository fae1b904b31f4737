//! LaTeX: commands, environments, formulas and comments.

use crate::text::ExclusionReason::{self, Bibliography, Citation, Code, Heading, Markup, Quotation, Table};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::{Page, is_listed};

/// Commands whose argument is part of the sentence.
const STYLES: &str = "emph|underline|uline|mbox|enquote|hl|item";

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    if !page.has("{") {
        return;
    }
    let commands = matches(page, b'\\', || pattern!(r"^\\(?:[A-Za-z]+\*?(?:\[[^\]\n]*\])*|[%&$#_\\,;])"));
    if !commands.iter().any(|command| command.len() > 3 && text[command.end..].starts_with('{')) {
        return;
    }
    let groups = groups(text);
    let group_at =
        |at: usize| groups.binary_search_by_key(&at, |&(open, _)| open).ok().map(|index| groups[index].1);
    let mut environments: Vec<(&str, usize)> = Vec::new();
    for command in commands {
        let name = text[command.start + 1..command.end].split(['*', '[']).next().unwrap_or("");
        let argument = group_at(command.end).map(|close| (&text[command.end + 1..close], close + 1));
        let end = std::iter::successors(Some(command.end), |&at| group_at(at).map(|close| close + 1)).last();
        let whole = command.start..end.unwrap_or(command.end);
        match (name, argument) {
            ("%" | "&" | "$" | "#" | "_", _) => cuts.remove(command.start..command.start + 1, Markup),
            ("ldots" | "dots", _) => cuts.replace(whole, "...", Markup),
            ("begin", Some(("document", _))) => cuts.remove(0..whole.end, Markup),
            ("begin", Some((environment, _))) => {
                environments.push((environment, command.start));
                cuts.remove(whole, Markup);
            }
            ("end", Some((environment, _))) => {
                let start = environments.pop_if(|(open, _)| *open == environment).map(|(_, start)| start);
                let (start, reason) = start.zip(content(environment)).unwrap_or((command.start, Markup));
                cuts.remove(start..whole.end, reason);
            }
            (_, Some((_, end)))
                if name.starts_with("text") && name != "textcite" || is_listed(STYLES, name) =>
            {
                // The first argument of \textcolor is the colour.
                let open = if group_at(end).is_some() { end } else { command.end };
                cuts.remove(command.start..open + 1, Markup);
                group_at(open).into_iter().for_each(|close| cuts.remove(close..close + 1, Markup));
            }
            _ if name.contains("cite") || name == "footnote" => {
                let tie = usize::from(text[..whole.start].ends_with('~'));
                cuts.remove_inline(text, whole.start - tie..whole.end, Citation);
            }
            _ if name.ends_with("section") || is_listed("chapter|paragraph|title|author|date", name) => {
                cuts.remove(whole, Heading);
            }
            (_, None) => cuts.replace(whole, " ", Markup),
            _ => cuts.remove_inline(text, whole, Markup),
        }
    }
    for formula in matches(page, b'$', || pattern!(r"^(?:\$\$[^$]+\$\$|\$[^$\s](?:[^$\n]*[^$\s\\])?\$)")) {
        if !text[..formula.start].ends_with('\\') {
            cuts.remove_inline(text, formula, Code);
        }
    }
    page.places("~").for_each(|at| cuts.replace(at..at + 1, " ", Markup));
    page.lines
        .iter()
        .filter(|line| line.text.starts_with('%'))
        .for_each(|line| cuts.remove(line.range(), Markup));
}

/// Why an environment's content goes, if it does.
fn content(environment: &str) -> Option<ExclusionReason> {
    Some(match environment.trim_end_matches('*') {
        "quote" | "quotation" | "verse" => Quotation,
        "table" | "tabular" | "figure" => Table,
        "equation" | "align" | "gather" | "eqnarray" | "verbatim" | "lstlisting" | "minted"
        | "tikzpicture" => Code,
        "thebibliography" => Bibliography,
        _ => return None,
    })
}

/// Where each brace opens and closes, in the order of opening.
fn groups(text: &str) -> Vec<(usize, usize)> {
    let (mut open, mut groups) = (Vec::new(), Vec::new());
    for at in memchr::memchr2_iter(b'{', b'}', text.as_bytes()) {
        match text.as_bytes()[at] {
            b'{' => open.push(at),
            _ => groups.extend(open.pop().map(|start| (start, at))),
        }
    }
    groups.sort_unstable();
    groups
}
