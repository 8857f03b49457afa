//! Directives: includes, conditionals and definitions. Expansion is left to `expand`, and the
//! arithmetic of `#if` to `condition`.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::expand::Pending;
use super::flags::Flags;
use super::lexer::{Kind, Lexed, Token};
use super::macros::{Macro, Macros};
use super::predefined;
use super::sources::{Place, Sources};
use crate::support::limits::{self, Limit};
use crate::support::text::shortened;
use crate::{Compiler, Severity};

/// Something wrong in a shader, outside any signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: String,
    pub place: Place,
}

named_enum! {
    pub enum ProblemKind {
        MissingInclude => "missing-include",
        /// Flags that name a function or a macro which is not there.
        NotFound => "not-found",
        IgnoredAttribute => "ignored-attribute",
        /// An `#error`, or a directive that no compiler would take.
        Preprocessor => "preprocessor",
        /// A limit, or an unreadable header. The rest of the shader is not read.
        Fatal => "fatal",
    }
}

impl ProblemKind {
    pub fn severity(self) -> Severity {
        if self >= Self::Preprocessor { Severity::Error } else { Severity::Warning }
    }
}

pub(super) type Step<T> = Result<T, Problem>;

/// A shader after preprocessing.
#[derive(Default)]
pub struct Unit {
    pub(super) tokens: Vec<Token>,
    /// For each token that `#` or `##` made, where each of its bytes was written.
    pub(super) made: Vec<Vec<Place>>,
    pub problems: Vec<Problem>,
    /// Each definition of the macro that the flags name, with how many tokens came before it.
    pub(super) watched: Vec<(Rc<Macro>, usize)>,
    /// That macro's name and its expanded body, if it is defined at the end.
    pub(super) watched_at_end: Option<(Token, Vec<Token>)>,
}

impl Unit {
    pub fn spellings<'a>(&'a self, sources: &'a Sources) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().map(|token| sources.symbols.text(token))
    }
}

/// A file that is being read.
struct Frame {
    file: u32,
    lexed: Rc<Lexed>,
    next_chunk: usize,
    /// What is left of the current run of text.
    text: Range<usize>,
    conditionals: Vec<Conditional>,
}

struct Conditional {
    place: Place,
    is_active: bool,
    /// No later branch can be taken.
    is_settled: bool,
}

pub(super) struct Preprocessor<'a> {
    pub sources: &'a mut Sources,
    flags: &'a Flags,
    pub unit: Unit,
    pub macros: Macros,
    pub pending: Vec<Pending>,
    pub nesting: usize,
    pub made_bytes: usize,
    tokens_spent: usize,
    frames: Vec<Frame>,
    included_once: HashSet<u32>,
}

pub fn preprocess(sources: &mut Sources, file: u32, compiler: Compiler, flags: &Flags) -> Unit {
    let predefined = sources.add_text("<command line>", predefined::definitions(compiler, flags));
    let mut preprocessor = Preprocessor {
        sources,
        flags,
        unit: Unit::default(),
        macros: Macros::default(),
        pending: Vec::new(),
        nesting: 0,
        made_bytes: 0,
        tokens_spent: 0,
        frames: Vec::new(),
        included_once: HashSet::new(),
    };
    preprocessor.enter(file);
    preprocessor.enter(predefined);
    match preprocessor.run() {
        Ok(()) => preprocessor.unit,
        Err(fatal) => Unit { problems: vec![fatal], ..Unit::default() },
    }
}

pub(super) fn within(limit: Limit, amount: usize, place: Place) -> Step<()> {
    limit.check(amount).map_err(|limit| Problem {
        kind: ProblemKind::Fatal,
        message: limit.to_string(),
        place,
    })
}

