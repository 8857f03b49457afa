//! DXC's grammar, one function per production. Semantic checks are in `validate`.

use super::error::{Error, ErrorKind, FlagSet, Required, Wanted};
use super::lexer::Lexer;
use super::token::TokenKind;
use super::{Options, Release, quote};
use crate::signature::keyword::{
    ConstantsField, DescriptorField, ElementField, Field, FieldSet, Keyword, NamedFlags,
    RangeField, SamplerField,
};
use crate::signature::{
    AddressMode, BorderColor, Comparison, DescriptorFlags, DescriptorKind, DescriptorRange,
    DescriptorTable, Parameter, RangeKind, RootConstants, RootDescriptor, RootFlags, Signature,
    StaticSampler, Version, Visibility,
};
use crate::{Context, Span};

type Parsed<T> = Result<T, Error>;

/// How an element's register argument is recognised and reported.
struct ElementSyntax {
    /// The classes that DXC recognises as registers here. Any other is an unexpected token.
    register_classes: &'static [RangeKind],
    /// What messages call the register.
    register_name: &'static str,
    missing_register: Required,
}

const CONSTANTS: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Cbv],
    register_name: "cbuffer register b#",
    missing_register: Required::ConstantsRegister,
};

const DESCRIPTOR: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Cbv, RangeKind::Srv, RangeKind::Uav],
    register_name: "shader register",
    missing_register: Required::ShaderRegister,
};

const RANGE: ElementSyntax = ElementSyntax { register_classes: RangeKind::ALL, ..DESCRIPTOR };

const SAMPLER: ElementSyntax = ElementSyntax {
    register_classes: &[RangeKind::Sampler],
    register_name: "sampler register s#",
    missing_register: Required::SamplerRegister,
};

pub(super) fn parse(lexer: &mut Lexer<'_>, options: Options) -> Parsed<Signature> {
    let mut parser = Parser { lexer: *lexer, options };
    let signature = parser.signature();
    *lexer = parser.lexer;
    signature
}

