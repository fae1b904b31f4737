//! Corpus readers, fitting and measures.

pub mod baselines;
pub mod corpus;
pub mod evaluation;
mod metrics;
pub mod near_duplicates;
pub mod paper;
mod scored;
pub mod style;

pub use crate::plots::is_drawing;
use crate::text::Language;

/// What a training run made.
#[derive(Clone, Debug, Default)]
pub struct Trained {
    /// The model's sections, one a language, and any that they share.
    pub sections: Vec<(Option<Language>, Vec<u8>)>,
    /// What was found, to print.
    pub summary: String,
}

/// A bar on the terminal for `steps` steps. It draws nothing when the errors go to a file or a pipe.
pub fn progress(task: &str, steps: usize) -> indicatif::ProgressBar {
    bar(task, "{prefix} {wide_bar} {pos}/{len}, {eta} left", indicatif::ProgressBar::new(steps as u64))
}

/// The same for problems whose number is not known beforehand.
pub fn counter(task: &str) -> indicatif::ProgressBar {
    bar(task, "{prefix}: {human_pos} problems in {elapsed}", indicatif::ProgressBar::no_length())
}

fn bar(task: &str, template: &str, bar: indicatif::ProgressBar) -> indicatif::ProgressBar {
    bar.with_style(indicatif::ProgressStyle::with_template(template).expect("the template is valid"))
        .with_prefix(task.to_owned())
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Rows as plain text, with the first column set left and the others right.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = comfy_table::Table::new();
    table.load_style(comfy_table::presets::NOTHING).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if index > 0 {
            column.set_cell_alignment(comfy_table::CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
