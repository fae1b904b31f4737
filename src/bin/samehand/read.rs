//! `samehand read`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use samehand::documents::{Format, OmissionReason, Properties};
use samehand::text::{ExclusionReason, Prose, Source};
use serde::Serialize;

use crate::input::{self, Named};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Documents, or folders or ZIP files of them
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Print JSON, with what was left out and why
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Extract {
    name: String,
    format: Format,
    /// The prose that would be judged.
    text: String,
    words: usize,
    left_out: Vec<LeftOut>,
    properties: Properties,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct LeftOut {
    reason: Reason,
    text: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reason {
    Reader(OmissionReason),
    Engine(ExclusionReason),
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (mut extracts, mut unread) = (Vec::new(), 0);
    for path in &arguments.paths {
        for file in input::files(path)? {
            let name = file.display().to_string();
            let found = input::documents_in(&file, file == *path)
                .unwrap_or_else(|error| vec![Err(format!("{error:#}"))]);
            for named in found {
                match named {
                    Ok(named) if arguments.json => extracts.push(extract(named)),
                    Ok(named) => {
                        print(&named, arguments.paths.len() > 1 || file != *path || named.name != name)?
                    }
                    Err(cause) => {
                        output::note(&cause);
                        unread += 1;
                    }
                }
            }
        }
    }
    if arguments.json {
        output::json(&extracts)?;
    }
    ensure!(unread == 0, "{unread} of the files could not be read");
    Ok(())
}

fn print(named: &Named, is_one_of_many: bool) -> io::Result<()> {
    if is_one_of_many {
        output::line(&format!("==> {} <==", named.name))?;
    }
    for line in Prose::new(&named.document.text).as_written().lines() {
        writeln!(io::stdout(), "{}", line.split('\t').map(output::escape).collect::<Vec<_>>().join("\t"))?;
    }
    if is_one_of_many {
        output::line("")?;
    }
    named.remarks().for_each(|remark| output::note(&remark));
    Ok(())
}

fn extract(Named { name, document }: Named) -> Extract {
    let prose = Prose::new(&document.text);
    let units: Vec<u16> = document.text.encode_utf16().collect();
    let by_reader =
        document.left_out.into_iter().map(|it| LeftOut { reason: Reason::Reader(it.reason), text: it.text });
    let by_engine = prose.exclusions(Source::Questioned).into_iter().map(|it| LeftOut {
        reason: Reason::Engine(it.reason),
        text: String::from_utf16_lossy(&units[it.span.start..it.span.end]),
    });
    Extract {
        name,
        format: document.format,
        text: prose.as_written(),
        words: prose.words(),
        left_out: by_reader.chain(by_engine).collect(),
        properties: document.properties,
        remarks: document.remarks,
    }
}
