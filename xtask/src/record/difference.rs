//! Says where two answers first differ.

use rootsig::harness::recorder::shortened;
use serde_json::Value;

/// Such as `.diagnostics[0].offset is 4, and was recorded as 5`.
pub fn first(recorded: &Value, actual: &Value) -> Option<String> {
    match (recorded, actual) {
        (Value::Object(old), Value::Object(new)) => {
            // A different status explains the rest.
            let keys = old.keys().chain(new.keys()).map(String::as_str);
            let within = |key| Some(format!(".{key}{}", first(&recorded[key], &actual[key])?));
            ["status"].into_iter().chain(keys).find_map(within)
        }
        (Value::Array(old), Value::Array(new)) => (0..old.len().max(new.len()))
            .find_map(|at| Some(format!("[{at}]{}", first(&recorded[at], &actual[at])?))),
        _ => {
            // Compared as text, since `-0.0 == 0.0`.
            let (old, new) = (recorded.to_string(), actual.to_string());
            let common = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
            let [shown_old, shown_new] = [&old, &new].map(|text| excerpt(text, common));
            (old != new).then(|| format!(" is {shown_new}, and was recorded as {shown_old}"))
        }
    }
}

/// Part of `text` that includes the character at `position`.
fn excerpt(text: &str, position: usize) -> String {
    const WIDTH: usize = 120;
    let skipped = if position < WIDTH / 2 { 0 } else { position - WIDTH / 4 };
    let rest: String = text.chars().skip(skipped).collect();
    format!("{}{}", if skipped > 0 { "..." } else { "" }, shortened(&rest, WIDTH))
}
