//! DXC's grammar, one function a production. Rules between elements are left to `validate`.

use super::error::{Error, FlagSet, Kind as Problem, Required, Wanted};
use super::lexer::{Kind, Lexer};
use super::{Options, Release, quote};
use crate::signature::keyword::{Field, FieldSet, Keyword, NamedFlags};
use crate::signature::{
    AddressMode, BorderColor, Comparison, DescriptorFlags, DescriptorKind, DescriptorRange,
    DescriptorTable, Parameter, RangeKind, RootConstants, RootDescriptor, RootFlags, Signature,
    StaticSampler, Version, Visibility,
};
use crate::{Context, Span};

type Parsed<T> = Result<T, Error>;

/// What an element takes between its parentheses.
struct Shape {
    /// Register letters that are looked for. Any other is just an unexpected token.
    letters: &'static [RangeKind],
    /// What messages call the register.
    register_name: &'static str,
    takes: FieldSet,
    without_register: Required,
}

const CONSTANTS: Shape = Shape {
    letters: &[RangeKind::Cbv],
    register_name: "cbuffer register b#",
    takes: FieldSet::CONSTANTS,
    without_register: Required::ConstantsRegister,
};

const DESCRIPTOR: Shape = Shape {
    letters: &[RangeKind::Cbv, RangeKind::Srv, RangeKind::Uav],
    register_name: "shader register",
    takes: FieldSet::DESCRIPTOR,
    without_register: Required::ShaderRegister,
};

const RANGE: Shape = Shape { letters: RangeKind::ALL, takes: FieldSet::RANGE, ..DESCRIPTOR };

const SAMPLER: Shape = Shape {
    letters: &[RangeKind::Sampler],
    register_name: "sampler register s#",
    takes: FieldSet::SAMPLER.without(Field::Flags),
    without_register: Required::SamplerRegister,
};

pub(super) fn parse(lexer: &mut Lexer<'_>, options: Options) -> Parsed<Signature> {
    let mut parser = Parser { lexer: *lexer, options };
    let signature = parser.signature();
    *lexer = parser.lexer;
    signature
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    options: Options,
}

