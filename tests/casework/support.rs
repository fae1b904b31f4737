use samehand::casework::NamedCase;

pub use crate::writers::text;

pub const PROMPT: &str =
    "Describe a place that has mattered to you, and explain what you have learned from it.";
pub const GERMAN: &str = "Wir sind im Herbst in die Stadt gezogen, und es hat so lange geregnet, dass ich den Turm der \
    Kirche erst nach vielen Wochen gesehen habe. Das Haus war kalt, die Heizung ging nicht, und die Leute, die vor \
    uns dort gewohnt hatten, haben sogar die Lampen mitgenommen. Am Samstag gehe ich seither in die Bücherei, weil \
    es dort warm ist und weil mich niemand fragt, was ich eigentlich suche.";

pub fn ratio_of(named: NamedCase) -> Option<f64> {
    samehand::verify(&named.case).unwrap().log10_lr
}
