//! Reads and writes a recording: gzipped JSON, with a record on each line.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use rootsig::harness::recorder;
use serde_json::ser::{Formatter, Serializer};

use super::format::Record;

pub struct RecordingFile<R> {
    path: PathBuf,
    pub records: Vec<R>,
    /// Each record's text, so that one that does not change keeps its bytes.
    lines: Vec<String>,
    is_changed: bool,
}

impl<R: Record> RecordingFile<R> {
    pub fn read(path: &Path) -> Result<Self> {
        let text = File::open(path).and_then(|file| io::read_to_string(MultiGzDecoder::new(file)));
        let text = text.with_context(|| format!("cannot read {}", path.display()))?;
        let lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
        let parse = |(line, number): (&String, usize)| {
            serde_json::from_str(line).with_context(|| format!("{}:{number}", path.display()))
        };
        let records = lines.iter().zip(1..).map(parse).collect::<Result<_>>()?;
        Ok(Self { path: path.into(), records, lines, is_changed: false })
    }

    pub fn replace(&mut self, index: usize, record: R) -> Result<()> {
        if self.records[index] != record {
            self.lines[index] = line(&record)?;
            self.records[index] = record;
            self.is_changed = true;
        }
        Ok(())
    }

    /// Writes the file if a record has changed, and returns whether it did.
    pub fn save(&self) -> Result<bool> {
        if self.is_changed {
            recorder::write(&self.path, gzip(&self.lines.concat())?)?;
        }
        Ok(self.is_changed)
    }
}

pub fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

fn line(record: &impl Record) -> Result<String> {
    let mut bytes = Vec::new();
    record.serialize(&mut Serializer::with_formatter(&mut bytes, Spaced))?;
    Ok(String::from_utf8(bytes)? + "\n")
}

/// JSON as the recordings spell it: in ASCII, with a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        to.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(to, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(b": ")
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte @ ..=b'~') => to.write_all(&[byte]),
            _ => write!(to, "\\u{unit:04x}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{bindings, constants, containers, libraries, shaders, signatures};

    fn assert_nothing_is_lost<R: Record>(name: &str) {
        let file = RecordingFile::<R>::read(format!("../tests/data/{name}.jsonl.gz").as_ref());
        let RecordingFile { records, lines, .. } = file.unwrap();
        for (record, original) in records.iter().zip(lines) {
            assert_eq!(line(record).unwrap(), original);
        }
    }

    #[test]
    fn every_record_is_written_back_as_it_was_read() {
        assert_nothing_is_lost::<signatures::SignatureRecord>("named");
        assert_nothing_is_lost::<signatures::SignatureRecord>("generated");
        assert_nothing_is_lost::<containers::ContainerRecord>("containers");
        assert_nothing_is_lost::<shaders::ShaderRecord>("shaders");
        assert_nothing_is_lost::<bindings::BindingRecord>("bindings");
        assert_nothing_is_lost::<constants::ConstantsRecord>("constants");
        assert_nothing_is_lost::<libraries::LibraryRecord>("libraries");
    }
}
