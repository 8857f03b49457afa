//! The corpus that is imported into: what it already has, and where a new case goes.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::tidy;
use super::verdicts::NewCase;
use crate::Request;
use crate::harness::cases::corpus::Corpus;
use crate::hlsl::input::Input;
use crate::hlsl::invocation::{Flags, dxc_arguments};
use crate::hlsl::shader::Headers;
use crate::signature::Version;
use crate::support::files;

const TOPIC: &str = "imported";
const FOLDERS: [&str; 2] = ["corpus", "expected"];
const EXTENSIONS: [&str; 2] = ["yaml", "yml"];

/// An input, without its comments or the way that its flags were spelt.
#[derive(PartialEq, Eq, Hash)]
pub enum InputIdentity {
    Signature(Request),
    Shader { text: String, files: Headers, arguments: Vec<String> },
}

impl InputIdentity {
    pub fn of(input: &Input) -> Self {
        let shader = match input {
            Input::Signature(request) => return Self::Signature(request.clone()),
            Input::Shader(shader) => shader,
        };
        let flags = Flags { entry: Some(shader.flags.entry_name().into()), ..shader.flags.clone() };
        let files =
            shader.files.iter().map(|(path, text)| (path.clone(), tidy::without_comments(text)));
        Self::Shader {
            text: tidy::with_vector_types(&tidy::without_comments(&shader.text), ""),
            files: files.collect(),
            arguments: dxc_arguments(&flags, shader.is_validated),
        }
    }
}

pub struct Destination {
    root: PathBuf,
    /// The name of the case that has each input.
    names: HashMap<InputIdentity, String>,
}

impl Destination {
    /// The root need not exist. A case that cannot be read is an error, since it may have any input.
    pub fn open(root: &Path) -> Result<Self> {
        let mut names = HashMap::new();
        let walk = WalkDir::new(root.join(FOLDERS[0])).follow_links(true).into_iter();
        let mut visible = walk.filter_entry(|it| !is_hidden(it)).flatten();
        if visible.any(|found| files::has_extension(found.path(), &EXTENSIONS)) {
            for entry in Corpus::open(root)?.entries() {
                if let Some(case) = entry.load_case()? {
                    names.entry(InputIdentity::of(&case.input)).or_insert(entry.name.clone());
                }
            }
        }
        Ok(Self { root: root.into(), names })
    }

    pub fn name_of(&self, input: &Input) -> Option<&str> {
        self.names.get(&InputIdentity::of(input)).map(String::as_str)
    }

    /// Writes both files under a free name that is made of `words`, and returns that name.
    pub fn add(&mut self, words: &str, input: &Input, new: &NewCase) -> Result<String> {
        let wanted = format!("{TOPIC}/{}", slug(&format!("{words} {}", settings(input))));
        let mut name = wanted.clone();
        for number in 2.. {
            if self.is_free(&name) {
                break;
            }
            name = format!("{wanted}-{number}");
        }
        let [case, expectation] = FOLDERS.map(|folder| self.path(folder, &name, EXTENSIONS[0]));
        create(&expectation, &new.expectation)?;
        create(&case, &new.case).inspect_err(|_| drop(std::fs::remove_file(&expectation)))?;
        self.names.insert(InputIdentity::of(input), name.clone());
        Ok(name)
    }

    fn is_free(&self, name: &str) -> bool {
        let exists =
            |folder, extension| self.path(folder, name, extension).symlink_metadata().is_ok();
        !FOLDERS.iter().any(|folder| EXTENSIONS.iter().any(|extension| exists(folder, extension)))
    }

    fn path(&self, folder: &str, name: &str, extension: &str) -> PathBuf {
        self.root.join(folder).join(format!("{name}.{extension}"))
    }
}

pub fn is_hidden(found: &walkdir::DirEntry) -> bool {
    found.depth() > 0 && found.file_name().as_encoded_bytes().starts_with(b".")
}

/// Fails if the file exists, even if another import has only just made it.
fn create(path: &Path, text: &str) -> Result<()> {
    let create = || {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        let written = std::fs::File::create_new(path)?.write_all(text.as_bytes());
        written.inspect_err(|_| drop(std::fs::remove_file(path)))
    };
    create().with_context(|| format!("cannot write {}", files::shown(path)))
}

/// What tells apart the cases of one signature.
fn settings(input: &Input) -> String {
    match input {
        Input::Signature(request) if request.version != Version::default() => {
            format!("v{}", request.version)
        }
        Input::Shader(shader) if shader.is_validated => "bindings".into(),
        Input::Signature(_) | Input::Shader(_) => String::new(),
    }
}

/// `SkyBox ps_main` becomes `sky-box-ps-main`.
fn slug(words: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in words.chars().take(120) {
        if character.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(character.to_ascii_lowercase());
        previous = character;
    }
    let parts = spaced.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let slug = parts.collect::<Vec<_>>().join("-");
    if slug.is_empty() { "shader".into() } else { slug }
}
