//! The preprocessor, the parser and all that follows them, under each way of naming a signature.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let arguments = ["-T cs_6_0 -E main -rootsig-define RS", "-T rootsig_1_1 -E RS", "-T lib_6_3"];
    let _ = rootsig::hlsl::count_divergences(text, arguments[text.len() % arguments.len()]);
});
