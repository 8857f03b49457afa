//! A project file as a tree of elements, each with its file and line.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use quick_xml::events::{BytesStart, Event};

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
        let (text, mut line) = (files::read_text(path, limits::PROJECT_FILE)?, 1);
        parse(&text, &path.into(), &mut line)
            .with_context(|| format!("{}:{line}", files::shown(path)))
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

    fn new(tag: &BytesStart<'_>, file: &Arc<Path>, line: usize) -> Result<Self> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = quick_xml::escape::unescape(str::from_utf8(&attribute.value)?)?;
            attributes.push((str::from_utf8(attribute.key.0)?.into(), value.into()));
        }
        let name = str::from_utf8(tag.local_name().into_inner())?.into();
        Ok(Self {
            name,
            attributes,
            text: String::new(),
            children: Vec::new(),
            file: file.clone(),
            line,
        })
    }
}

/// Keeps `line` up to date, so that the caller can locate an error.
fn parse(text: &str, file: &Arc<Path>, line: &mut usize) -> Result<Rc<Element>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = quick_xml::Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut counted_to) = (Vec::<Element>::new(), 0);
    loop {
        let offset = (reader.buffer_position() as usize).min(text.len());
        *line += text.as_bytes()[counted_to..offset].iter().filter(|byte| **byte == b'\n').count();
        counted_to = offset;
        let content = match reader.read_event().map_err(|error| anyhow!("not XML: {error}"))? {
            Event::Start(tag) => {
                limits::PROJECT_NESTING.check(open.len() + 1)?;
                open.push(Element::new(&tag, file, *line)?);
                continue;
            }
            Event::End(_) => {
                let element = Rc::new(open.pop().context("an element ends that has not started")?);
                match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Ok(element),
                }
                continue;
            }
            Event::Text(text) => text.decode()?.into_owned(),
            Event::CData(text) => text.decode()?.into_owned(),
            Event::GeneralRef(name) => {
                quick_xml::escape::unescape(&format!("&{};", name.decode()?))?.into()
            }
            Event::Eof => match open.last() {
                Some(element) => bail!("the file ends inside <{}>", element.name),
                None => bail!("not a project: the file has no XML element"),
            },
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|element| element.text += &content);
    }
}
