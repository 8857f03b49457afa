//! What one compiler does with each signature in a shader: whether it reads it, which text it
//! reads, and whether that reaches its output. The macro that flags name is left to `whole_macro`.

use std::collections::HashMap;

use super::flags::{Flags, Target};
use super::lexer::{Kind, Symbol, Token};
use super::literal::{Decoder, Traced};
use super::preprocessor::{self, Problem, ProblemKind, Unit};
use super::scanner::{self, ATTRIBUTE, Attribute, Declaration, Form, Subobject};
use super::sources::{Place, Sources};
use crate::divergence::Cause;
use crate::signature::Version;
use crate::support::limits;
use crate::support::text::shortened;
use crate::{Compiler, Context, Diagnostic, Family, Outcome, Request, Severity, Status};

pub(super) const NOT_A_LITERAL: &str =
    "expected string literal as argument of 'RootSignature' attribute";

/// Pairs one compiler's reading with another's, though they may have read other lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    /// The function, the subobject or the macro.
    pub name: String,
    /// Which declaration of that name, and which of its attributes counting from the last.
    pub index: (usize, usize),
}

impl Owner {
    /// In place of a declaration's index, so that neither is ever paired with a function.
    pub(super) const MACRO: usize = usize::MAX;
    const SUBOBJECT: usize = usize::MAX - 1;

    pub fn is_macro(&self) -> bool {
        self.index.0 == Self::MACRO
    }

    pub fn is_subobject(&self) -> bool {
        self.index.0 == Self::SUBOBJECT
    }
}

/// One written signature, as one compiler treats it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    pub owner: Owner,
    /// Where it is used.
    pub site: Place,
    pub version: Version,
    pub context: Context,
    /// The text, if the compiler parses it.
    pub text: Option<Traced>,
    /// Whether the signature reaches the compiler's output, provided that it is accepted.
    pub is_used: bool,
    /// Errors outside the text, in the compiler's own words.
    pub errors: Vec<(String, Place)>,
    pub crashes: bool,
    /// What could make the other compiler treat it differently.
    pub quirks: Vec<(Cause, Place)>,
    /// Why there is no text to be had, and what to pass.
    pub unresolved: Option<(String, Place)>,
}

impl Reading {
    pub fn request(&self) -> Option<Request> {
        Some(Request {
            source: self.text.as_ref()?.text.clone(),
            version: self.version,
            context: self.context,
        })
    }

    /// `None` if the compiler never looks at the signature.
    pub fn outcome(&self, compiler: Compiler) -> Option<Outcome> {
        if self.crashes {
            return Some(Outcome::new(Status::Crashed, Vec::new()));
        }
        let parsed = self.request().map(|request| compiler.run(&request));
        if self.errors.is_empty() {
            return parsed;
        }
        let mut diagnostics = parsed.map(|outcome| outcome.diagnostics).unwrap_or_default();
        diagnostics.extend(
            self.errors.iter().map(|(message, _)| Diagnostic::new(Severity::Error, message)),
        );
        Some(Outcome::new(Status::Rejected, diagnostics))
    }

    /// The reading without what tells one use of a signature from another.
    pub fn anonymous(&self) -> Self {
        let nowhere = Place { file: 0, offset: 0 };
        let quirks = self
            .quirks
            .iter()
            .map(|&(cause, at)| (cause, if at == self.site { nowhere } else { at }));
        let owner =
            Owner { name: String::new(), index: (usize::from(self.owner.is_subobject()), 0) };
        Self { owner, site: nowhere, quirks: quirks.collect(), ..self.clone() }
    }

    pub fn has_quirk(&self, cause: Cause) -> bool {
        self.quirks.iter().any(|(it, _)| *it == cause)
    }
}

/// Every signature of the shader in `file`, and the problems around them.
pub fn read(
    sources: &mut Sources,
    file: u32,
    compiler: Compiler,
    flags: &Flags,
) -> (Vec<Reading>, Vec<Problem>) {
    let mut unit = preprocessor::preprocess(sources, file, compiler, flags);
    let problems = std::mem::take(&mut unit.problems);
    if problems.iter().any(|problem| problem.kind == ProblemKind::Fatal) {
        return (Vec::new(), problems);
    }
    let start = Place { file, offset: 0 };
    let mut host = Host {
        sources,
        unit: &unit,
        flags,
        family: compiler.family(),
        start,
        text_size: 0,
        readings: Vec::new(),
        problems,
    };
    match host.read_all() {
        Ok(()) => (host.readings, host.problems),
        Err(fatal) => (Vec::new(), vec![fatal]),
    }
}

pub(super) struct Host<'a> {
    pub sources: &'a Sources,
    pub unit: &'a Unit,
    pub flags: &'a Flags,
    pub family: Family,
    /// Where a problem with the shader as a whole goes.
    pub start: Place,
    text_size: usize,
    pub readings: Vec<Reading>,
    pub problems: Vec<Problem>,
}

pub(super) type Read<T> = Result<T, Problem>;

