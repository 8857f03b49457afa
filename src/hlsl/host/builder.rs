//! Builds one compiler's [`ParsedShader`]. The rules for each kind of signature build on this.

use super::literal;
use super::marks::{Mark, Marks};
use super::reading::{
    HostError, ParsedShader, SignatureDeclaration, SignatureOwner, SignatureOwnerKind,
    SignatureReading, Unresolved,
};
use crate::diagnostics::{Message, MistakeKind, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{SourceOffset, Token, TokenKind, Unit};
use crate::hlsl::problem::{OrAborted, Quirk, ShaderProblem, ShaderProblemKind};
use crate::support::limits;
use crate::support::text::shortened;
use crate::{Compiler, Family};

pub struct Builder<'a> {
    pub unit: &'a Unit<'a>,
    pub flags: &'a Flags,
    pub compiler: Compiler,
    pub family: Family,
    pub parsed: ParsedShader,
    /// The bytes of signature text that have been read so far.
    text_size: usize,
}

impl<'a> Builder<'a> {
    pub fn new(unit: &'a Unit<'a>, flags: &'a Flags, compiler: Compiler) -> Self {
        Self {
            unit,
            flags,
            compiler,
            family: compiler.family(),
            parsed: ParsedShader::default(),
            text_size: 0,
        }
    }

