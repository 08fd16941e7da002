//! Encrypting and decrypting the bytes of a save, and where the key comes from.

mod keyring;
mod secrets;

pub use keyring::{KeyId, Keyring, key_id};
pub use secrets::{Secrets, platform_folders};