impl Preprocessor<'_> {
    fn run(&mut self) -> Step<()> {
        while let Some(token) = self.next_expanded()? {
            self.unit.tokens.push(token);
        }
        let name = self.flags.watched_macro().map(|name| self.sources.symbols.intern(name));
        if let Some(definition) = name.and_then(|name| self.macros.get(name)).cloned() {
            self.unit.watched_at_end =
                Some((definition.name, self.expand_alone(definition.tokens())?));
        }
        Ok(())
    }

    pub fn text(&self, token: &Token) -> &str {
        self.sources.symbols.text(token)
    }

    pub fn spend(&mut self, tokens: usize, place: Place) -> Step<()> {
        self.tokens_spent += tokens;
        within(limits::SHADER_TOKENS, self.tokens_spent, place)
    }

    pub fn report(&mut self, kind: ProblemKind, message: &str, place: Place) {
        /// A header that is included without end repeats its problems as often.
        const MOST_PROBLEMS: usize = 100;
        let is_first_error = || {
            kind.severity() == Severity::Error
                && self.unit.problems.iter().all(|it| it.kind != kind)
        };
        if self.unit.problems.len() < MOST_PROBLEMS || is_first_error() {
            self.unit.problems.push(Problem {
                kind,
                message: shortened(message, 400).into(),
                place,
            });
        }
    }

    fn enter(&mut self, file: u32) {
        let lexed = Rc::clone(&self.sources.file(file).lexed);
        self.frames.push(Frame {
            file,
            lexed,
            next_chunk: 0,
            text: 0..0,
            conditionals: Vec::new(),
        });
    }

    /// The next token of the file, unless a directive or the file's end comes first.
    pub fn peek_in_file(&self) -> Option<&Token> {
        let frame = self.frames.last()?;
        frame.lexed.tokens[frame.text.clone()].first()
    }

    /// The next token of active text, after acting on the directives before it.
    pub fn next_in_file(&mut self) -> Step<Option<Token>> {
        while let Some(frame) = self.frames.last_mut() {
            if let Some(index) = frame.text.next() {
                return Ok(Some(frame.lexed.tokens[index]));
            }
            let (lexed, id) = (Rc::clone(&frame.lexed), (frame.file, frame.next_chunk));
            let is_active = frame.conditionals.last().is_none_or(|it| it.is_active);
            let Some(chunk) = lexed.chunks.get(frame.next_chunk) else {
                if let Some(open) = self.frames.pop().and_then(|mut frame| frame.conditionals.pop())
                {
                    self.report(
                        ProblemKind::Preprocessor,
                        "this conditional has no #endif",
                        open.place,
                    );
                }
                continue;
            };
            frame.next_chunk += 1;
            if is_active && !chunk.is_directive {
                frame.text = chunk.tokens.clone();
            }
            let tokens = &lexed.tokens[chunk.tokens.clone()];
            if is_active { &mut self.sources.taken } else { &mut self.sources.skipped }.insert(id);
            self.spend(if is_active { tokens.len() } else { 1 }, tokens[0].place)?;
            if chunk.is_directive {
                self.directive(tokens, is_active, Place { file: id.0, offset: chunk.end })?;
            }
        }
        Ok(None)
    }

    fn directive(&mut self, tokens: &[Token], is_active: bool, next_line: Place) -> Step<()> {
        let (name, rest, place) = (self.text(&tokens[0]).to_owned(), &tokens[1..], tokens[0].place);
        match name.as_str() {
            "if" | "ifdef" | "ifndef" => {
                self.conditionals().push(Conditional {
                    place,
                    is_active: false,
                    is_settled: !is_active,
                });
                self.branch(&name, rest, place)?;
            }
            "elif" | "elifdef" | "elifndef" | "else" | "endif" => {
                self.branch(name.trim_start_matches("el"), rest, place)?
            }
            _ if !is_active => {}
            "define" => self.define(rest, place),
            "undef" => rest.iter().take(1).for_each(|name| self.macros.set(name.symbol, None)),
            "include" => self.include(rest, place)?,
            "pragma" if self.sources.symbols.is(rest.first(), "once") => {
                self.included_once.insert(place.file);
            }
            "pragma" | "warning" => {}
            "error" => self.report(
                ProblemKind::Preprocessor,
                &format!("#error {}", self.joined(rest)),
                place,
            ),
            "line" => self.line(rest, next_line)?,
            _ if tokens[0].kind == Kind::Number => self.line(tokens, next_line)?,
            _ => self.report(ProblemKind::Preprocessor, &format!("#{name} is no directive"), place),
        }
        Ok(())
    }

    fn conditionals(&mut self) -> &mut Vec<Conditional> {
        let current = self.frames.len() - 1;
        &mut self.frames[current].conditionals
    }

    /// Moves to the next branch of the innermost conditional. `test` has lost any leading `el`.
    fn branch(&mut self, test: &str, tokens: &[Token], place: Place) -> Step<()> {
        let Some(open) = self.conditionals().pop() else {
            self.report(ProblemKind::Preprocessor, "this directive has no #if", place);
            return Ok(());
        };
        let is_active = match test {
            "endif" => return Ok(()),
            _ if open.is_settled => false,
            "if" => self.condition(tokens, place)?,
            "ifdef" => self.is_defined(tokens.first()),
            "ifndef" => !self.is_defined(tokens.first()),
            _ => true,
        };
        self.conditionals().push(Conditional {
            is_active,
            is_settled: open.is_settled || is_active,
            ..open
        });
        Ok(())
    }

    pub fn is_defined(&self, name: Option<&Token>) -> bool {
        let is_built_in =
            |name| matches!(self.text(name), "__has_include" | "__LINE__" | "__FILE__");
        name.is_some_and(|name| self.macros.get(name.symbol).is_some() || is_built_in(name))
    }

    fn define(&mut self, tokens: &[Token], place: Place) {
        match Macro::parse(tokens, &mut self.sources.symbols).map(Rc::new) {
            Ok(definition) => {
                if self.flags.watched_macro() == Some(self.text(&definition.name)) {
                    self.unit.watched.push((Rc::clone(&definition), self.unit.tokens.len()));
                }
                self.macros.set(definition.name.symbol, Some(definition));
            }
            Err(message) => self.report(ProblemKind::Preprocessor, message, place),
        }
    }

    fn include(&mut self, tokens: &[Token], place: Place) -> Step<()> {
        let is_spelt_out = tokens.first().is_some_and(|it| it.kind != Kind::Name);
        let tokens =
            if is_spelt_out { tokens.to_vec() } else { self.expand_alone(tokens.to_vec())? };
        let Some(path) = self.find_include(&tokens) else {
            let message = format!(
                "cannot find the include {}; pass its folder with -I",
                self.joined(&tokens)
            );
            self.report(ProblemKind::MissingInclude, &message, place);
            return Ok(());
        };
        let unreadable =
            |error| Problem { kind: ProblemKind::Fatal, message: format!("{error:#}"), place };
        let file = self.sources.load(&path).map_err(unreadable)?;
        if !self.included_once.contains(&file) {
            within(limits::INCLUDE_DEPTH, self.frames.len(), place).map_err(|mut problem| {
                problem.message += ": is there a cycle, or a header without a guard?";
                problem
            })?;
            // Finding a file costs far more than reading a token, and may happen as often.
            self.spend(64, place)?;
            self.enter(file);
        }
        Ok(())
    }

    /// Looks beside each file that is being read, innermost first, and then in the `-I` folders.
    /// A name in angle brackets tries the `-I` folders first.
    pub fn find_include(&mut self, tokens: &[Token]) -> Option<PathBuf> {
        let spelt = self.joined(tokens);
        let (name, _) = spelt.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
        let beside = self
            .frames
            .iter()
            .rev()
            .filter_map(|frame| self.sources.file(frame.file).path.parent());
        let mut beside: Vec<_> = beside.collect();
        beside.dedup();
        let mut groups =
            [beside, self.flags.include_folders.iter().map(PathBuf::as_path).collect()];
        if spelt.starts_with('<') {
            groups.reverse();
        }
        let folders: Vec<_> = groups.concat().into_iter().map(Path::to_owned).collect();
        folders.iter().find_map(|folder| self.sources.find(folder, name))
    }

    fn line(&mut self, tokens: &[Token], next_line: Place) -> Step<()> {
        let tokens = self.expand_alone(tokens.to_vec())?;
        let name = tokens.get(1).map(|it| self.text(it).trim_matches('"').replace("\\\\", "\\"));
        if let Some(line) = tokens.first().and_then(|it| self.text(it).parse::<u32>().ok()) {
            self.sources.renumber(next_line, line as usize, name);
        }
        Ok(())
    }

    /// The start of the tokens' text, which is enough for a message or a file name.
    fn joined(&self, tokens: &[Token]) -> String {
        let spelt =
            tokens.iter().flat_map(|it| [if it.after_space { " " } else { "" }, self.text(it)]);
        spelt.flat_map(str::chars).take(4096).collect::<String>().trim_start().into()
    }
}
