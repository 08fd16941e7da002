//! Bytes to text and back: UTF-8, UTF-16, or whatever an XML declaration names.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quick_xml::encoding::detect_encoding;
use quick_xml::events::Event;

/// How a file was encoded, kept so that an edit is written the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset {
    encoding: &'static Encoding,
    bom: bool,
}

impl Default for Charset {
    fn default() -> Self {
        Self { encoding: UTF_8, bom: false }
    }
}

impl Charset {
    pub fn of(bytes: &[u8]) -> Self {
        if let Some((encoding, _)) = Encoding::for_bom(bytes) {
            return Self { encoding, bom: true };
        }
        let wide = detect_encoding(bytes).map(|found| found.encoding()).filter(|&found| found != UTF_8);
        Self { encoding: wide.or_else(|| declared(bytes)).unwrap_or(UTF_8), bom: false }
    }

    pub fn name(self) -> &'static str {
        self.encoding.name()
    }

    /// The text, and whether any bytes were not valid and became U+FFFD.
    pub fn decode(self, bytes: Vec<u8>) -> (String, bool) {
        // Plain UTF-8 keeps its buffer, which halves the memory that a large file needs.
        let bytes = match String::from_utf8(bytes) {
            Ok(text) if self == Self::default() => return (text, false),
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        let (text, invalid) = self.encoding.decode_with_bom_removal(&bytes);
        (text.into_owned(), invalid)
    }

    /// A character that the encoding lacks becomes an XML character reference.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.bom { format!("\u{feff}{text}") } else { text.into() };
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(bytes.get(..256).unwrap_or(bytes));
    match quick_xml::Reader::from_str(head.trim_start()).read_event() {
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        Ok(Event::Decl(declaration)) => declaration.encoder().map(Encoding::output_encoding),
        _ => None,
    }
}