impl Parser<'_> {
    /// ```text
    /// signature = [element {"," element} [","]]
    /// ```
    fn signature(&mut self) -> Parsed<Signature> {
        let mut signature = Signature::for_parsing(self.options.version);
        let mut has_flags = false;
        loop {
            match self.lexer.next() {
                Kind::End => break,
                Kind::Keyword(Keyword::RootFlags) if has_flags => {
                    return Err(self.error(Problem::RootFlagsTwice));
                }
                Kind::Keyword(Keyword::RootFlags) => {
                    signature.flags = self.root_flags()?;
                    has_flags = true;
                }
                Kind::Keyword(Keyword::RootConstants) => {
                    signature.parameters.push(self.constants()?)
                }
                Kind::Keyword(Keyword::Resource(class)) if let Some(kind) = class.at_root() => {
                    signature.parameters.push(self.descriptor(kind)?);
                }
                Kind::Keyword(Keyword::DescriptorTable) => signature.parameters.push(self.table()?),
                Kind::Keyword(Keyword::StaticSampler) => {
                    signature.static_samplers.push(self.sampler()?)
                }
                _ => return Err(self.unexpected(Wanted::Element)),
            }
            if !self.lexer.eat(b',') && self.lexer.next() != Kind::End {
                return Err(self.unexpected(Wanted::Comma));
            }
        }
        if self.options.context == Context::Local {
            signature.flags.insert(RootFlags::LOCAL_ROOT_SIGNATURE);
        }
        Ok(signature)
    }

    /// ```text
    /// "RootFlags" "(" flags ")"
    /// ```
    fn root_flags(&mut self) -> Parsed<RootFlags> {
        self.expect(b'(')?;
        let flags = self.flags(FlagSet::Root)?;
        self.expect(b')')?;
        Ok(flags)
    }

    fn constants(&mut self) -> Parsed<Parameter> {
        let mut constants = RootConstants::default();
        constants.register = self.arguments(&CONSTANTS, RangeKind::Cbv, |parser, field| {
            parser.expect(b'=')?;
            match field {
                Field::Num32BitConstants => constants.num_32bit_constants = parser.unsigned()?,
                Field::Space => constants.space = parser.unsigned()?,
                _ => constants.visibility = parser.visibility()?,
            }
            Ok(())
        })?;
        Ok(Parameter::Constants(constants))
    }

    fn descriptor(&mut self, kind: DescriptorKind) -> Parsed<Parameter> {
        let mut descriptor = RootDescriptor::new(kind);
        descriptor.register = self.arguments(&DESCRIPTOR, kind.into(), |parser, field| {
            parser.refuse_flags_in_1_0(field, Problem::DescriptorFlagsIn1_0)?;
            parser.expect(b'=')?;
            match field {
                Field::Flags => {
                    descriptor.flags = parser.flags::<DescriptorFlags>(FlagSet::Descriptor)?
                }
                Field::Space => descriptor.space = parser.unsigned()?,
                _ => descriptor.visibility = parser.visibility()?,
            }
            Ok(())
        })?;
        Ok(Parameter::Descriptor(descriptor))
    }

    /// ```text
    /// "DescriptorTable" "(" entry {"," entry} ")"
    /// entry = range | "visibility" "=" visibility
    /// ```
    fn table(&mut self) -> Parsed<Parameter> {
        let mut table = DescriptorTable::default();
        let mut given = FieldSet::default();
        self.expect(b'(')?;
        loop {
            match self.lexer.next() {
                Kind::Keyword(Keyword::Resource(kind)) => table.ranges.push(self.range(kind)?),
                Kind::Keyword(Keyword::Field(field @ Field::Visibility)) => {
                    self.once(&mut given, field)?;
                    self.expect(b'=')?;
                    table.visibility = self.visibility()?;
                }
                _ => return Err(self.unexpected(Wanted::Argument)),
            }
            if !self.list_goes_on()? {
                return Ok(Parameter::Table(table));
            }
        }
    }

    fn range(&mut self, kind: RangeKind) -> Parsed<DescriptorRange> {
        let mut range = DescriptorRange::new(kind);
        range.register = self.arguments(&RANGE, kind, |parser, field| {
            parser.refuse_flags_in_1_0(field, Problem::RangeFlagsIn1_0)?;
            parser.expect(b'=')?;
            match field {
                Field::NumDescriptors => {
                    range.num_descriptors = parser.unsigned_or(Keyword::Unbounded)?
                }
                Field::Offset => range.offset = parser.unsigned_or(Keyword::Append)?,
                Field::Flags => range.flags = parser.flags(FlagSet::Range)?,
                _ => range.space = parser.unsigned()?,
            }
            Ok(())
        })?;
        Ok(range)
    }

    fn sampler(&mut self) -> Parsed<StaticSampler> {
        let mut sampler = StaticSampler::default();
        sampler.register = self.arguments(&SAMPLER, RangeKind::Sampler, |parser, field| {
            parser.expect(b'=')?;
            match field {
                Field::Filter => sampler.filter = parser.named(Wanted::Filter, Keyword::filter)?,
                Field::AddressU => sampler.address_u = parser.address()?,
                Field::AddressV => sampler.address_v = parser.address()?,
                Field::AddressW => sampler.address_w = parser.address()?,
                Field::MipLodBias => sampler.mip_lod_bias = parser.float()?,
                Field::MaxAnisotropy => sampler.max_anisotropy = parser.unsigned()?,
                Field::ComparisonFunc => sampler.comparison_func = parser.comparison()?,
                Field::BorderColor => sampler.border_color = parser.border()?,
                Field::MinLod => sampler.min_lod = parser.float()?,
                Field::MaxLod => sampler.max_lod = parser.float()?,
                Field::Space => sampler.space = parser.unsigned()?,
                _ => sampler.visibility = parser.visibility()?,
            }
            Ok(())
        })?;
        Ok(sampler)
    }

    /// Returns the register. `field` is called at each name that the shape takes.
    ///
    /// ```text
    /// keyword "(" argument {"," argument} ")"
    /// argument = register | name "=" value
    /// ```
    fn arguments(
        &mut self,
        shape: &Shape,
        class: RangeKind,
        mut field: impl FnMut(&mut Self, Field) -> Parsed<()>,
    ) -> Parsed<u32> {
        let start = self.lexer.span().start;
        let mut register = None;
        let mut given = FieldSet::default();
        self.expect(b'(')?;
        loop {
            match self.lexer.next() {
                Kind::Keyword(Keyword::Field(name)) if shape.takes.contains(name) => {
                    self.once(&mut given, name)?;
                    field(self, name)?;
                }
                Kind::Register(letter, number) if shape.letters.contains(&letter) => {
                    if register.replace(number).is_some() {
                        return Err(self.error(Problem::Repeated(shape.register_name)));
                    }
                    if letter != class {
                        let found = quote::last_token(&mut self.lexer);
                        return Err(self.error(Problem::WrongRegister { class, found }));
                    }
                }
                _ => return Err(self.unexpected(Wanted::Argument)),
            }
            if !self.list_goes_on()? {
                break;
            }
        }
        let span = Span::new(start, self.lexer.span().end);
        let count = Field::Num32BitConstants;
        if shape.takes.contains(count) && !given.contains(count) {
            return Err(Error::new(Problem::Missing(Required::ConstantsCount), span));
        }
        register.ok_or_else(|| Error::new(Problem::Missing(shape.without_register), span))
    }

    /// ```text
    /// flags = "0" | name {"|" name}
    /// ```
    fn flags<F: NamedFlags>(&mut self, set: FlagSet) -> Parsed<F> {
        let mut flags = F::empty();
        let mut token = self.lexer.next();
        match token {
            Kind::Unsigned(0) => return Ok(flags),
            Kind::Unsigned(_) => return Err(self.unexpected(Wanted::ZeroFlags(set))),
            _ => {}
        }
        loop {
            let Some(flag) = token.keyword().and_then(F::named) else {
                return Err(self.unexpected(Wanted::Flag(set)));
            };
            if token.keyword().and_then(RootFlags::named) == Some(RootFlags::LOCAL_ROOT_SIGNATURE)
                && self.options.context == Context::Global
            {
                return Err(self.error(Problem::LocalFlagInGlobal));
            }
            flags.insert(flag);
            if !self.lexer.eat(b'|') {
                return Ok(flags);
            }
            token = self.lexer.next();
        }
    }

    fn refuse_flags_in_1_0(&self, field: Field, problem: Problem) -> Parsed<()> {
        if field == Field::Flags && self.options.version == Version::V1_0 {
            return Err(self.error(problem));
        }
        Ok(())
    }

    #[inline(always)]
    fn unsigned(&mut self) -> Parsed<u32> {
        match self.lexer.next_number() {
            Kind::Unsigned(number) => Ok(number),
            _ => Err(self.unexpected(Wanted::Other)),
        }
    }

    /// A number, or the keyword that stands for the largest one.
    #[inline(always)]
    fn unsigned_or(&mut self, largest: Keyword) -> Parsed<u32> {
        match self.lexer.next_number() {
            Kind::Unsigned(number) => Ok(number),
            Kind::Keyword(keyword) if keyword == largest => Ok(u32::MAX),
            _ => Err(self.unexpected(Wanted::Other)),
        }
    }

    fn float(&mut self) -> Parsed<f32> {
        self.lexer.next_number().as_float().ok_or_else(|| self.unexpected(Wanted::Float))
    }

    fn visibility(&mut self) -> Parsed<Visibility> {
        self.named(Wanted::Visibility, Keyword::visibility)
    }

    fn address(&mut self) -> Parsed<AddressMode> {
        self.named(Wanted::AddressMode, Keyword::address)
    }

    fn comparison(&mut self) -> Parsed<Comparison> {
        let knows_none = self.options.release >= Release::V1_9;
        self.named(self.misnamed_before_1_9(Wanted::Comparison), |keyword| {
            keyword.comparison().filter(|function| knows_none || *function != Comparison::None)
        })
    }

    fn border(&mut self) -> Parsed<BorderColor> {
        let knows_uint = self.options.release >= Release::V1_8;
        self.named(self.misnamed_before_1_9(Wanted::BorderColor), |keyword| {
            keyword.border().filter(|color| knows_uint || !color.is_uint())
        })
    }

    /// Older releases call a bad comparison function or border colour an address mode.
    fn misnamed_before_1_9(&self, wanted: Wanted) -> Wanted {
        if self.options.release >= Release::V1_9 { wanted } else { Wanted::AddressMode }
    }

    fn named<T>(&mut self, wanted: Wanted, read: impl Fn(Keyword) -> Option<T>) -> Parsed<T> {
        self.lexer.next().keyword().and_then(read).ok_or_else(|| self.unexpected(wanted))
    }

    fn once(&self, given: &mut FieldSet, field: Field) -> Parsed<()> {
        if given.insert(field) { Ok(()) } else { Err(self.error(Problem::Repeated(field.name()))) }
    }

    /// Takes a comma, or the `)` that ends a list.
    #[inline]
    fn list_goes_on(&mut self) -> Parsed<bool> {
        if self.lexer.eat(b',') { Ok(true) } else { self.expect(b')').map(|()| false) }
    }

    #[inline]
    fn expect(&mut self, punctuation: u8) -> Parsed<()> {
        if self.lexer.eat(punctuation) { Ok(()) } else { Err(self.unexpected_next()) }
    }

    #[cold]
    fn unexpected_next(&mut self) -> Error {
        self.lexer.next();
        self.unexpected(Wanted::Other)
    }

    #[cold]
    fn unexpected(&mut self, wanted: Wanted) -> Error {
        let found = quote::last_token(&mut self.lexer);
        self.error(Problem::Unexpected { wanted, found })
    }

    #[cold]
    fn error(&self, problem: Problem) -> Error {
        Error::new(problem, self.lexer.span())
    }
}
