//! A project file as a tree of elements, each with its file and line.
//!
//! `roxmltree` parses it. Its nodes borrow the text, while an import is read in the middle of one
//! configuration and kept for all the others, so the elements are copied out.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use regex::regex;
use roxmltree::{Attribute, Document, Error, Node, ParsingOptions};

use crate::builds::origin::Origin;
use crate::support::{files, limits};

pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Rc<Element>>,
    pub file: Arc<Path>,
    pub line: usize,
}

impl Element {
    /// Returns the root.
    pub fn read(path: &Path) -> Result<Rc<Self>> {
        let text = files::read_text(path, limits::PROJECT_FILE)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let file = XmlFile { path: path.into(), line_ends };
        file.check_limits(&text)?;
        file.element(file.parse(&text)?.root_element())
    }

    /// MSBuild ignores the case of names.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The text of a property or of metadata. Spaces count, unless there is nothing else.
    pub fn value(&self) -> &str {
        if self.text.trim().is_empty() { "" } else { &self.text }
    }

    pub fn origin(&self) -> Origin {
        Origin::Element(Arc::clone(&self.file), self.line)
    }
}

struct XmlFile {
    path: Arc<Path>,
    line_ends: Vec<usize>,
}

impl XmlFile {
    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|end| *end < offset) + 1
    }

    fn origin(&self, line: usize) -> Origin {
        Origin::Element(Arc::clone(&self.path), line)
    }

    /// `roxmltree` compares each attribute of an element with the others, and may copy every
    /// namespace for each element. So the limits are checked before it sees the text.
    fn check_limits(&self, text: &str) -> Result<()> {
        let markup = regex!(
            r#"(?s)<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<[^!?](?:[^<>"']|"[^"<]*"|'[^'<]*')*"#
        );
        let mut depth = 0_usize;
        let mut namespaces = 0;
        for found in markup.find_iter(text).filter(|it| !it.as_str().starts_with("<!")) {
            let tag = found.as_str();
            if tag.starts_with("</") {
                depth = depth.saturating_sub(1);
                continue;
            }
            let origin = || self.origin(self.line_at(found.start()));
            limits::PROJECT_NESTING.check(depth + 1).with_context(origin)?;
            depth += usize::from(!tag.ends_with('/'));
            namespaces += tag.matches("xmlns:").count();
            let attributes = regex!(r#""[^"]*"|'[^']*'"#).find_iter(tag).count();
            limits::XML_ATTRIBUTES.check(attributes.max(namespaces)).with_context(origin)?;
        }
        Ok(())
    }

    fn parse<'a>(&self, text: &'a str) -> Result<Document<'a>> {
        // A DTD is harmless unless it has entities, which could expand to any size.
        let options =
            ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
        let error = match Document::parse_with_options(text, options) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let line = match error {
            Error::UnclosedRootNode | Error::UnexpectedEndOfStream => self.line_at(text.len()),
            _ => error.pos().row as usize,
        };
        bail!("{}: not XML: {error}", self.origin(line))
    }

    fn element(&self, node: Node<'_, '_>) -> Result<Rc<Element>> {
        let line = self.line_at(node.range().start);
        let source = node.document().input_text();
        let attributes = node.attributes().filter(|it| it.namespace().is_none());
        let children = node.children().filter(Node::is_element);
        Ok(Rc::new(Element {
            name: node.tag_name().name().into(),
            attributes: attributes
                .map(|it| Ok((it.name().into(), attribute_value(it, source)?)))
                .collect::<Result<_>>()?,
            text: node.children().filter(Node::is_text).filter_map(|it| it.text()).collect(),
            children: children.map(|it| self.element(it)).collect::<Result<_>>()?,
            file: Arc::clone(&self.path),
            line,
        }))
    }
}

/// XML makes a space of each line break in an attribute. MSBuild keeps them, so that a `Command`
/// may have several lines.
fn attribute_value(attribute: Attribute<'_, '_>, source: &str) -> Result<String> {
    let (_, quoted) = source[attribute.range()].split_once('=').unwrap_or_default();
    if !quoted.contains('\n') {
        return Ok(attribute.value().into());
    }
    let escaped = format!("<a value={} />", quoted.trim_start().replace('\n', "&#10;"));
    Ok(Document::parse(&escaped)?.root_element().attribute("value").unwrap_or_default().into())
}
