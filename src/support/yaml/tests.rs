use std::collections::BTreeMap;

use serde::Deserialize;
use serde_yaml::Value;

use super::{line_of, parse};

const TOO_DEEP: &str = "over the limit of 128 levels of nesting in YAML";

fn error(text: &str) -> String {
    parse::<Value>(text).unwrap_err().to_string()
}

#[test]
fn a_path_leads_to_the_line_of_its_key_or_item() {
    let text = "# Settings\na: 1\nb:\n  - x\n  - c: &list\n      - 1.5\n      - [y]\n  - !tag\n    d: *list\n";
    let line = |path: &str| line_of(text, &Vec::from_iter(path.split('.').map(String::from)));
    let paths = ["a", "b", "b.0", "b.1", "b.1.c.0", "b.1.c.1", "b.2.d", "b.2.d.1"];
    assert_eq!(paths.map(line), [2, 3, 4, 5, 6, 7, 9, 7].map(Some));
    assert_eq!(["c", "a.0", "b.3"].map(line), [None; 3]);
}

#[test]
fn an_unknown_or_duplicate_key_is_named_with_its_line() {
    #[derive(Debug, Deserialize)]
    struct Empty {}

    let unknown = parse::<Vec<Empty>>("- {}\n-\n  colour:\n    red").unwrap_err();
    assert_eq!(unknown.to_string(), "unknown key `colour` at line 3");
    // A map would keep the last of the two in silence.
    let duplicate = parse::<BTreeMap<String, u8>>("a: 1\nb: 2\n'a': 3").unwrap_err();
    assert_eq!(duplicate.to_string(), "duplicate key `a` at line 3");
    assert_eq!(error("a:\n- b: 1\n- b: 1\n  b: 2"), "duplicate key `b` at line 4");
}

#[test]
fn brackets_in_a_string_or_a_comment_nest_nothing_and_hide_none_after_it() {
    for template in [
        r#"a: "\" @""#,
        "a: '\\'\nb: 'it''s\n  @'",
        "a: x@ \"\n  @",
        "a: it's # @",
        "a:\n  x\n @",
        "a: |\n  @\n\n  \" b: @",
        "a:\n- b: >- # it's\n   @\n  c: '@'",
        "a: &b !tag \"@\"\nc: [*b, it's, \"@\", x#y, # @\n  {\"d\":'@'}]",
    ] {
        let text = template.replace('@', &"[{".repeat(100));
        assert!(parse::<Value>(&text).is_ok(), "{template}");
        assert_eq!(error(&format!("{text}\nz: {}", "[".repeat(200))), TOO_DEEP, "{template}");
    }
}

#[test]
fn deep_nesting_of_any_kind_is_refused() {
    for level in ["[", "{a: ", "- ", "? ", "[\"]\", ", "[ # ]\n"] {
        assert_eq!(error(&level.repeat(129)), TOO_DEEP, "{level}");
    }
    let indented = String::from_iter((0..129).map(|depth| " ".repeat(depth) + "a:\n"));
    assert_eq!(error(&indented), TOO_DEEP);
    assert!(parse::<Value>(&("[".repeat(128) + &"]".repeat(128))).is_ok());
    assert!(error("&a [*a]").contains("recursion limit"));
}

#[test]
fn aliases_are_followed_until_they_multiply() {
    let map = parse::<BTreeMap<String, Vec<u8>>>("a: &list [1, 2]\nb: *list").unwrap();
    assert_eq!(map["b"], [1, 2]);

    let too_large = "over the limit of 64 MiB for a YAML file's size times its aliases";
    let long = "x".repeat(10_000);
    assert_eq!(error(&format!("[&a {long}, {}]", "*a,".repeat(5000))), too_large);
    let nested = format!("[&a {long}, &b [{}], {}]", "*a,".repeat(100), "*b,".repeat(100));
    assert_eq!(error(&nested), too_large);
}
