//! Reads what follows `=`, and the number of a register.

use super::entry::{Entry, EntryKind, Shape};
use super::mistake::Mistake;
use super::numbers::Number;
use super::reader::Reader;
use super::tokens::{Token, TokenKind};
use crate::diagnostics::Fact;
use crate::diagnostics::MistakeKind::*;
use crate::divergence::Cause;
use crate::signature::keyword::{
    ConstantsField, DescriptorField, ElementField, Field, Keyword, NamedFlags, RangeField,
    SamplerField,
};
use crate::signature::scan::digits_length;
use crate::signature::{
    AddressMode, Comparison, RootFlags, SamplerFlags, StaticSampler, Version, Visibility,
};
use crate::{Context, Span};

/// Whose value is being read.
#[derive(Clone, Copy)]
struct ValueOwner {
    shape: Shape,
    /// The parameter, or `RootFlags`.
    name: &'static str,
}

impl ValueOwner {
    /// Adds what a message may say of any mistake in the value.
    fn name_in(self, mistake: Mistake, expected: &[&str]) -> Mistake {
        (self.shape.name_in(mistake))
            .with(Fact::Parameter, self.name)
            .with(Fact::Owner, self.name)
            .with(Fact::After, "'='")
            .with(Fact::Expected, "value")
            .with_all(Fact::Expected, expected)
    }
}

const INTEGER: &[&str] = &["integer literal"];
const FLOAT: &[&str] = &["float", "floating literal"];
const FLAG: &[&str] = &["flag"];

/// Stores the value if there is one, and returns whether there was.
fn set<T>(field: &mut T, value: Option<T>) -> bool {
    let Some(value) = value else { return false };
    *field = value;
    true
}

impl<'a> Reader<'a> {
    /// Returns whether there was a value.
    pub(super) fn value(&mut self, entry: &mut Entry, field: Field) -> bool {
        let owner = ValueOwner { shape: entry.shape(), name: field.name() };
        let Entry { kind, space, visibility, .. } = entry;
        // Each match is on the element's own fields, so that a new one cannot be missed.
        match kind {
            EntryKind::Constants => {
                ConstantsField::from_field(field).is_some_and(|field| match field {
                    ConstantsField::Num32BitConstants => self.unsigned(owner).is_some(),
                    ConstantsField::Space => set(space, self.unsigned(owner)),
                    ConstantsField::Visibility => self.visibility(visibility, owner.shape),
                })
            }
            EntryKind::Descriptor { flags, .. } => {
                DescriptorField::from_field(field).is_some_and(|field| match field {
                    DescriptorField::Flags => set(flags, self.flags(owner)),
                    DescriptorField::Space => set(space, self.unsigned(owner)),
                    DescriptorField::Visibility => self.visibility(visibility, owner.shape),
                })
            }
            EntryKind::Range(range) => {
                RangeField::from_field(field).is_some_and(|field| match field {
                    RangeField::NumDescriptors => {
                        set(&mut range.count, self.unsigned_or(Keyword::Unbounded, owner))
                    }
                    RangeField::Offset => {
                        set(&mut range.offset, self.unsigned_or(Keyword::Append, owner))
                    }
                    RangeField::Flags => set(&mut range.flags, self.flags(owner)),
                    RangeField::Space => set(space, self.unsigned(owner)),
                })
            }
            EntryKind::StaticSampler(sampler) => SamplerField::from_field(field)
                .is_some_and(|field| self.sampler_value(sampler, space, visibility, field, owner)),
        }
    }

    fn sampler_value(
        &mut self,
        sampler: &mut StaticSampler,
        space: &mut u32,
        visibility: &mut Visibility,
        field: SamplerField,
        owner: ValueOwner,
    ) -> bool {
        use SamplerField::*;
        match field {
            Filter => set(&mut sampler.filter, self.name(owner, Keyword::filter)),
            AddressU => set(&mut sampler.address_u, self.name(owner, address)),
            AddressV => set(&mut sampler.address_v, self.name(owner, address)),
            AddressW => set(&mut sampler.address_w, self.name(owner, address)),
            MipLodBias => set(&mut sampler.mip_lod_bias, self.float(owner)),
            MaxAnisotropy => set(&mut sampler.max_anisotropy, self.unsigned(owner)),
            ComparisonFunc => {
                set(&mut sampler.comparison_func, self.name(owner, Keyword::comparison))
            }
            BorderColor => set(&mut sampler.border_color, self.name(owner, Keyword::border)),
            MinLod => set(&mut sampler.min_lod, self.float(owner)),
            MaxLod => set(&mut sampler.max_lod, self.float(owner)),
            Flags => set(&mut sampler.flags, self.flags(owner)),
            Space => set(space, self.unsigned(owner)),
            Visibility => self.visibility(visibility, owner.shape),
        }
    }

    /// Returns whether there was a value.
    pub(super) fn visibility(&mut self, visibility: &mut Visibility, shape: Shape) -> bool {
        let owner = ValueOwner { shape, name: Field::Visibility.name() };
        set(visibility, self.name(owner, Keyword::visibility))
    }

