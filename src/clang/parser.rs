//! clang's grammar for elements, one function per production.
//!
//! Values are parsed in `value`, and error recovery is in `recovery`.

use super::diagnostic::{DiagnosticKind, Failure, Name};
use super::lexer::{Lexer, TokenKind};
use crate::Span;
use crate::signature::keyword::{
    ConstantsField, DescriptorField, ElementField, Field, FieldSet, Keyword, RangeField,
    SamplerField,
};
use crate::signature::{
    DescriptorFlags, DescriptorKind, DescriptorRange, DescriptorTable, Parameter, RangeFlags,
    RangeKind, RootConstants, RootDescriptor, RootFlags, Signature, Site, StaticSampler, Version,
};

/// An element failed. The reason is already in the parser's `failure`.
pub(super) struct Failed;

pub(super) type Parsed<T> = Result<T, Failed>;

/// A site that binds registers, and the span of its keyword, where semantic errors are reported.
#[derive(Clone, Copy)]
pub(super) struct SiteSpan {
    pub site: Site,
    pub keyword: Span,
}

pub(super) struct ParsedSignature {
    pub signature: Signature,
    /// In source order.
    pub sites: Vec<SiteSpan>,
}

pub(super) fn parse(source: &str, version: Version) -> Result<ParsedSignature, Failure> {
    let mut parser = Parser::new(source, version);
    parser.signature = Signature::for_parsing(version);
    parser.sites = Vec::with_capacity(Signature::TYPICAL_BINDINGS);
    match parser.elements() {
        Ok(()) => Ok(ParsedSignature { signature: parser.signature, sites: parser.sites }),
        Err(Failed) => Err(parser.failure),
    }
}

/// Whether a build of clang with assertions aborts while it parses `source`.
#[cfg(any(feature = "cli", all(test, feature = "conformance")))]
pub(crate) fn fails_assertion(source: &str) -> bool {
    let mut parser = Parser::new(source, Version::default());
    let _ = parser.elements();
    parser.failure.fails_assertion
}

/// Whether `source` gets as far as the semantic checks.
#[cfg(feature = "conformance")]
pub(crate) fn is_well_formed(source: &str) -> bool {
    parse(source, Version::default()).is_ok()
}

pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    pub failure: Failure,
    signature: Signature,
    sites: Vec<SiteSpan>,
    has_root_flags: bool,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, version: Version) -> Self {
        Self {
            lexer: Lexer::new(source),
            failure: Failure::default(),
            signature: Signature { version, ..Signature::default() },
            sites: Vec::new(),
            has_root_flags: false,
        }
    }

    /// ```text
    /// signature = [element {"," element} [","]]
    /// ```
    fn elements(&mut self) -> Parsed<()> {
        let mut result = Ok(());
        loop {
            let first = self.lexer.next();
            if first == TokenKind::End {
                return result;
            } else if self.element(first.keyword()).is_err() {
                result = Err(Failed);
                self.skip_to_element()?;
            } else if !self.lexer.eat(b',') {
                break;
            }
        }
        // After any failure, whatever follows a missing comma is dropped without a message.
        result?;
        if self.lexer.peek().kind == TokenKind::End {
            Ok(())
        } else {
            self.fail(DiagnosticKind::ExpectedEndOrComma)
        }
    }

    fn element(&mut self, keyword: Option<Keyword>) -> Parsed<()> {
        let parameter = match keyword {
            Some(Keyword::RootFlags) => return self.root_flags(),
            Some(Keyword::StaticSampler) => return self.sampler(),
            Some(Keyword::RootConstants) => self.constants()?,
            Some(Keyword::Resource(class)) if let Some(kind) = class.root_descriptor() => {
                self.descriptor(kind)?
            }
            Some(Keyword::DescriptorTable) => {
                self.table().or_else(|Failed| self.abandon_table())?
            }
            _ => return self.fail(DiagnosticKind::InvalidParameter("RootSignature")),
        };
        self.signature.parameters.push(parameter);
        Ok(())
    }

    /// ```text
    /// "RootFlags" "(" [flags] ")"
    /// ```
    fn root_flags(&mut self) -> Parsed<()> {
        const NAME: &str = "RootFlags";
        if std::mem::replace(&mut self.has_root_flags, true) {
            return self.fail(DiagnosticKind::Repeated(Name::Word(NAME)));
        }
        self.expect(b'(', || DiagnosticKind::ExpectedOpen(NAME))?;
        if self.lexer.eat(b')') {
            return Ok(());
        }
        self.signature.flags = self.flags::<RootFlags>(NAME)?;
        self.expect(b')', || DiagnosticKind::ExpectedCloseOrComma)
    }

    fn constants(&mut self) -> Parsed<Parameter> {
        self.record_site(Site::Parameter(self.signature.parameters.len()));
        let mut constants = RootConstants::default();
        constants.register =
            self.arguments("RootConstants", RangeKind::Cbv, |parser, field: ConstantsField| {
                match field {
                    ConstantsField::Num32BitConstants => {
                        constants.num_32bit_constants = parser.unsigned()?
                    }
                    ConstantsField::Space => constants.space = parser.unsigned()?,
                    ConstantsField::Visibility => {
                        constants.visibility = parser.enumerator(field, Keyword::visibility)?
                    }
                }
                Ok(())
            })?;
        Ok(Parameter::Constants(constants))
    }

    fn descriptor(&mut self, kind: DescriptorKind) -> Parsed<Parameter> {
        self.record_site(Site::Parameter(self.signature.parameters.len()));
        let mut descriptor = RootDescriptor::new(kind);
        descriptor.flags = DescriptorFlags::implied(kind, self.signature.version);
        descriptor.register =
            self.arguments(kind.name(), kind.into(), |parser, field: DescriptorField| {
                match field {
                    DescriptorField::Flags => {
                        descriptor.flags = parser.flags(Field::Flags.name())?
                    }
                    DescriptorField::Space => descriptor.space = parser.unsigned()?,
                    DescriptorField::Visibility => {
                        descriptor.visibility = parser.enumerator(field, Keyword::visibility)?
                    }
                }
                Ok(())
            })?;
        Ok(Parameter::Descriptor(descriptor))
    }

    /// ```text
    /// "DescriptorTable" "(" [entry {"," entry} [","]] ")"
    /// entry = clause | "visibility" "=" visibility
    /// ```
    fn table(&mut self) -> Parsed<Parameter> {
        const NAME: &str = "DescriptorTable";
        let mut table = DescriptorTable::for_parsing();
        let mut given = FieldSet::default();
        self.list(NAME, |parser, token| {
            match token {
                TokenKind::Keyword(Keyword::Resource(kind)) => {
                    let parameter = parser.signature.parameters.len();
                    parser.record_site(Site::Range { parameter, slot: table.ranges.len() });
                    table
                        .ranges
                        .push(parser.clause(kind).or_else(|Failed| parser.abandon_clause())?);
                }
                TokenKind::Keyword(Keyword::Field(field @ Field::Visibility)) => {
                    parser.start_field(&mut given, field)?;
                    table.visibility = parser.enumerator(field, Keyword::visibility)?;
                }
                _ => return parser.fail(DiagnosticKind::InvalidParameter(NAME)),
            }
            Ok(())
        })?;
        Ok(Parameter::Table(table))
    }

    fn clause(&mut self, kind: RangeKind) -> Parsed<DescriptorRange> {
        let mut range = DescriptorRange::new(kind);
        range.flags = RangeFlags::implied(kind, self.signature.version);
        range.register = self.arguments(kind.name(), kind, |parser, field: RangeField| {
            match field {
                RangeField::NumDescriptors => {
                    range.num_descriptors = parser.unsigned_or(Keyword::Unbounded)?
                }
                RangeField::Offset => range.offset = parser.unsigned_or(Keyword::Append)?,
                RangeField::Flags => range.flags = parser.flags(Field::Flags.name())?,
                RangeField::Space => range.space = parser.unsigned()?,
            }
            Ok(())
        })?;
        Ok(range)
    }

    fn sampler(&mut self) -> Parsed<()> {
        self.record_site(Site::Sampler(self.signature.static_samplers.len()));
        let mut sampler = StaticSampler::default();
        sampler.register =
            self.arguments("StaticSampler", RangeKind::Sampler, |parser, field: SamplerField| {
                match field {
                    SamplerField::Filter => {
                        sampler.filter = parser.enumerator(field, Keyword::filter)?
                    }
                    SamplerField::AddressU => sampler.address_u = parser.address(field)?,
                    SamplerField::AddressV => sampler.address_v = parser.address(field)?,
                    SamplerField::AddressW => sampler.address_w = parser.address(field)?,
                    SamplerField::MipLodBias => sampler.mip_lod_bias = parser.float()?,
                    SamplerField::MaxAnisotropy => sampler.max_anisotropy = parser.unsigned()?,
                    SamplerField::ComparisonFunc => {
                        sampler.comparison_func = parser.enumerator(field, Keyword::comparison)?
                    }
                    SamplerField::BorderColor => {
                        sampler.border_color = parser.enumerator(field, Keyword::border)?
                    }
                    SamplerField::MinLod => sampler.min_lod = parser.float()?,
                    SamplerField::MaxLod => sampler.max_lod = parser.float()?,
                    // These belong to version 1.2, but clang accepts them in every version.
                    SamplerField::Flags => sampler.flags = parser.flags(Field::Flags.name())?,
                    SamplerField::Space => sampler.space = parser.unsigned()?,
                    SamplerField::Visibility => {
                        sampler.visibility = parser.enumerator(field, Keyword::visibility)?
                    }
                }
                Ok(())
            })?;
        self.signature.static_samplers.push(sampler);
        Ok(())
    }

    /// Returns the register. `value` is called after the `=` of each field.
    ///
    /// ```text
    /// argument = register | name "=" value
    /// ```
    fn arguments<F: ElementField>(
        &mut self,
        element: &'static str,
        class: RangeKind,
        mut value: impl FnMut(&mut Self, F) -> Parsed<()>,
    ) -> Parsed<u32> {
        let mut register = None;
        let mut given = FieldSet::default();
        self.list(element, |parser, token| match token {
            TokenKind::Keyword(Keyword::Field(name)) if let Some(field) = F::from_field(name) => {
                parser.start_field(&mut given, name)?;
                value(parser, field)
            }
            TokenKind::Register { class: found, simple } if found == class => {
                if register.is_some() {
                    return parser.fail(DiagnosticKind::Repeated(Name::Register(class)));
                }
                register = Some(parser.register(simple)?);
                Ok(())
            }
            _ => parser.fail(DiagnosticKind::InvalidParameter(element)),
        })?;
        let count = Field::Num32BitConstants;
        if F::from_field(count).is_some() && !given.contains(count) {
            return self.fail(DiagnosticKind::Missing(Name::Word(count.name())));
        }
        register.map_or_else(|| self.fail(DiagnosticKind::Missing(Name::Register(class))), Ok)
    }

    /// `item` is called with the first token of each item, which is already consumed.
    ///
    /// ```text
    /// "(" [item {"," item} [","]] ")"
    /// ```
    fn list(
        &mut self,
        element: &'static str,
        mut item: impl FnMut(&mut Self, TokenKind) -> Parsed<()>,
    ) -> Parsed<()> {
        self.expect(b'(', || DiagnosticKind::ExpectedOpen(element))?;
        loop {
            match self.lexer.next() {
                TokenKind::Punctuation(b')') => return Ok(()),
                first => item(self, first)?,
            }
            if !self.lexer.eat(b',') {
                return self.expect(b')', || DiagnosticKind::ExpectedCloseOrComma);
            }
        }
    }

    #[inline]
    fn start_field(&mut self, given: &mut FieldSet, field: Field) -> Parsed<()> {
        if !given.insert(field) {
            return self.fail(DiagnosticKind::Repeated(Name::Word(field.name())));
        }
        self.expect(b'=', || DiagnosticKind::ExpectedEquals)
    }

    fn record_site(&mut self, site: Site) {
        self.sites.push(SiteSpan { site, keyword: Span::new(self.lexer.start, self.lexer.at) });
    }

    #[inline]
    fn expect(
        &mut self,
        punctuation: u8,
        otherwise: impl FnOnce() -> DiagnosticKind,
    ) -> Parsed<()> {
        if self.lexer.eat(punctuation) { Ok(()) } else { self.fail(otherwise()) }
    }

    /// Reports an error at the last token consumed.
    #[cold]
    pub fn fail<T>(&mut self, diagnostic: DiagnosticKind) -> Parsed<T> {
        self.failure.report(diagnostic, self.lexer.previous());
        Err(Failed)
    }
}
