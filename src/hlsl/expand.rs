//! Macro expansion. Each token keeps the place where it was written, through `#` and `##` too.

use std::rc::Rc;

use super::lexer::{self, Kind, Token};
use super::literal::written_places;
use super::macros::Macro;
use super::preprocessor::{Preprocessor, ProblemKind, Step, within};
use super::sources::Place;
use crate::support::limits;

/// Tokens to read before any more of the file.
pub(super) struct Pending {
    tokens: std::vec::IntoIter<Token>,
    /// `None` for tokens that are expanded on their own, whose end is the end of the input.
    from: Option<Rc<Macro>>,
}

impl Preprocessor<'_> {
    pub fn next_expanded(&mut self) -> Step<Option<Token>> {
        let mut after_space = false;
        while let Some(mut token) = self.next_unexpanded()? {
            token.after_space |= after_space;
            if token.kind != Kind::Name || token.is_frozen {
                return Ok(Some(token));
            }
            let Some(definition) = self.macros.get(token.symbol).cloned() else {
                return self.built_in(token).map(Some);
            };
            let arguments = match definition.arity {
                None => Some(Vec::new()),
                Some(arity) if self.next_is_open() => self.arguments(&definition, arity, &token)?,
                Some(_) => None,
            };
            let Some(arguments) = arguments else { return Ok(Some(token)) };
            let mut tokens = self.substitute(&definition, &arguments, token.site)?;
            tokens.iter_mut().for_each(|each| each.site = token.site);
            tokens.iter_mut().take(1).for_each(|first| first.after_space = false);
            after_space = token.after_space;
            definition.is_active.set(true);
            self.pending.push(Pending { tokens: tokens.into_iter(), from: Some(definition) });
        }
        Ok(None)
    }

    pub fn next_unexpanded(&mut self) -> Step<Option<Token>> {
        self.drop_finished();
        let Some(pending) = self.pending.last_mut() else { return self.next_in_file() };
        let Some(mut token) = pending.tokens.next() else { return Ok(None) };
        token.is_frozen |= self.macros.get(token.symbol).is_some_and(|it| it.is_active.get());
        Ok(Some(token))
    }

    fn drop_finished(&mut self) {
        let is_finished = |it: &mut Pending| it.tokens.len() == 0 && it.from.is_some();
        while let Some(finished) = self.pending.pop_if(is_finished) {
            finished.from.inspect(|definition| definition.is_active.set(false));
        }
    }

    fn next_is_open(&mut self) -> bool {
        self.drop_finished();
        let next = self
            .pending
            .last()
            .map_or_else(|| self.peek_in_file(), |it| it.tokens.as_slice().first());
        self.sources.symbols.is(next, "(")
    }

    /// Runs `read` with `tokens` as all the input that there is.
    pub fn alone<T>(
        &mut self,
        tokens: Vec<Token>,
        read: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<T> {
        if let Some(first) = tokens.first() {
            within(limits::NESTING, self.nesting + 1, first.site)?;
            self.spend(tokens.len(), first.site)?;
        }
        self.nesting += 1;
        self.pending.push(Pending { tokens: tokens.into_iter(), from: None });
        let result = read(self)?;
        self.pending.pop();
        self.nesting -= 1;
        Ok(result)
    }

    pub fn expand_alone(&mut self, tokens: Vec<Token>) -> Step<Vec<Token>> {
        self.alone(tokens, |this| std::iter::from_fn(|| this.next_expanded().transpose()).collect())
    }

    /// Reads from `(` to `)`. `None` after reporting a call that does not fit.
    fn arguments(
        &mut self,
        definition: &Macro,
        arity: usize,
        name: &Token,
    ) -> Step<Option<Vec<Vec<Token>>>> {
        self.next_unexpanded()?;
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0usize);
        let complaint = loop {
            let Some(token) = self.next_unexpanded()? else { break "has no `)`" };
            let takes_the_rest = definition.is_variadic && arguments.len() + 1 == arity;
            match self.text(&token) {
                ")" if depth == 0 => {
                    arguments.extend(
                        (arity > 0 || !current.is_empty() || !arguments.is_empty())
                            .then_some(current),
                    );
                    if definition.is_variadic && arguments.len() + 1 == arity {
                        arguments.push(Vec::new());
                    }
                    if arguments.len() == arity {
                        return Ok(Some(arguments));
                    }
                    break "has the wrong number of arguments";
                }
                "," if depth == 0 && !takes_the_rest => {
                    arguments.push(std::mem::take(&mut current))
                }
                spelling => {
                    depth = depth + usize::from(spelling == "(") - usize::from(spelling == ")");
                    current.push(token);
                }
            }
        };
        self.report(
            ProblemKind::Preprocessor,
            &format!("this use of `{}` {complaint}", self.text(name)),
            name.site,
        );
        Ok(None)
    }

    fn substitute(
        &mut self,
        definition: &Macro,
        arguments: &[Vec<Token>],
        site: Place,
    ) -> Step<Vec<Token>> {
        let mut expanded: Vec<Option<Vec<Token>>> = vec![None; arguments.len()];
        let mut output: Vec<Token> = Vec::new();
        let (mut pastes, mut left_is_empty) = (false, false);
        let mut body = definition.body.iter().peekable();
        self.spend(definition.body.len() + 1, site)?;
        while let Some(&(token, parameter)) = body.next() {
            let operand = body.peek().and_then(|(_, parameter)| *parameter);
            let is_pasted =
                pastes || self.sources.symbols.is(body.peek().map(|(next, _)| next), "##");
            let mut piece = match (self.text(&token), parameter, operand) {
                ("##", ..) => {
                    pastes = true;
                    continue;
                }
                ("#", _, Some(index)) => {
                    body.next();
                    vec![self.stringify(&arguments[index], token)?]
                }
                (_, Some(index), _) if is_pasted => arguments[index].clone(),
                (_, Some(index), _) => match &expanded[index] {
                    Some(tokens) => tokens.clone(),
                    None => {
                        expanded[index].insert(self.expand_alone(arguments[index].clone())?).clone()
                    }
                },
                _ => vec![token],
            };
            self.spend(piece.len(), site)?;
            piece
                .iter_mut()
                .take(1)
                .for_each(|first| first.after_space = token.after_space && !pastes);

            let is_rest = definition.is_variadic
                && parameter.is_some_and(|index| index + 1 == arguments.len());
            if pastes && !left_is_empty && is_rest && self.sources.symbols.is(output.last(), ",") {
                // `, ## __VA_ARGS__` drops the comma if there are no more arguments.
                output.truncate(output.len() - usize::from(piece.is_empty()));
            } else if pastes
                && !left_is_empty
                && let (Some(left), Some(right)) = (output.last(), piece.first_mut())
                && let Some(pasted) = self.paste(*left, *right, site)?
            {
                output.pop();
                *right = pasted;
            }
            left_is_empty = piece.is_empty() && (left_is_empty || !pastes);
            pastes = false;
            output.append(&mut piece);
        }
        Ok(output)
    }

    fn stringify(&mut self, argument: &[Token], hash: Token) -> Step<Token> {
        let (mut text, mut places) = (b"\"".to_vec(), vec![hash.place]);
        for (index, token) in argument.iter().enumerate() {
            within(limits::MADE_TEXT, self.made_bytes + text.len(), hash.place)?;
            if token.after_space && index > 0 {
                text.push(b' ');
                places.push(token.place);
            }
            let is_literal = matches!(token.kind, Kind::String | Kind::Character);
            for (byte, place) in
                self.text(token).bytes().zip(written_places(token, self.sources, &self.unit))
            {
                text.extend((is_literal && matches!(byte, b'"' | b'\\')).then_some(b'\\'));
                text.push(byte);
                places.resize(text.len(), place);
            }
        }
        text.push(b'"');
        places.push(places.last().copied().unwrap_or(hash.place));
        self.make(Kind::String, &String::from_utf8_lossy(&text), places, hash)
    }

    /// `None` after reporting that the two do not make one token.
    fn paste(&mut self, left: Token, right: Token, site: Place) -> Step<Option<Token>> {
        let text = [self.text(&left), self.text(&right)].concat();
        let places =
            [left, right].map(|token| written_places(&token, self.sources, &self.unit)).concat();
        let (kind, length) = lexer::measure(&text);
        let pasted = self.make(kind, &text, places, left)?;
        if length < text.len() {
            self.report(
                ProblemKind::Preprocessor,
                &format!("`##` makes `{text}`, which is not one token"),
                site,
            );
            return Ok(None);
        }
        Ok(Some(pasted))
    }

    fn built_in(&mut self, name: Token) -> Step<Token> {
        let (kind, text) = match self.text(&name) {
            "__LINE__" => (Kind::Number, self.sources.position(name.site).line.to_string()),
            "__FILE__" => (Kind::String, format!("{:?}", self.sources.position(name.site).file)),
            _ => return Ok(name),
        };
        self.make(kind, &text, vec![name.place; text.len()], name)
    }

    /// A token that was written nowhere as such. `places` has one for each byte of `text`.
    pub fn make(&mut self, kind: Kind, text: &str, places: Vec<Place>, like: Token) -> Step<Token> {
        self.made_bytes += text.len();
        within(limits::MADE_TEXT, self.made_bytes, like.place)?;
        let (symbol, made) = (self.sources.symbols.intern(text), Some(self.unit.made.len() as u32));
        self.unit.made.push(places);
        Ok(Token { kind, symbol, made, is_continued: false, is_frozen: false, ..like })
    }
}
