//! The parsers of dxc's messages, clang's messages and IR, and another program's outcomes.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rootsig::harness::parse_compiler_output(bytes);
});
