//! The declaration parser. Each byte picks a token, so that inputs get far into the grammar.
#![no_main]

const ATTRIBUTE: &str = "[RootSignature(\"\")]";
const WORDS: &str = "( ) [ ] { } < > >> , ; : :: = . a b main 1 \"s\" void float struct enum class \
    namespace cbuffer template typename typedef using operator static const export register \
    technique public Texture2D GlobalRootSignature [numthreads(1,1,1)]";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words: Vec<_> = WORDS.split(' ').chain([ATTRIBUTE]).collect();
    let text: Vec<_> = bytes.iter().map(|byte| words[usize::from(*byte) % words.len()]).collect();
    let text = text.join(" ");
    // However malformed the rest is, no attribute may be lost.
    assert_eq!(rootsig::hlsl::count_attributes(&text).unwrap(), text.matches(ATTRIBUTE).count());
    rootsig::hlsl::count_divergences(&text, "-T cs_6_0").unwrap();
});
