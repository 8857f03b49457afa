use super::*;
use crate::check::inputs::config::Config;
use crate::check::inputs::pairing::Embedding;
use crate::support::progress::Silent;

const SHADER: &str =
    r#"[RootSignature("CBV(b0)")] [shader("compute")] [numthreads(1, 1, 1)] void main() {}"#;

/// Each signature that `main` is compared with, followed by `!` if DXC validates it.
fn pairings(arguments: &str, item: Option<&str>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let items = item.map(|it| format!("signatures: [{{shaders: [a.hlsl], signature: {it}}}]"));
    for (name, text) in [
        ("a.hlsl", SHADER),
        ("same", "CBV(b0, space = 0)"),
        ("other", "CBV(b1)"),
        ("third", "CBV(b2)"),
        (Config::NAME, &items.unwrap_or_default()),
    ] {
        std::fs::write(path(name), text).unwrap();
    }
    let word =
        |word: &str| if path(word).exists() { files::shown(&path(word)) } else { word.into() };
    let mut flags = Flags::default();
    flags.add(&Vec::from_iter(arguments.split(' ').map(word))).unwrap();

    let compilers = &[Compiler::Dxc1_9];
    let workspace = Arc::default();
    let reader = ExternalReader { flags: &flags, compilers, workspace: &workspace };
    let config = Config::read(&path(Config::NAME), &flags).unwrap();
    let externals = Externals::read(&reader, None, &config.pairings, false).unwrap();
    let options = ReadOptions { workspace, externals, lists_entry_points: false };
    let compilation = Compilation { path: path("a.hlsl"), flags };
    let tree = Tree::read(&[compilation], compilers, &options, &Silent);
    let describe = |paired: &PairedEntryPoint| {
        let name = paired.global.as_ref().unwrap().name.as_deref().unwrap_or("own");
        let mark = if paired.embedding == Embedding::Validated { "!" } else { "" };
        name.rsplit('/').next().unwrap().to_owned() + mark
    };
    Vec::from_iter(tree.entry_points.keys().map(describe)).join(" ")
}

/// DXC 1.9 refuses a fault in each signature that has a `!` here, and in no other.
#[test]
fn dxc_validates_only_the_signature_that_it_embeds() {
    for (arguments, wanted) in [
        ("-T cs_6_0", "own!"),
        ("-Vd", "own"),
        ("/Qstrip_rootsignature", "own"),
        ("-T lib_6_3", "own"),
        ("-setrootsignature other", "other!"),
        ("-setrootsignature other -Vd", "other"),
        ("-setrootsignature other -Qstrip_rootsignature", "other"),
    ] {
        assert_eq!(pairings(arguments, None), wanted, "{arguments}");
    }
}

#[test]
fn a_shader_keeps_its_own_signature_beside_another_unless_that_is_the_same_or_it_is_stripped() {
    for (arguments, item, wanted) in [
        ("-T cs_6_0", Some("other"), "own! other"),
        ("-T cs_6_0", Some("same"), "same!"),
        ("-Vd", Some("same"), "same"),
        ("-Qstrip_rootsignature", Some("other"), "other"),
        ("-setrootsignature third", Some("other"), "other third!"),
        ("-verifyrootsignature other", None, "own! other"),
        ("-verifyrootsignature other -Qstrip_rootsignature", None, "other"),
    ] {
        assert_eq!(pairings(arguments, item), wanted, "{arguments} {item:?}");
    }
}
