//! DXC's grammar, one function per production. Semantic checks are in `validate`.

use super::error::{Error, ErrorKind, FlagSet, Required, Wanted};
use super::lexer::{Lexer, TokenKind};
use super::{Options, Release, quote};
use crate::signature::keyword::{Field, FieldSet, Keyword, NamedFlags};
use crate::signature::{
    AddressMode, BorderColor, Comparison, DescriptorFlags, DescriptorKind, DescriptorRange,
    DescriptorTable, Parameter, RangeKind, RootConstants, RootDescriptor, RootFlags, Signature,
    StaticSampler, Version, Visibility,
};
use crate::{Context, Span};

type Parsed<T> = Result<T, Error>;

/// How an element's register argument is recognised and reported.
struct ElementSyntax {
    /// Register register_classes that are looked for. Any other is just an unexpected token.
    register_classes: &'static [RangeKind],
    /// What messages call the register.
    register_name: &'static str,
    takes: FieldSet,
    missing_register: Required,
}

const CONSTANTS: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Cbv],
    register_name: "cbuffer register b#",
    takes: FieldSet::CONSTANTS,
    missing_register: Required::ConstantsRegister,
};

const DESCRIPTOR: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Cbv, RangeKind::Srv, RangeKind::Uav],
    register_name: "shader register",
    takes: FieldSet::DESCRIPTOR,
    missing_register: Required::ShaderRegister,
};

const RANGE: ElementSyntax =
    ElementSyntax { register_classes: RangeKind::ALL, takes: FieldSet::RANGE, ..DESCRIPTOR };

