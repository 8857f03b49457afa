//! Writes YAML that is easy to review: short records on one line, and strings that round-trip.
//!
//! `serde_yaml` has only block style, which would spread a root parameter over five lines.

use serde::Serialize;
use serde_yaml::{Mapping, Value};

use super::text::is_unprintable;

/// A list item with more fields than this gets a line for each, so that a diff shows which changed.
const MAX_FIELDS_PER_LINE: usize = 6;

/// `value` is a struct or a map with string keys, whose floats are all `f32`.
pub fn render(value: &impl Serialize) -> String {
    let mut out = String::new();
    if let Ok(Value::Mapping(map)) = serde_yaml::to_value(value) {
        block(&mut out, &map, "", "");
    }
    out
}

/// `first` is the prefix of the first line, and `indent` that of the others.
fn block(out: &mut String, map: &Mapping, first: &str, indent: &str) {
    let item = format!("{indent}- ");
    let deeper = format!("{indent}  ");
    for (index, (key, value)) in map.iter().enumerate() {
        out.extend([if index == 0 { first } else { indent }, &flow(key), ":"]);
        match value {
            Value::Mapping(map) if !map.is_empty() => {
                out.push('\n');
                block(out, map, &deeper, &deeper);
            }
            Value::Sequence(items) if !is_flat(value) => {
                out.push('\n');
                for element in items {
                    match element {
                        Value::Mapping(map) if !fits_on_one_line(map) => {
                            block(out, map, &item, &deeper)
                        }
                        _ => out.extend([&item, flow(element).as_str(), "\n"]),
                    }
                }
            }
            Value::String(text) if is_plain_lines(text) => {
                out.push_str(" |\n");
                out.extend(text.split_inclusive('\n').flat_map(|line| [&deeper, line]));
            }
            _ => out.extend([" ", &flow(value), "\n"]),
        }
    }
}

fn is_flat(value: &Value) -> bool {
    match value {
        Value::Mapping(map) => map.is_empty(),
        Value::Sequence(items) => items.iter().all(|item| !item.is_mapping()),
        _ => true,
    }
}

fn fits_on_one_line(map: &Mapping) -> bool {
    let is_short = |value: &Value| is_flat(value) && !value.as_str().is_some_and(is_plain_lines);
    map.len() <= MAX_FIELDS_PER_LINE && map.values().all(is_short)
}

/// Whether a literal block can represent `text` exactly.
fn is_plain_lines(text: &str) -> bool {
    let is_plain =
        |line: &str| !line.is_empty() && !line.ends_with(' ') && !line.contains(is_unprintable);
    !text.starts_with(' ')
        && text.strip_suffix('\n').is_some_and(|lines| lines.split('\n').all(is_plain))
}

/// The value on one line, in YAML's flow style: `{a: 1, b: [2, 3]}`.
fn flow(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) if number.is_f64() => float(number.as_f64().unwrap_or_default()),
        Value::Number(number) => number.to_string(),
        Value::String(text) => string(text),
        Value::Sequence(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Mapping(map) => {
            let fields: Vec<_> =
                map.iter().map(|(key, field)| format!("{}: {}", flow(key), flow(field))).collect();
            format!("{{{}}}", fields.join(", "))
        }
        Value::Tagged(tagged) => flow(&tagged.value),
    }
}

/// The shortest text that round-trips when it is parsed as a double. YAML 1.1 readers also need a point,
/// and a sign on the exponent.
fn float(value: f64) -> String {
    let short = format!("{:?}", value as f32);
    let round_trips = short.parse::<f64>().is_ok_and(|read| read as f32 == value as f32);
    let text = if round_trips { short } else { format!("{value:?}") };
    let Some((mantissa, exponent)) = text.split_once('e') else { return text };
    let point = if mantissa.contains('.') { "" } else { ".0" };
    let sign = if exponent.starts_with('-') { "" } else { "+" };
    format!("{mantissa}{point}e{sign}{exponent}")
}

fn string(text: &str) -> String {
    const RESERVED: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || "_-./".contains(it))
        && !RESERVED.iter().any(|word| text.eq_ignore_ascii_case(word));
    if is_word {
        return text.into();
    }
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(character.escape_default()),
            _ if is_unprintable(character) || (character.is_whitespace() && character != ' ') => {
                quoted.push_str(&format!("\\u{:04x}", character as u32));
            }
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use crate::support::yaml;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn any_text_round_trips(text in r#"(?s)(.|[ \t\n\r"'\\:#\x00-\x1f\x7f-\xa0\x{2028}\x{feff}]|[a-z]\n){0,12}"#) {
            let map = BTreeMap::from([("source".to_owned(), text)]);
            prop_assert_eq!(yaml::parse::<BTreeMap<String, String>>(&super::render(&map)).unwrap(), map);
        }

        #[test]
        fn any_float_round_trips(float in prop_oneof![Just(7.038531e-26), Just(f32::MAX), any::<f32>()]) {
            let text = super::render(&BTreeMap::from([("it", float)]));
            prop_assert_eq!(yaml::parse::<BTreeMap<String, f32>>(&text).unwrap()["it"].to_bits(), float.to_bits());
        }
    }
}