    pub(super) fn root_flags_value(&mut self) {
        let owner = ValueOwner { shape: Shape::RootFlags, name: "RootFlags" };
        if self.next.is(b')') {
            // The specifications differ on `RootFlags()`.
            return self.note(owner.name_in(self.here(MissingValue), FLAG).disputed_if(true));
        }
        self.flags::<RootFlags>(owner);
    }

    /// `name` is the word `flags`.
    pub(super) fn check_version_has_flags(&mut self, entry: &Entry, name: Span) {
        let version = self.request.version;
        let mistake = match &entry.kind {
            EntryKind::StaticSampler(sampler) if version < Version::V1_2 => {
                Mistake::new(SamplerFlagsNeed1_2, name)
                    .with_all(Fact::Expected, &["parameter", "value"])
                    .with_all(Fact::Owner, &["StaticSampler", "flags"])
                    .with(Fact::Flags, sampler.flags.bits())
                    .disputed_if(sampler.flags.is_empty())
            }
            EntryKind::Descriptor { .. } | EntryKind::Range(_) if version == Version::V1_0 => {
                Mistake::new(FlagsNeed1_1, name).disputed_if(true)
            }
            _ => return,
        };
        self.note(entry.shape().name_in(mistake).with(Fact::Version, version));
    }

    pub(super) fn register_number(&mut self) -> Option<u32> {
        let token = self.take();
        let number = self.number(&token.text[1..], token.span);
        if !number.is_integer() {
            let is_float = token.text.contains(['.', 'e', 'E']);
            let cause = if is_float { Cause::RegisterAsFloat } else { Cause::RegisterSuffix };
            let digits = digits_length(&token.text.as_bytes()[1..]);
            self.pitfall(cause.name(), token.span, &token.text[..1 + digits]);
        }
        let (value, mistake) = number.unsigned();
        if let Some(mistake) = mistake {
            self.note(mistake);
        }
        value
    }

