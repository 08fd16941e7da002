//! The text of every file, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::Charset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Xml,
    Toml,
}

/// A range of bytes in [`Files`]. Offsets run on from one file to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// One data file, as text.
pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    pub format: Format,
    pub charset: Charset,
    /// 0 for the data folder, then 1, 2, … for the mods.
    pub layer: usize,
    /// False for embedded and in-memory files, which cannot be edited.
    pub on_disk: bool,
    /// Its bytes were not valid in its encoding, so its text is not to be trusted.
    pub(crate) undecodable: bool,
    start: u32,
    index: OnceLock<Index>,
}

/// Finds a line and column without rescanning the file, even if it is all one line.
struct Index {
    line_starts: Vec<u32>,
    chars_before_block: Vec<u32>,
}

const BLOCK: usize = 256;

fn count_chars(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}

impl SourceFile {
    pub(in crate::xdata) fn new(path: PathBuf, text: String, format: Format, layer: usize) -> Self {
        let (charset, index) = (Charset::default(), OnceLock::new());
        Self { path, text, format, charset, layer, on_disk: false, undecodable: false, start: 0, index }
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        let at = |offset: usize| self.start + offset.min(self.text.len()) as u32;
        Span { start: at(range.start), end: at(range.end.max(range.start)) }
    }

    /// The bytes of this file that `span` covers, widened to whole characters.
    pub fn range(&self, span: Span) -> Range<usize> {
        let at = |offset: u32| offset.saturating_sub(self.start) as usize;
        self.text.floor_char_boundary(at(span.start))..self.text.ceil_char_boundary(at(span.end))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line =
                |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
            let starts = (0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1);
            let counts = bytes.chunks(BLOCK).scan(0, |total, block| {
                *total += count_chars(block) as u32;
                Some(*total)
            });
            Index {
                line_starts: [0].into_iter().chain(starts).collect(),
                chars_before_block: [0].into_iter().chain(counts).collect(),
            }
        })
    }

    fn chars_before(&self, offset: usize) -> usize {
        let rest = &self.text.as_bytes()[offset / BLOCK * BLOCK..offset];
        self.index().chars_before_block[offset / BLOCK] as usize + count_chars(rest)
    }
}

/// Every file of one load, in the order they apply.
#[derive(Clone, Default)]
pub struct Files {
    files: Vec<Arc<SourceFile>>,
}

impl Files {
    pub(in crate::xdata) fn add(&mut self, mut file: SourceFile) -> Arc<SourceFile> {
        file.start = self.bytes() as u32;
        let file = Arc::new(file);
        self.files.push(file.clone());
        file
    }

    /// Counts one more for each file, so that the end of one is not the start of the next.
    pub(in crate::xdata) fn bytes(&self) -> usize {
        self.files.last().map_or(0, |last| last.start as usize + last.text.len() + 1)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<SourceFile>> {
        self.files.iter()
    }

    pub fn locate(&self, span: Span) -> Location {
        let after = self.files.partition_point(|file| file.start <= span.start);
        match self.files.get(after.wrapping_sub(1)) {
            Some(file) => Location { range: file.range(span), file: file.clone() },
            None => Location::of_path(Path::new("data")),
        }
    }
}

/// A place in a file that a message can point at. It displays as `path:line:column`.
#[derive(Clone)]
pub struct Location {
    pub file: Arc<SourceFile>,
    pub range: Range<usize>,
}

impl Location {
    /// A folder, or a file whose text could not be read.
    pub fn of_path(path: &Path) -> Self {
        Self { file: Arc::new(SourceFile::new(path.into(), String::new(), Format::Xml, 0)), range: 0..0 }
    }

    /// The start of a file that is no part of [`Files`], and was named at `named_at`.
    pub fn of_bytes(path: &Path, bytes: Vec<u8>, named_at: &Location) -> Self {
        let (text, _) = Charset::of(&bytes).decode(bytes);
        let file = SourceFile::new(path.into(), text, Format::Xml, named_at.file.layer);
        Self { file: Arc::new(file), range: 0..0 }
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.file.index().line_starts.partition_point(|&start| start as usize <= self.range.start)
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.file.chars_before(self.range.start) - self.file.chars_before(self.line_range().start) + 1
    }

    /// The text pointed at.
    pub fn text(&self) -> &str {
        self.file.text.get(self.range.clone()).unwrap_or_default()
    }

    /// The line on which the place starts, without its line break.
    pub fn source_line(&self) -> &str {
        self.file.text[self.line_range()].trim_end_matches(['\r', '\n'])
    }

    pub(crate) fn line_range(&self) -> Range<usize> {
        let (starts, line) = (&self.file.index().line_starts, self.line());
        starts[line - 1] as usize..starts.get(line).map_or(self.file.text.len(), |&next| next as usize)
    }

    /// Where the visible character number `index` of `value`, which was read from this place, is written.
    /// Quotes, comments and CDATA marks are passed over, and an entity counts as its character.
    pub fn glyph(&self, value: &str, index: usize) -> Option<Location> {
        let mut glyphs = value.chars().filter(|glyph| !glyph.is_whitespace()).enumerate().peekable();
        let mut at = self.range.start;
        loop {
            let (length, found) = next_glyph(self.file.text.get(at..self.range.end)?, self.file.format)?;
            if glyphs.next_if(|&(_, glyph)| found == Some(glyph)).is_some_and(|(count, _)| count == index) {
                return Some(Location { file: self.file.clone(), range: at..at + length });
            }
            at += length;
        }
    }
}

/// The length of the next piece of `source`, and the character it stands for.
fn next_glyph(source: &str, format: Format) -> Option<(usize, Option<char>)> {
    let first = source.chars().next()?;
    if format == Format::Xml {
        if source.starts_with("<!--") {
            return Some((source.find("-->").map_or(source.len(), |end| end + 3), None));
        }
        if let Some(mark) = ["<![CDATA[", "]]>"].into_iter().find(|mark| source.starts_with(mark)) {
            return Some((mark.len(), None));
        }
        if first == '&'
            && let Some(end) = source.bytes().take(12).position(|byte| byte == b';')
            && let Ok(text) = quick_xml::escape::unescape(&source[..=end])
        {
            return Some((end + 1, text.chars().next()));
        }
    }
    Some((first.len_utf8(), Some(first)))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path().display(), self.line(), self.column())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.path() == other.path()
    }
}

impl Eq for Location {}
