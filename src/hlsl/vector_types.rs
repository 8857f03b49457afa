//! The types such as `float4`, which clang's front end gets from a header that a case is compiled without.

use std::collections::BTreeSet;

use regex::regex;

/// Each such type that the text names, with what it stands for.
pub fn named_in(text: &str) -> BTreeSet<(&str, String)> {
    let types = regex!(r"\b(?:(float|half|double|int|uint|bool)([1-4])|uint)\b");
    let mut named = BTreeSet::new();
    for found in types.captures_iter(text) {
        let meaning = match (found.get(1), found.get(2)) {
            (Some(scalar), Some(size)) => {
                let scalar = scalar.as_str().replace("uint", "unsigned int");
                format!("vector<{scalar}, {}>", size.as_str())
            }
            _ => "unsigned int".into(),
        };
        named.insert((found.get_match().as_str(), meaning));
    }
    named
}

pub fn declaration((name, meaning): &(&str, String)) -> String {
    format!("typedef {meaning} {name};\n")
}