const SAMPLER: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Sampler],
    register_name: "sampler register s#",
    takes: FieldSet::SAMPLER.without(Field::Flags),
    missing_register: Required::SamplerRegister,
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
                TokenKind::End => break,
                TokenKind::Keyword(Keyword::RootFlags) if has_flags => {
                    return Err(self.error(ErrorKind::RootFlagsTwice));
                }
                TokenKind::Keyword(Keyword::RootFlags) => {
                    signature.flags = self.root_flags()?;
                    has_flags = true;
                }
                TokenKind::Keyword(Keyword::RootConstants) => {
                    signature.parameters.push(self.constants()?)
                }
                TokenKind::Keyword(Keyword::Resource(class))
                    if let Some(kind) = class.root_descriptor() =>
                {
                    signature.parameters.push(self.descriptor(kind)?);
                }
                TokenKind::Keyword(Keyword::DescriptorTable) => {
                    signature.parameters.push(self.table()?)
                }
                TokenKind::Keyword(Keyword::StaticSampler) => {
                    signature.static_samplers.push(self.sampler()?)
                }
                _ => return Err(self.unexpected(Wanted::Element)),
            }
            if !self.lexer.eat(b',') && self.lexer.next() != TokenKind::End {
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
            parser.reject_flags_in_1_0(field, ErrorKind::DescriptorFlagsIn1_0)?;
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
                TokenKind::Keyword(Keyword::Resource(kind)) => table.ranges.push(self.range(kind)?),
                TokenKind::Keyword(Keyword::Field(field @ Field::Visibility)) => {
                    self.reject_repeat(&mut given, field)?;
                    self.expect(b'=')?;
                    table.visibility = self.visibility()?;
                }
                _ => return Err(self.unexpected(Wanted::Argument)),
            }
            if !self.has_next_item()? {
                return Ok(Parameter::Table(table));
            }
        }
    }

    fn range(&mut self, kind: RangeKind) -> Parsed<DescriptorRange> {
        let mut range = DescriptorRange::new(kind);
        range.register = self.arguments(&RANGE, kind, |parser, field| {
            parser.reject_flags_in_1_0(field, ErrorKind::RangeFlagsIn1_0)?;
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
                Field::Filter => {
                    sampler.filter = parser.enumerator(Wanted::Filter, Keyword::filter)?
                }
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

    /// Returns the register. `field` is called at each name that the syntax takes.
    ///
    /// ```text
    /// keyword "(" argument {"," argument} ")"
    /// argument = register | name "=" value
    /// ```
    fn arguments(
        &mut self,
        syntax: &ElementSyntax,
        class: RangeKind,
        mut field: impl FnMut(&mut Self, Field) -> Parsed<()>,
    ) -> Parsed<u32> {
        let start = self.lexer.span().start;
        let mut register = None;
        let mut given = FieldSet::default();
        self.expect(b'(')?;
        loop {
            match self.lexer.next() {
                TokenKind::Keyword(Keyword::Field(name)) if syntax.takes.contains(name) => {
                    self.reject_repeat(&mut given, name)?;
                    field(self, name)?;
                }
                TokenKind::Register(found, number) if syntax.register_classes.contains(&found) => {
                    if register.replace(number).is_some() {
                        return Err(self.error(ErrorKind::Repeated(syntax.register_name)));
                    }
                    if found != class {
                        let found = quote::last_token(&mut self.lexer);
                        return Err(self.error(ErrorKind::WrongRegister { class, found }));
                    }
                }
                _ => return Err(self.unexpected(Wanted::Argument)),
            }
            if !self.has_next_item()? {
                break;
            }
        }
        let span = Span::new(start, self.lexer.span().end);
        let count = Field::Num32BitConstants;
        if syntax.takes.contains(count) && !given.contains(count) {
            return Err(Error::new(ErrorKind::Missing(Required::ConstantsCount), span));
        }
        register.ok_or_else(|| Error::new(ErrorKind::Missing(syntax.missing_register), span))
    }

    /// ```text
    /// flags = "0" | name {"|" name}
    /// ```
    fn flags<F: NamedFlags>(&mut self, set: FlagSet) -> Parsed<F> {
        let mut flags = F::empty();
        let mut token = self.lexer.next();
        match token {
            TokenKind::Unsigned(0) => return Ok(flags),
            TokenKind::Unsigned(_) => return Err(self.unexpected(Wanted::ZeroFlags(set))),
            _ => {}
        }
        loop {
            let Some(flag) = token.keyword().and_then(F::from_keyword) else {
                return Err(self.unexpected(Wanted::Flag(set)));
            };
            if token.keyword().and_then(RootFlags::from_keyword)
                == Some(RootFlags::LOCAL_ROOT_SIGNATURE)
                && self.options.context == Context::Global
            {
                return Err(self.error(ErrorKind::LocalFlagInGlobal));
            }
            flags.insert(flag);
            if !self.lexer.eat(b'|') {
                return Ok(flags);
            }
            token = self.lexer.next();
        }
    }

    fn reject_flags_in_1_0(&self, field: Field, kind: ErrorKind) -> Parsed<()> {
        if field == Field::Flags && self.options.version == Version::V1_0 {
            return Err(self.error(kind));
        }
        Ok(())
    }

    #[inline(always)]
    fn unsigned(&mut self) -> Parsed<u32> {
        match self.lexer.next_number() {
            TokenKind::Unsigned(number) => Ok(number),
            _ => Err(self.unexpected(Wanted::Other)),
        }
    }

    /// A number, or the keyword that means `u32::MAX`.
    #[inline(always)]
    fn unsigned_or(&mut self, largest: Keyword) -> Parsed<u32> {
        match self.lexer.next_number() {
            TokenKind::Unsigned(number) => Ok(number),
            TokenKind::Keyword(keyword) if keyword == largest => Ok(u32::MAX),
            _ => Err(self.unexpected(Wanted::Other)),
        }
    }

    fn float(&mut self) -> Parsed<f32> {
        self.lexer.next_number().as_float().ok_or_else(|| self.unexpected(Wanted::Float))
    }

    fn visibility(&mut self) -> Parsed<Visibility> {
        self.enumerator(Wanted::Visibility, Keyword::visibility)
    }

    fn address(&mut self) -> Parsed<AddressMode> {
        self.enumerator(Wanted::AddressMode, Keyword::address)
    }

    fn comparison(&mut self) -> Parsed<Comparison> {
        let knows_none = self.options.release >= Release::V1_9;
        self.enumerator(self.as_reported(Wanted::Comparison), |keyword| {
            keyword.comparison().filter(|function| knows_none || *function != Comparison::None)
        })
    }

    fn border(&mut self) -> Parsed<BorderColor> {
        let knows_uint = self.options.release >= Release::V1_8;
        self.enumerator(self.as_reported(Wanted::BorderColor), |keyword| {
            keyword.border().filter(|color| knows_uint || !color.is_uint())
        })
    }

    /// Before 1.9, DXC reports a bad comparison function or border colour as a bad address mode.
    fn as_reported(&self, wanted: Wanted) -> Wanted {
        if self.options.release >= Release::V1_9 { wanted } else { Wanted::AddressMode }
    }

    fn enumerator<T>(&mut self, wanted: Wanted, read: impl Fn(Keyword) -> Option<T>) -> Parsed<T> {
        self.lexer.next().keyword().and_then(read).ok_or_else(|| self.unexpected(wanted))
    }

    fn reject_repeat(&self, given: &mut FieldSet, field: Field) -> Parsed<()> {
        if given.insert(field) {
            Ok(())
        } else {
            Err(self.error(ErrorKind::Repeated(field.name())))
        }
    }

    /// Takes a comma, or the `)` that ends a list.
    #[inline]
    fn has_next_item(&mut self) -> Parsed<bool> {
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
        self.error(ErrorKind::Unexpected { wanted, found })
    }

    #[cold]
    fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind, self.lexer.span())
    }
}