/// What follows an item of a list.
#[derive(PartialEq)]
enum Separator {
    Comma,
    Close,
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
        constants.register =
            self.arguments(&CONSTANTS, RangeKind::Cbv, |parser, field: ConstantsField| {
                parser.expect(b'=')?;
                match field {
                    ConstantsField::Num32BitConstants => {
                        constants.num_32bit_constants = parser.unsigned()?
                    }
                    ConstantsField::Space => constants.space = parser.unsigned()?,
                    ConstantsField::Visibility => constants.visibility = parser.visibility()?,
                }
                Ok(())
            })?;
        Ok(Parameter::Constants(constants))
    }

    fn descriptor(&mut self, kind: DescriptorKind) -> Parsed<Parameter> {
        let mut descriptor = RootDescriptor::new(kind);
        descriptor.register =
            self.arguments(&DESCRIPTOR, kind.into(), |parser, field: DescriptorField| {
                if field == DescriptorField::Flags {
                    parser.reject_in_1_0(ErrorKind::DescriptorFlagsIn1_0)?;
                }
                parser.expect(b'=')?;
                match field {
                    DescriptorField::Flags => {
                        descriptor.flags = parser.flags::<DescriptorFlags>(FlagSet::Descriptor)?
                    }
                    DescriptorField::Space => descriptor.space = parser.unsigned()?,
                    DescriptorField::Visibility => descriptor.visibility = parser.visibility()?,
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
        let mut table = DescriptorTable::for_parsing();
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
            if self.separator()? == Separator::Close {
                return Ok(Parameter::Table(table));
            }
        }
    }

    fn range(&mut self, kind: RangeKind) -> Parsed<DescriptorRange> {
        let mut range = DescriptorRange::new(kind);
        range.register = self.arguments(&RANGE, kind, |parser, field: RangeField| {
            if field == RangeField::Flags {
                parser.reject_in_1_0(ErrorKind::RangeFlagsIn1_0)?;
            }
            parser.expect(b'=')?;
            match field {
                RangeField::NumDescriptors => {
                    range.num_descriptors = parser.unsigned_or(Keyword::Unbounded)?
                }
                RangeField::Offset => range.offset = parser.unsigned_or(Keyword::Append)?,
                RangeField::Flags => range.flags = parser.flags(FlagSet::Range)?,
                RangeField::Space => range.space = parser.unsigned()?,
            }
            Ok(())
        })?;
        Ok(range)
    }

    fn sampler(&mut self) -> Parsed<StaticSampler> {
        let mut sampler = StaticSampler::default();
        sampler.register =
            self.arguments(&SAMPLER, RangeKind::Sampler, |parser, field: SamplerField| {
                if field != SamplerField::Flags {
                    parser.expect(b'=')?;
                }
                match field {
                    // Sampler flags belong to version 1.2, so DXC rejects the field's name.
                    SamplerField::Flags => return Err(parser.unexpected(Wanted::Argument)),
                    SamplerField::Filter => {
                        sampler.filter = parser.enumerator(Wanted::Filter, Keyword::filter)?
                    }
                    SamplerField::AddressU => sampler.address_u = parser.address()?,
                    SamplerField::AddressV => sampler.address_v = parser.address()?,
                    SamplerField::AddressW => sampler.address_w = parser.address()?,
                    SamplerField::MipLodBias => sampler.mip_lod_bias = parser.float()?,
                    SamplerField::MaxAnisotropy => sampler.max_anisotropy = parser.unsigned()?,
                    SamplerField::ComparisonFunc => {
                        sampler.comparison_func = parser.comparison()?
                    }
                    SamplerField::BorderColor => sampler.border_color = parser.border()?,
                    SamplerField::MinLod => sampler.min_lod = parser.float()?,
                    SamplerField::MaxLod => sampler.max_lod = parser.float()?,
                    SamplerField::Space => sampler.space = parser.unsigned()?,
                    SamplerField::Visibility => sampler.visibility = parser.visibility()?,
                }
                Ok(())
            })?;
        Ok(sampler)
    }

    /// Returns the register. `value` is called after the name of each field.
    ///
    /// ```text
    /// keyword "(" argument {"," argument} ")"
    /// argument = register | name "=" value
    /// ```
    fn arguments<F: ElementField>(
        &mut self,
        syntax: &ElementSyntax,
        class: RangeKind,
        mut value: impl FnMut(&mut Self, F) -> Parsed<()>,
    ) -> Parsed<u32> {
        let start = self.lexer.span().start;
        let mut register = None;
        let mut given = FieldSet::default();
        self.expect(b'(')?;
        loop {
            match self.lexer.next() {
                TokenKind::Keyword(Keyword::Field(name))
                    if let Some(field) = F::from_field(name) =>
                {
                    self.reject_repeat(&mut given, name)?;
                    value(self, field)?;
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
            if self.separator()? == Separator::Close {
                break;
            }
        }
        let span = Span::new(start, self.lexer.span().end);
        let count = Field::Num32BitConstants;
        if F::from_field(count).is_some() && !given.contains(count) {
            return Err(Error::new(ErrorKind::Missing(Required::ConstantsCount), span));
        }
        register.ok_or_else(|| Error::new(ErrorKind::Missing(syntax.missing_register), span))
    }

    /// ```text
    /// flags = "0" | name {"|" name}
    /// ```
    fn flags<F: NamedFlags>(&mut self, set: FlagSet) -> Parsed<F> {
        let mut flags = F::empty();
        let mut token = self.lexer.next_flag();
        match token {
            TokenKind::Unsigned(0) => return Ok(flags),
            TokenKind::Unsigned(_) => return Err(self.unexpected(Wanted::ZeroFlags(set))),
            _ => {}
        }
        loop {
            let Some(flag) = self.value_of(token, F::from_keyword) else {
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
            token = self.lexer.next_flag();
        }
    }

    #[inline]
    fn reject_in_1_0(&self, kind: ErrorKind) -> Parsed<()> {
        if self.options.version == Version::V1_0 {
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
        self.enumerator(self.as_reported(Wanted::Comparison), Keyword::comparison)
    }

    fn border(&mut self) -> Parsed<BorderColor> {
        self.enumerator(self.as_reported(Wanted::BorderColor), Keyword::border)
    }

    /// Before 1.9, DXC reports a bad comparison function or border colour as a bad address mode.
    fn as_reported(&self, wanted: Wanted) -> Wanted {
        if self.options.release >= Release::V1_9 { wanted } else { Wanted::AddressMode }
    }

    #[inline(always)]
    fn enumerator<T>(&mut self, wanted: Wanted, read: impl Fn(Keyword) -> Option<T>) -> Parsed<T> {
        let token = self.lexer.next();
        self.value_of(token, read).ok_or_else(|| self.unexpected(wanted))
    }

    /// The value of a keyword token, if `read` gives one and this release knows the keyword.
    #[inline(always)]
    fn value_of<T>(&self, token: TokenKind, read: impl Fn(Keyword) -> Option<T>) -> Option<T> {
        let keyword = token.keyword()?;
        read(keyword).filter(|_| self.options.release.knows(keyword))
    }

    fn reject_repeat(&self, given: &mut FieldSet, field: Field) -> Parsed<()> {
        if given.insert(field) {
            Ok(())
        } else {
            Err(self.error(ErrorKind::Repeated(field.name())))
        }
    }

    #[inline]
    fn separator(&mut self) -> Parsed<Separator> {
        if self.lexer.eat(b',') {
            return Ok(Separator::Comma);
        }
        self.expect(b')').map(|()| Separator::Close)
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