    pub fn text(&self, token: &Token) -> &'a str {
        self.unit.map.text(token)
    }

    /// Whether the token could be a macro or a variable, as `true` and `false` cannot.
    pub fn is_identifier(&self, token: &Token) -> bool {
        token.kind == TokenKind::Name && !matches!(self.text(token), "true" | "false")
    }

    /// Whether the token is a string literal whose line ends before its closing quote.
    pub fn is_unclosed_string(&self, token: &Token) -> bool {
        token.kind != TokenKind::String && self.text(token).starts_with('"')
    }

    /// A signature's declaration, with no text yet.
    pub fn new_signature(
        &self,
        name: &str,
        kind: SignatureOwnerKind,
        site: SourceOffset,
    ) -> SignatureDeclaration {
        let version = self.flags.forced_version.unwrap_or_default();
        let site = self.unit.map.locate(site);
        SignatureDeclaration {
            owner: SignatureOwner { name: shortened(name, 200).into(), kind },
            marks: Marks::new(site.clone()),
            site,
            reading: SignatureReading { version, ..SignatureReading::default() },
            quirks: Vec::new(),
        }
    }

    /// Adds a declaration to the shader's signatures, and returns its index there.
    pub fn add(&mut self, signature: SignatureDeclaration) -> usize {
        self.parsed.signatures.push(signature);
        self.parsed.signatures.len() - 1
    }

    pub fn error(
        &self,
        mistake: MistakeKind,
        message: Message,
        place: SourceOffset,
        cause: Option<Cause>,
    ) -> HostError {
        let location = self.unit.map.locate(place);
        HostError { mistake, message, location, cause, follow_ups: Vec::new() }
    }

    pub fn mark(&self, token: &Token) -> Mark {
        Mark::of(token, &self.unit.map)
    }

    /// The mark of the shader's token at `position`, or of its end.
    pub fn mark_at(&self, position: usize) -> Mark {
        match self.unit.tokens.get(position) {
            Some(token) => self.mark(token),
            None => Mark::at(self.unit.map.end_of_file(self.unit.start), &self.unit.map),
        }
    }

    /// Where something is reported as missing from before the shader's token at `position`.
    pub fn mark_before(&self, position: usize) -> Mark {
        let Unit { tokens, map, .. } = self.unit;
        Mark::after(&tokens[position - 1], tokens.get(position), map)
    }

    pub fn quirk(&self, cause: Cause, place: SourceOffset) -> Quirk {
        Quirk { cause, location: self.unit.map.locate(place) }
    }

    pub fn report(&mut self, kind: ShaderProblemKind, place: SourceOffset) {
        self.parsed.problems.push(ShaderProblem { kind, location: self.unit.map.locate(place) });
    }

    /// Limits the bytes of text, since a few tokens can repeat one long literal many times.
    pub fn charge_budget(&mut self, tokens: &[Token]) -> OrAborted<()> {
        self.text_size += tokens.iter().map(|token| self.text(token).len()).sum::<usize>();
        let place = tokens.first().map_or(self.unit.start, |token| token.site);
        self.unit.map.check_limit(limits::GENERATED_TEXT, self.text_size, place)
    }

    /// Gives `signature` the value of `tokens`, or the reason why they have none. `stop` is where
    /// clang says so.
    pub fn read_literals(
        &mut self,
        tokens: &[Token],
        place: SourceOffset,
        stop: Mark,
        signature: &mut SignatureDeclaration,
    ) -> OrAborted<()> {
        let name = tokens.iter().find(|token| self.is_identifier(token));
        let non_literal = name.or(tokens.iter().find(|token| token.kind != TokenKind::String));
        if non_literal.is_some() || tokens.is_empty() {
            let place = non_literal.map_or(place, |token| token.place);
            let message = self.non_literal_error(non_literal);
            let mark = match non_literal {
                _ if self.family == Family::Clang => stop,
                Some(token) if !token.is(',') => self.mark(token),
                _ => signature.marks.anchor.clone(),
            };
            signature.refuse(self.error(MistakeKind::NotAString, message, place, None), mark);
            signature.reading.unresolved = Some(self.unresolved(non_literal, place));
            return Ok(());
        }
        self.charge_budget(tokens)?;
        let decoded = literal::decode(tokens, self.family, &self.unit.map);
        let trigraphs = decoded.trigraphs.iter().take(100);
        signature.quirks.extend(trigraphs.map(|place| self.quirk(Cause::Trigraph, *place)));
        let last = decoded.errors.last().map(|(error, _)| error.clone());
        for (error, mark) in decoded.errors {
            signature.refuse(error, mark);
        }
        let Some(last) = last.filter(|_| decoded.is_abandoned) else {
            signature.reading.text = Some(decoded.text);
            signature.marks.literals = decoded.literals;
            return Ok(());
        };
        if self.family == Family::Clang && last.cause != Some(Cause::LiteralSuffix) {
            let message = clang::NOT_A_STRING.message(&[]);
            signature.refuse(HostError { message, cause: None, ..last }, stop);
        }
        Ok(())
    }

    fn non_literal_error(&self, non_literal: Option<&Token>) -> Message {
        match non_literal {
            _ if self.family == Family::Clang => clang::NOT_A_STRING.message(&[]),
            None => dxc::ARGUMENT_COUNT.message(&[]),
            Some(name) if self.is_identifier(name) => {
                dxc::UNDECLARED_IDENTIFIER.message(&[&shortened(self.text(name), 80)])
            }
            Some(comma) if comma.is(',') => dxc::ARGUMENT_COUNT.message(&[]),
            Some(_) => dxc::NOT_A_STRING.message(&[]),
        }
    }

    /// Why a signature has no text: it has this token in place of a string literal, or no token.
    pub fn unresolved(&self, non_literal: Option<&Token>, place: SourceOffset) -> Unresolved {
        Unresolved {
            name: non_literal.map_or("".into(), |it| shortened(self.text(it), 80).into()),
            advice: self.advice(non_literal),
            location: self.unit.map.locate(place),
        }
    }

    /// What to tell the user about a token that stands where a string literal should.
    fn advice(&self, non_literal: Option<&Token>) -> String {
        let Some(token) = non_literal else {
            return "the signature is missing: if a macro should give it, that macro is empty, so check its definition and the -D flags that choose it".into();
        };
        if self.is_unclosed_string(token) {
            return "this string has no closing quote; has one of its lines lost a `\\`?".into();
        }
        let name = shortened(self.text(token), 80);
        if !self.is_identifier(token) {
            return format!(
                "`{name}` is not a string literal, and a signature can hold nothing else"
            );
        }
        if self.unit.is_function_like_macro(token) {
            return format!("`{name}` is a macro with parameters, and is given no arguments");
        }
        if self.unit.stands_for_string(token) {
            return format!("`{name}` is defined only further down");
        }
        let mut problems = self.unit.problems.iter();
        match problems.find(|problem| matches!(problem.kind, ShaderProblemKind::MissingInclude(_)))
        {
            Some(missing) => {
                format!("`{name}` is not defined, and may be in a missing header: {}", missing.kind)
            }
            None => format!(
                "`{name}` is not defined: check its name, or pass -D {name}=..., or the -D or -T that selects its definition"
            ),
        }
    }
}
