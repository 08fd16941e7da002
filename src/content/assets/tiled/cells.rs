//! A layer's data: whether it holds as many tiles as the layer says, since the parser would unpack any amount,
//! and its tile ids without the flag that the parser does not know.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::tag::Tag;
use super::{syntax, unsupported};
use crate::xdata::{Diagnostic, Location, quoted};

/// The bytes of one tile in base64 data.
const TILE_BYTES: usize = 4;

/// The fourth flag of a tile id, which turns a hexagon. Tiled may leave it set in a map that is no longer hexagonal.
pub const HEXAGON_FLAG: u32 = 1 << 28;

/// The encoded tiles at the start of `rest`.
pub fn text(rest: &str) -> &str {
    &rest[..rest.find(['<', '&']).unwrap_or(rest.len())]
}

/// `rest` is the file from the start of the data on. Returns what the parser should get in place of its [`text`].
pub fn check(data: &Tag, at: &Location, rest: &str, wanted: usize) -> Result<Option<String>, Diagnostic> {
    let (text, after) = rest.split_at(text(rest).len());
    let help = "in the map's properties, set the tile layer format to CSV or Base64";
    let (count, cleared) = match (data.get("encoding"), data.get("compression")) {
        (None, _) => return Err(unsupported(data.at.clone(), "layers in the old XML format", help)),
        _ if !after.starts_with("</") => {
            return Err(syntax(at.clone(), "this layer's data holds more than tiles"));
        }
        (Some("csv"), None) => (text.split(',').count(), cleared_csv(text)),
        (Some("base64"), compression @ (None | Some("zlib" | "gzip" | "zstd"))) => {
            let damaged = |error| syntax(at.clone(), format!("this layer's data is damaged: {error}"));
            let bytes = unpack(text, compression, (wanted + 1) * TILE_BYTES).map_err(damaged)?;
            let count = bytes.len() / TILE_BYTES;
            (count, cleared_bytes(bytes).map(|bytes| pack(&bytes, compression)).transpose().map_err(damaged)?)
        }
        (Some(encoding), compression) => {
            let format = quoted(compression.unwrap_or(encoding));
            return Err(unsupported(data.at.clone(), &format!("layers in the format {format}"), help));
        }
    };
    match count.cmp(&wanted) {
        std::cmp::Ordering::Equal => Ok(cleared),
        std::cmp::Ordering::Less => {
            Err(syntax(at.clone(), format!("this has {count} tiles for {wanted} cells")))
        }
        std::cmp::Ordering::Greater => {
            Err(syntax(at.clone(), format!("this has more tiles than its {wanted} cells")))
        }
    }
}

/// A tile id without [`HEXAGON_FLAG`], if it has that.
pub fn cleared_id(id: &str) -> Option<String> {
    // An id with any flag has at least nine digits.
    let id: u32 = Some(id).filter(|id| id.len() >= 9)?.trim().parse().ok()?;
    (id & HEXAGON_FLAG != 0).then(|| (id & !HEXAGON_FLAG).to_string())
}

fn cleared_csv(text: &str) -> Option<String> {
    text.split(',').find_map(cleared_id)?;
    let mut cleared = String::with_capacity(text.len());
    for id in text.split(',') {
        cleared.extend([cleared_id(id).as_deref().unwrap_or(id), ","]);
    }
    cleared.pop();
    Some(cleared)
}

fn cleared_bytes(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let mut had_flag = false;
    for tile in bytes.as_chunks_mut::<TILE_BYTES>().0 {
        let id = u32::from_le_bytes(*tile);
        had_flag |= id & HEXAGON_FLAG != 0;
        *tile = (id & !HEXAGON_FLAG).to_le_bytes();
    }
    had_flag.then_some(bytes)
}

/// The bytes that the text holds, and no more than `most`.
fn unpack(text: &str, compression: Option<&str>, most: usize) -> io::Result<Vec<u8>> {
    let packed = STANDARD.decode(text.trim()).map_err(io::Error::other)?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some(_) => Box::new(zstd::stream::read::Decoder::with_buffer(packed)?),
        None => Box::new(packed),
    };
    let mut bytes = Vec::new();
    reader.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn pack(bytes: &[u8], compression: Option<&str>) -> io::Result<String> {
    let height = flate2::Compression::fast();
    let mut reader: Box<dyn Read> = match compression {
        Some("zlib") => Box::new(flate2::bufread::ZlibEncoder::new(bytes, height)),
        Some("gzip") => Box::new(flate2::bufread::GzEncoder::new(bytes, height)),
        Some(_) => Box::new(zstd::stream::read::Encoder::with_buffer(bytes, 1)?),
        None => Box::new(bytes),
    };
    let mut packed = Vec::new();
    reader.read_to_end(&mut packed)?;
    Ok(STANDARD.encode(packed))
}
