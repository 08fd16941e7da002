//! Records to bytes and back. This is the only module that names bincode.

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The largest save.
pub const MAX_BYTES: u64 = 64 << 20;

/// Bincode counts a number as its size in memory, which is up to eight times its size in a file.
const LIMIT: usize = 8 * MAX_BYTES as usize;

fn config() -> impl Config {
    config::standard().with_little_endian().with_variable_int_encoding().with_limit::<LIMIT>()
}

pub fn encode(record: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(record, config()).expect("wire types hold only what bincode can write")
}

/// Strings are read in place and lists grow as they are read, so a false length allocates nothing.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (record, read) = bincode::serde::borrow_decode_from_slice(bytes, config()).ok()?;
    (read == bytes.len()).then_some(record)
}

/// The first 64 bits of SHA-256.
pub fn digest(bytes: &[u8]) -> u64 {
    let hash = ring::digest::digest(&ring::digest::SHA256, bytes);
    hash.as_ref().first_chunk().copied().map_or(0, u64::from_be_bytes)
}
