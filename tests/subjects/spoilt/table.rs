//! Every way to spoil a compiler, with the tools and the case that it is tried on.

use super::cases::Case::{self, *};
use super::output::Output;
use super::output::Tool::{self, *};
use super::spoilers::{bytes, count, exit_code, message, order, place, status};

pub struct Spoiler {
    pub name: &'static str,
    pub spoil: fn(&mut Output),
    pub tools: &'static [Tool],
    pub case: Case,
    /// A test against a release catches every spoiler. If `--as spec` must let this one pass, this
    /// is the reason.
    pub unseen_by_spec: Option<&'static str>,
}

macro_rules! table {
    ($($kind:ident::$name:ident, $tools:expr, $case:expr $(, unseen_by_spec: $why:expr)?;)*) => {
        &[$(Spoiler {
            name: concat!(stringify!($kind), "::", stringify!($name)),
            spoil: $kind::$name,
            tools: &$tools,
            case: $case,
            unseen_by_spec: table!(@optional $($why)?),
        }),*]
    };
    (@optional) => { None };
    (@optional $why:expr) => { Some($why) };
}

/// The reasons follow "True messages" in docs/rulings.md.
pub const SPOILERS: &[Spoiler] = table! {
    message::banana,                      [Dxc, Clang],          Repeat;
    message::banana,                      [BackEnd],             Overflow;
    message::banana_after_prefix,         [Dxc],                 Repeat;
    message::empty,                       [Dxc, Clang],          Repeat;
    message::unknown_type_name,           [Dxc, Clang],          Repeat;
    message::another_diagnostic,          [Dxc, Clang],          Repeat;
    message::another_diagnostic,          [BackEnd],             Overflow;
    message::trailing_words,              [Dxc, Clang],          Repeat;
    message::wrong_parameter,             [Dxc, Clang],          Repeat;
    message::wrong_token,                 [Dxc],                 Stray;
    message::wrong_element,               [Clang],               Stray;
    message::wrong_number,                [Dxc, Clang],          TwoMistakes;
    message::wrong_number,                [BackEnd],             Overflow;
    message::wrong_second_error,          [Clang],               TwoMistakes;
    message::wrong_index,                 [Dxc],                 Overlap;
    message::wrong_class,                 [Dxc, Clang],          Overlap;
    message::wrong_visibility,            [Dxc, Clang],          Overlap;
    message::swapped_ranges,              [Clang],               Overlap;
    message::swapped_indices,             [Dxc],                 Overlap;
    message::banana_note,                 [Clang],               Overlap;

    place::at_99_77,                      [Dxc, Clang],          Repeat;
    place::nowhere,                       [Dxc, Clang],          Repeat;
    place::other_file,                    [Dxc, Clang],          Repeat;
    place::other_line,                    [Dxc, Clang],          Repeat;
    place::next_element,                  [Clang],               Repeat;
    place::previous_element,              [Clang],               Repeat;
    place::past_the_end,                  [Dxc, Clang],          Repeat;
    place::one_column_off,                [Dxc, Clang],          Repeat,
        unseen_by_spec: "it still points into the element, or at DXC's attribute";
    place::note_at_wrong_element,         [Clang],               Overlap;
    place::note_at_its_error,             [Clang],               Overlap;
    place::swapped_places,                [Clang],               TwoMistakes;
    place::underlined,                    [Clang],               Repeat,
        unseen_by_spec: "nothing says what to underline";

    count::dropped_error,                 [Clang],               TwoMistakes,
        unseen_by_spec: "one true error is enough to reject a signature";
    count::missing_note,                  [Clang],               Overlap,
        unseen_by_spec: "a note must be true, but none is required";
    count::note_alone,                    [Clang],               Overlap;
    count::duplicated_error,              [Dxc, Clang],          Repeat;
    count::duplicated_error,              [BackEnd],             Overflow;
    count::invented_error,                [Dxc, Clang],          Repeat;
    count::extra_banana,                  [Dxc, Clang],          Repeat;
    count::syntax_error_in_sound_element, [Clang],               Repeat;
    count::invented_note,                 [Clang],               Repeat;
    count::invented_warning,              [Dxc, Clang],          Valid,
        unseen_by_spec: "warnings are not judged";

    order::reversed_errors,               [Clang],               TwoMistakes,
        unseen_by_spec: "each error is true, whichever is first";
    order::note_before_its_error,         [Clang],               Overlap;
    order::false_error_first,             [Dxc, Clang],          Repeat;
    order::reversed_parameters,           [Dxc, BackEnd],        Valid;

    status::accepts_the_invalid,          [Dxc, Clang],          Repeat;
    status::accepts_the_invalid,          [BackEnd],             Overflow;
    status::rejects_the_valid,            [Dxc, Clang, BackEnd], Valid;
    status::silent_drop,                  [Dxc, Clang, BackEnd], Valid;
    status::silent_drop,                  [Dxc, Clang],          Repeat;
    status::crash,                        [Dxc, Clang, BackEnd], Valid;
    status::crash,                        [Dxc, Clang],          Repeat;

    bytes::wrong_register,                [Dxc, BackEnd],        Valid;
    bytes::lost_flag,                     [Dxc, BackEnd],        Valid;
    bytes::wrong_float,                   [Dxc],                 Valid;
    bytes::wrong_version,                 [Dxc, BackEnd],        Valid;
    bytes::empty_signature,               [Dxc, BackEnd],        Valid;
    bytes::default_flag_written_out,      [Dxc],                 Valid,
        unseen_by_spec: "the signature means the same";
    bytes::blob_is_no_signature,          [Dxc, BackEnd],        Valid;
    bytes::corrupt_digest,                [Dxc, BackEnd],        Valid;
    bytes::truncated_container,           [Dxc, BackEnd],        Valid;
    bytes::no_container,                  [Dxc, BackEnd],        Valid;
    bytes::wrong_register_in_ir,          [Clang],               Valid;
    bytes::unknown_flag_in_ir,            [Clang],               Valid;
    bytes::wrong_float_in_ir,             [Clang],               Valid;
    bytes::other_function_in_ir,          [Clang],               Valid;
    bytes::no_ir,                         [Clang],               Valid;

    exit_code::zero_after_rejection,      [Dxc, Clang],          Repeat;
    exit_code::zero_with_error,           [Dxc, Clang, BackEnd], Valid;
    exit_code::failure_after_success,     [Dxc, Clang, BackEnd], Valid;
    exit_code::failure_without_a_word,    [Dxc, Clang],          Repeat;
};

pub fn named(name: &str) -> &'static Spoiler {
    SPOILERS.iter().find(|spoiler| spoiler.name == name).unwrap()
}