impl Host<'_> {
    fn read_all(&mut self) -> Read<()> {
        if let Some(Target::RootSignature(profile)) = self.flags.target {
            return self.standalone_macro(profile);
        }
        let scan = scanner::scan(&self.unit.tokens, &self.sources.symbols);
        let mut by_name: HashMap<(Symbol, bool), Vec<&Declaration<'_>>> = HashMap::new();
        scan.declarations
            .iter()
            .for_each(|it| by_name.entry((it.name.symbol, it.is_global)).or_default().push(it));
        let mut functions: Vec<_> = by_name.into_values().collect();
        functions.sort_by_key(|declarations| declarations[0].position);
        for declarations in &functions {
            self.function(declarations)?;
        }
        for subobject in &scan.subobjects {
            self.subobject(subobject)?;
        }

        let name = self.flags.entry.as_deref().unwrap_or("main");
        let is_entry =
            |it: &&Declaration<'_>| it.form == Form::Definition && self.text(&it.name) == name;
        let entry = scan.declarations.iter().find(is_entry);
        if entry.is_none() && self.flags.entry.is_some() && !self.flags.is_library() {
            let message = format!(
                "-E names `{name}`, which is no function here; for a macro, pass -T rootsig_1_1"
            );
            self.problems.push(Problem { kind: ProblemKind::NotFound, message, place: self.start });
        }
        self.overriding_macro(entry.map(|it| it.position))
    }

    pub fn text(&self, token: &Token) -> &str {
        self.sources.symbols.text(token)
    }

    /// A reading with no text yet.
    pub fn reading(&self, owner: &Token, index: (usize, usize), site: Place) -> Reading {
        self.reading_of(self.text(owner), index, site)
    }

    pub fn reading_of(&self, owner: &str, index: (usize, usize), site: Place) -> Reading {
        Reading {
            owner: Owner { name: shortened(owner, 200).into(), index },
            site,
            version: self.flags.forced_version.unwrap_or_default(),
            context: Context::Global,
            text: None,
            is_used: false,
            errors: Vec::new(),
            crashes: false,
            quirks: Vec::new(),
            unresolved: None,
        }
    }

    fn is_entry(&self, declaration: &Declaration<'_>) -> bool {
        match &self.flags.entry {
            None => true,
            Some(_) if self.flags.is_library() => declaration.is_shader,
            Some(entry) => declaration.is_global && self.text(&declaration.name) == entry,
        }
    }

    /// `declarations` are all those of one name, in order.
    fn function(&mut self, declarations: &[&Declaration<'_>]) -> Read<()> {
        let is_entry = declarations.iter().any(|it| self.is_entry(it));
        let has_attribute =
            |it: &Declaration<'_>| it.attributes.iter().any(|it| self.text(&it.name) == ATTRIBUTE);
        let first_definition = declarations.iter().position(|it| it.form == Form::Definition);
        let bare_definition = first_definition.filter(|&index| !has_attribute(declarations[index]));
        let inherited = bare_definition
            .and_then(|end| declarations[..end].iter().rposition(|it| has_attribute(it)));

        for (index, declaration) in declarations.iter().enumerate() {
            let (attributes, misspelt): (Vec<_>, Vec<_>) =
                declaration.attributes.iter().partition(|it| self.text(&it.name) == ATTRIBUTE);
            for Attribute { name, .. } in misspelt {
                let message = format!(
                    "both compilers ignore `{}`: the attribute is spelt `{ATTRIBUTE}`",
                    self.text(name)
                );
                self.problems.push(Problem {
                    kind: ProblemKind::IgnoredAttribute,
                    message,
                    place: name.place,
                });
            }
            let is_definition = declaration.form == Form::Definition;
            let is_used = is_entry
                && (is_definition || (self.family == Family::Dxc && inherited == Some(index)));
            // A prototype's definition may be in a file that is not here, so both are taken to read it.
            let dxc_reads = is_used || (is_entry && first_definition.is_none());
            for (position, attribute) in attributes.iter().enumerate() {
                let from_last = attributes.len() - 1 - position;
                let mut reading =
                    self.reading(&declaration.name, (index, from_last), attribute.name.site);
                self.attribute(attribute, declaration.form, &mut reading)?;
                reading.is_used = is_used && from_last == 0;
                if self.family == Family::Dxc && (!dxc_reads || from_last > 0) {
                    reading.text = None;
                }
                if self.family == Family::Clang && position > 0 {
                    self.refuse_second(&mut reading);
                }
                let quirks = [
                    (Cause::RepeatedAttribute, from_last > 0),
                    (Cause::AttributeOffEntry, !is_entry),
                    (
                        Cause::PrototypeAttribute,
                        is_entry && !is_definition && first_definition.is_some(),
                    ),
                ];
                let site = reading.site;
                reading.quirks.extend(
                    quirks.into_iter().filter(|(_, holds)| *holds).map(|(cause, _)| (cause, site)),
                );
                self.readings.push(reading);
            }
        }
        Ok(())
    }

    /// clang compares the texts, and only if the earlier attribute gave it a signature.
    fn refuse_second(&self, reading: &mut Reading) {
        let earlier = self.readings.last().and_then(Reading::request);
        let stands =
            |earlier: &Request| crate::clang::parse(&earlier.source, earlier.version).is_ok();
        if earlier
            .filter(stands)
            .zip(reading.request())
            .is_some_and(|(earlier, own)| earlier != own)
        {
            let message = "attribute 'RootSignature' cannot appear more than once on a declaration";
            reading.errors.push((message.into(), reading.site));
            reading.quirks.push((Cause::RepeatedAttribute, reading.site));
        }
    }

    fn attribute(
        &mut self,
        attribute: &Attribute<'_>,
        form: Form,
        reading: &mut Reading,
    ) -> Read<()> {
        let place = attribute.name.place;
        let (message, cause) = match self.family {
            Family::Clang if attribute.has_double_brackets => {
                reading.crashes = true;
                return Ok(());
            }
            Family::Dxc if attribute.has_double_brackets => {
                ("'RootSignature' attribute takes one argument", Some(Cause::DoubleBrackets))
            }
            Family::Dxc if attribute.shares_brackets => {
                ("expected ']'", Some(Cause::AttributeList))
            }
            Family::Dxc if form == Form::Other => ("attribute is valid only on functions", None),
            Family::Clang if form == Form::Other => {
                ("'RootSignature' attribute only applies to 'function'", None)
            }
            _ => return self.literals(attribute.argument, place, reading),
        };
        reading.errors.push((message.into(), place));
        reading.quirks.extend(cause.map(|cause| (cause, place)));
        Ok(())
    }

    fn subobject(&mut self, subobject: &Subobject<'_>) -> Read<()> {
        let Subobject { keyword, name, context, argument } = subobject;
        let mut reading = Reading {
            context: *context,
            is_used: true,
            ..self.reading(name, (Owner::SUBOBJECT, 0), keyword.site)
        };
        if self.family == Family::Clang {
            reading
                .errors
                .push((format!("unknown type name '{}'", self.text(keyword)), keyword.place));
            reading.quirks.push((Cause::Subobject, keyword.site));
        } else {
            self.literals(argument, keyword.place, &mut reading)?;
        }
        if let Some(empty) = reading.text.take_if(|it| it.text.is_empty()) {
            reading.errors.push(("empty string not expected here".into(), empty.place(0)));
        }
        self.readings.push(reading);
        Ok(())
    }

    /// Gives `reading` the value of `tokens`, or the reason why they have none.
    pub fn literals(&mut self, tokens: &[Token], place: Place, reading: &mut Reading) -> Read<()> {
        let stranger = tokens
            .iter()
            .find(|it| it.kind == Kind::Name)
            .or(tokens.iter().find(|it| it.kind != Kind::String));
        if stranger.is_some() || tokens.is_empty() {
            let (error, advice) = self.no_literal(stranger);
            let place = stranger.map_or(place, |it| it.place);
            reading.errors.push((
                if self.family == Family::Dxc { error } else { NOT_A_LITERAL.into() },
                place,
            ));
            reading.unresolved = Some((advice, place));
            return Ok(());
        }
        self.spend(tokens)?;
        let (text, Decoder { mut errors, quirks, .. }) =
            Decoder::decode(tokens, self.family, self.sources, self.unit);
        if self.family == Family::Clang && !errors.is_empty() {
            errors.push((NOT_A_LITERAL.into(), text.place(text.text.len())));
        }
        reading.text = errors.is_empty().then_some(text);
        reading.errors.extend(errors);
        reading.quirks.extend(quirks);
        Ok(())
    }

    /// DXC's error for a token that is no literal, and our advice.
    fn no_literal(&self, stranger: Option<&Token>) -> (String, String) {
        let Some(token) = stranger else {
            let advice = "the signature is missing: if a macro should give it, check the -D flags that choose it";
            return ("'RootSignature' attribute takes one argument".into(), advice.into());
        };
        let name = shortened(self.text(token), 80);
        if token.kind != Kind::Name {
            let advice =
                format!("`{name}` is no string literal, and a signature is made of those alone");
            return (
                "attribute 'RootSignature' must have a string literal argument".into(),
                advice,
            );
        }
        let missing = self.problems.iter().find(|it| it.kind == ProblemKind::MissingInclude);
        let advice = match missing {
            Some(missing) => {
                format!("`{name}` is not defined, perhaps because we {}", missing.message)
            }
            None => format!(
                "`{name}` is not defined: pass -D {name}=..., or the -D or -T that selects its definition"
            ),
        };
        (format!("use of undeclared identifier '{name}'"), advice)
    }

    /// A macro can repeat one long literal many times in few tokens.
    pub fn spend(&mut self, tokens: &[Token]) -> Read<()> {
        self.text_size += tokens.iter().map(|token| self.text(token).len()).sum::<usize>();
        preprocessor::within(
            limits::MADE_TEXT,
            self.text_size,
            tokens.first().map_or(self.start, |it| it.site),
        )
    }
}
