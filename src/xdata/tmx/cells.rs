//! Whether a layer's data holds as many tiles as the layer says. The parser would unpack any amount.

use std::io::{self, Read};

use base64::Engine;

use super::survey::{Tag, syntax};
use super::unsupported;
use crate::xdata::{Diagnostic, Location, quoted};

/// The bytes of one tile in base64 data.
const TILE_BYTES: u64 = 4;

/// `rest` is the file from the start of the data on.
pub fn check(data: &Tag, at: &Location, rest: &str, wanted: u64) -> Result<(), Diagnostic> {
    let (text, after) = rest.split_at(rest.find(['<', '&']).unwrap_or(rest.len()));
    let help = "in the map's properties, set the tile layer format to CSV or Base64";
    let count = match (data.get("encoding"), data.get("compression")) {
        (None, _) => return Err(unsupported(data.at.clone(), "layers in the old XML format", help)),
        _ if !after.starts_with("</") => {
            return Err(syntax(at.clone(), "this layer's data holds more than tiles"));
        }
        (Some("csv"), None) => text.split(',').count() as u64,
        (Some("base64"), compression @ (None | Some("zlib" | "gzip" | "zstd"))) => {
            let bytes = unpacked(text, compression, (wanted + 1) * TILE_BYTES);
            bytes.map_err(|error| syntax(at.clone(), format!("this layer's data is damaged: {error}")))?
                / TILE_BYTES
        }
        (Some(encoding), compression) => {
            let format = quoted(compression.unwrap_or(encoding));
            return Err(unsupported(data.at.clone(), &format!("layers in the format {format}"), help));
        }
    };
    match count.cmp(&wanted) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Less => {
            Err(syntax(at.clone(), format!("this has {count} tiles for {wanted} cells")))
        }
        std::cmp::Ordering::Greater => {
            Err(syntax(at.clone(), format!("this has more tiles than its {wanted} cells")))
        }
    }
}

/// How many bytes the text holds, counting no further than `most`.
fn unpacked(text: &str, compression: Option<&str>, most: u64) -> io::Result<u64> {
    let packed = base64::engine::general_purpose::STANDARD.decode(text.trim()).map_err(io::Error::other)?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some(_) => Box::new(zstd::stream::read::Decoder::with_buffer(packed)?),
        None => Box::new(packed),
    };
    io::copy(&mut reader.take(most), &mut io::sink())
}