    /// Takes the number apart, and notes a leading zero as a pitfall, since clang reads it as
    /// octal.
    fn number(&mut self, text: &'a str, span: Span) -> Number<'a> {
        if text.len() > 1 && text.starts_with('0') {
            let rest = text.trim_start_matches('0');
            let repair = match rest.bytes().next() {
                Some(b'1'..=b'9') => "",
                // clang reads even `0f` as an octal number with a bad digit, so no zero may lead.
                Some(b'f' | b'F') => "1",
                _ => "0",
            };
            let zeros = Span::new(span.end - text.len(), span.end - rest.len());
            self.pitfall(Cause::OctalNumber.name(), zeros, repair);
        }
        Number::new(text, span)
    }

    /// Takes a number and its sign, if there is a number.
    fn signed(
        &mut self,
        owner: ValueOwner,
        expected: &[&str],
    ) -> Option<(Number<'a>, Option<Token<'a>>)> {
        let start = self.next.span.start;
        let sign = (self.next.is(b'+') || self.next.is(b'-')).then(|| self.take());
        let span = Span::new(start, self.next.span.end);
        if self.next.kind != TokenKind::Number {
            // One of the specifications has `offset = unbounded`.
            let is_disputed = owner.name == Field::Offset.name()
                && self.next.kind == TokenKind::Keyword(Keyword::Unbounded);
            let mistake = Mistake::new(MissingValue, span).disputed_if(is_disputed);
            self.note_in_number(mistake, owner, expected, sign);
            return None;
        }
        let token = self.take();
        let number = self.number(token.text, span);
        // Nothing says whether a sign is a token of its own.
        if sign.is_some_and(|sign| sign.span.end != token.span.start) {
            self.note_in_number(number.malformed().disputed_if(true), owner, expected, sign);
        }
        Some((number, sign))
    }

    fn note_in_number(
        &mut self,
        mistake: Mistake,
        owner: ValueOwner,
        expected: &[&str],
        sign: Option<Token<'_>>,
    ) {
        let after = Vec::from_iter(sign.map(|sign| format!("'{}'", sign.text)));
        self.note(owner.name_in(mistake, expected).with_all(Fact::After, &after));
    }

    fn unsigned(&mut self, owner: ValueOwner) -> Option<u32> {
        let (number, sign) = self.signed(owner, INTEGER)?;
        let (value, mistake) = number.unsigned();
        if let Some(mistake) = mistake {
            self.note_in_number(mistake, owner, INTEGER, sign);
        }
        if sign.is_some_and(|sign| sign.is(b'-')) {
            self.note_in_number(number.malformed(), owner, INTEGER, sign);
        }
        value
    }

    /// A number, or the keyword that means `u32::MAX`.
    fn unsigned_or(&mut self, largest: Keyword, owner: ValueOwner) -> Option<u32> {
        if self.next.kind != TokenKind::Keyword(largest) {
            return self.unsigned(owner);
        }
        self.take();
        Some(u32::MAX)
    }

    fn float(&mut self, owner: ValueOwner) -> Option<f32> {
        let start = self.next.span.start;
        let Some((number, sign)) = self.signed(owner, FLOAT) else {
            let end =
                if self.next.is_separator() { self.next.span.start } else { self.next.span.end };
            self.pitfall(Cause::DroppedFloat.name(), Span::new(start, end), "0");
            return None;
        };
        let (value, mistakes) = number.float(sign.is_some_and(|sign| sign.is(b'-')));
        for mistake in mistakes {
            self.note_in_number(mistake, owner, FLOAT, sign);
        }
        value
    }

    /// Takes the next token if `read` gives it a value.
    fn name<T>(&mut self, owner: ValueOwner, read: impl Fn(Keyword) -> Option<T>) -> Option<T> {
        let keyword =
            if let TokenKind::Keyword(keyword) = self.next.kind { Some(keyword) } else { None };
        let kind = if self.next.is_separator() { MissingValue } else { UnknownValue };
        let expected =
            if [Field::Flags.name(), "RootFlags"].contains(&owner.name) { FLAG } else { &[] };
        let mistake = owner.name_in(self.here(kind), expected);
        let Some((keyword, value)) = keyword.and_then(|keyword| Some((keyword, read(keyword)?)))
        else {
            self.note(mistake);
            return None;
        };
        let span = self.take().span;
        match keyword {
            Keyword::MirrorOnceJoined => self.note(mistake),
            Keyword::Address(AddressMode::MirrorOnce) => {
                self.pitfall(Cause::MirrorOnce.name(), span, AddressMode::Mirror.name());
            }
            Keyword::Comparison(Comparison::None) => self.note(mistake.disputed_if(true)),
            Keyword::Border(color) if color.is_uint() => self.note(mistake.disputed_if(true)),
            _ if RootFlags::from_keyword(keyword) == Some(RootFlags::LOCAL_ROOT_SIGNATURE)
                && self.request.context == Context::Global =>
            {
                self.note(Mistake::new(LocalFlagInGlobal, span).disputed_if(true));
            }
            _ => {}
        }
        Some(value)
    }

    /// ```text
    /// flags = "0" | name {"|" name}
    /// ```
    fn flags<F: NamedFlags>(&mut self, owner: ValueOwner) -> Option<F> {
        let mut flags = F::empty();
        for index in 0.. {
            if self.next.kind == TokenKind::Number || self.next.is(b'+') || self.next.is(b'-') {
                self.number_as_flags(owner, index > 0)?;
            } else if let Some(flag) = self.prefixed_sampler_flag(owner, index > 0) {
                flags.insert(F::from_bits_retain(flag.bits()));
            } else {
                flags.insert(self.name(owner, F::from_keyword)?);
            }
            if !self.eat(b'|') {
                break;
            }
        }
        Some(flags)
    }

    fn number_as_flags(&mut self, owner: ValueOwner, is_after_bar: bool) -> Option<()> {
        let start = self.next.span.start;
        let (number, sign) = self.signed(owner, FLAG)?;
        let (value, mistake) = number.unsigned();
        let is_zero =
            value == Some(0) && number.is_integer() && !sign.is_some_and(|sign| sign.is(b'-'));
        if let Some(mistake) = mistake {
            self.note_in_number(mistake, owner, FLAG, sign);
        }
        // The specifications differ on a zero among names, and do not settle `+0`.
        if !is_zero || sign.is_some() || is_after_bar || self.next.is(b'|') {
            let mistake = Mistake::new(NumericFlags, Span::new(start, number.end()));
            self.note(owner.name_in(mistake, FLAG).disputed_if(is_zero));
        }
        if self.next.is(b'|') {
            let expected: &[_] =
                if owner.shape == Shape::RootFlags { &["')'"] } else { &["')'", "','"] };
            self.note(
                self.here(MissingPunctuation).with_all(Fact::Expected, expected).disputed_if(true),
            );
        }
        Some(())
    }

    /// The grammar spells a sampler's flags with a prefix, and has no `|` between them.
    fn prefixed_sampler_flag(
        &mut self,
        owner: ValueOwner,
        is_after_bar: bool,
    ) -> Option<SamplerFlags> {
        const PREFIX: &str = "SAMPLER_FLAG_";
        let (prefix, name) = self.next.text.split_at_checked(PREFIX.len())?;
        if owner.shape != Shape::StaticSampler || !prefix.eq_ignore_ascii_case(PREFIX) {
            return None;
        }
        let (keyword, _) = Keyword::lex(name.as_bytes());
        let flag = SamplerFlags::from_keyword(keyword?)?;
        let span = self.take().span;
        self.pitfall("sampler-flag-prefix", span, name);
        if is_after_bar || self.next.is(b'|') {
            self.note(owner.name_in(Mistake::new(UnknownValue, span), FLAG).disputed_if(true));
        }
        Some(flag)
    }
}

/// clang's spelling of `MIRROR_ONCE` is a mistake, but its meaning is plain.
fn address(keyword: Keyword) -> Option<AddressMode> {
    if keyword == Keyword::MirrorOnceJoined {
        Some(AddressMode::MirrorOnce)
    } else {
        keyword.address()
    }
}
