//! Reading a WebDAV server's answer to PROPFIND.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

pub const REQUEST: &str = concat!(
    r#"<?xml version="1.0"?><propfind xmlns="DAV:">"#,
    "<prop><getcontentlength/><getlastmodified/><getetag/></prop></propfind>"
);

/// The last part of each `href`, with its size, date and ETag as one text. `None` unless the
/// `multistatus` is whole.
pub fn stamps_in(xml: &str) -> Option<BTreeMap<String, String>> {
    let mut reader = quick_xml::Reader::from_str(xml.trim_start_matches('\u{feff}'));
    let (mut stamps, mut text) = (BTreeMap::new(), String::new());
    let (mut name, mut properties) = (None, BTreeMap::new());
    loop {
        match reader.read_event().ok()? {
            Event::Start(_) => text.clear(),
            Event::Text(part) => text.push_str(&part),
            Event::CData(part) => text.push_str(&part),
            Event::GeneralRef(entity) => {
                text.push_str(&unescape(&format!("&{};", &*entity)).unwrap_or_default())
            }
            Event::End(tag) => match tag.name().0.rsplit(':').next()? {
                "href" => {
                    let last = text.trim().rsplit('/').next()?;
                    name.get_or_insert(percent_decode_str(last).decode_utf8_lossy().into_owned());
                }
                property @ ("getcontentlength" | "getlastmodified" | "getetag") => {
                    // Apache calls an ETag weak for the first second of a file's life.
                    properties.insert(property.to_owned(), text.trim().trim_start_matches("W/").to_owned());
                }
                "response" => {
                    let stamp = std::mem::take(&mut properties).into_values().collect::<Vec<_>>().join(" ");
                    stamps.extend(name.take().map(|name| (name, stamp)));
                }
                "multistatus" => return Some(stamps),
                _ => {}
            },
            Event::Eof => return None,
            _ => {}
        }
    }
}
