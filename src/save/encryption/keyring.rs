//! Each record is encrypted by itself, so that damage to one spares the rest, and is bound to its place in its file,
//! so that none can be moved, dropped or borrowed from another save.

use std::num::NonZeroU32;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use chacha20poly1305::aead::{Aead, Generate, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use ring::pbkdf2;
use serde::{Deserialize, Serialize};

use super::secrets::Secrets;
use crate::save::error::{Damage, SaveError};
use crate::save::format::{Container, ENCRYPTED_PREFIX, Record};
use crate::save::records::SaveLoadGame;

/// The tag under which a file that is not a valid container is encrypted whole.
const WHOLE: &str = "file";
/// OWASP's number for PBKDF2 with SHA-256.
const ROUNDS: NonZeroU32 = NonZeroU32::new(600_000).expect("it is not 0");

type Salt = [u8; 16];

/// Identifies the key of a file without giving it away. One key has a different id for each salt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeyId {
    salt: Salt,
    check: [u8; 16],
}

/// What every encrypted payload of one file begins with.
#[derive(Clone, Copy, PartialEq)]
struct FileHeader {
    salt: Salt,
    /// Tells a wrong key from damage.
    check: [u8; 16],
    /// Random for each file. A record's index completes it.
    nonce: [u8; 22],
    count: u16,
}

impl FileHeader {
    fn split(payload: &[u8]) -> Option<(Self, &[u8])> {
        let (&salt, rest) = payload.split_first_chunk()?;
        let (&check, rest) = rest.split_first_chunk()?;
        let (&nonce, rest) = rest.split_first_chunk()?;
        let (&count, rest) = rest.split_first_chunk()?;
        Some((Self { salt, check, nonce, count: u16::from_le_bytes(count) }, rest))
    }

    fn to_bytes(self) -> Vec<u8> {
        [&self.salt[..], &self.check, &self.nonce, &self.count.to_le_bytes()].concat()
    }

    /// The nonce and the associated data of one record.
    fn bind(self, index: u16, tag: &str, version: u16) -> (XNonce, Vec<u8>) {
        let mut nonce = XNonce::default();
        nonce.copy_from_slice(&[&self.nonce[..], &index.to_le_bytes()].concat());
        (nonce, [&self.to_bytes(), &version.to_le_bytes()[..], tag.as_bytes()].concat())
    }
}

#[derive(Clone)]
struct Cipher {
    salt: Salt,
    check: [u8; 16],
    aead: XChaCha20Poly1305,
}

impl Cipher {
    /// A passphrase is stretched, to slow down guessing. The 256 random bits of a key file need no such help.
    fn derive(key: &str, salt: Salt) -> Self {
        let is_random = key.len() == 64 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
        let (rounds, mut derived) = (if is_random { NonZeroU32::MIN } else { ROUNDS }, [0; 32]);
        pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, rounds, &salt, key.as_bytes(), &mut derived);
        let aead = XChaCha20Poly1305::new(&derived.into());
        let check = aead.encrypt(&XNonce::default(), &[][..]).ok().and_then(|tag| tag.try_into().ok());
        Self { salt, check: check.expect("an empty message gives the tag alone"), aead }
    }

    fn open(&self, header: FileHeader, index: u16, record: &Record) -> Option<Record> {
        let tag = record.tag.strip_prefix(ENCRYPTED_PREFIX).filter(|_| record.intact)?;
        let (_, msg) = FileHeader::split(&record.payload).filter(|(own, _)| *own == header)?;
        let (nonce, aad) = header.bind(index, tag, record.version);
        let payload = self.aead.decrypt(&nonce, Payload { msg, aad: &aad }).ok()?;
        Some(Record { tag: tag.into(), version: record.version, payload, intact: true })
    }
}

/// Encrypts and decrypts saves with the player's key. Its copies share the work of stretching it.
#[derive(Clone, Default)]
pub struct Keyring {
    pub secrets: Secrets,
    ciphers: Arc<Mutex<Vec<Cipher>>>,
}

impl Keyring {
    pub fn new(secrets: Secrets) -> Self {
        Self { secrets, ..Self::default() }
    }

    /// The cipher for a salt, or for any that is at hand.
    fn cipher(&self, salt: Option<Salt>, path: &Path) -> Result<Cipher, SaveError> {
        let mut ciphers = self.ciphers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = ciphers.iter().find(|cipher| salt.is_none_or(|salt| salt == cipher.salt)) {
            return Ok(known.clone());
        }
        let no_key = || SaveError::NoKey { path: path.into(), key_file: self.secrets.key_file() };
        let cipher =
            Cipher::derive(&self.secrets.key()?.ok_or_else(no_key)?, salt.unwrap_or_else(Salt::generate));
        ciphers.push(cipher.clone());
        Ok(cipher)
    }

    /// Whether a file with this id was encrypted with the player's key.
    pub(in crate::save) fn is_own(&self, key: KeyId, path: &Path) -> Result<bool, SaveError> {
        Ok(self.cipher(Some(key.salt), path)?.check == key.check)
    }

    /// Reads the key again at its next use, since the player may have replaced the key file.
    pub(in crate::save) fn forget_key(&self) {
        self.ciphers.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Encrypts the bytes of a file, even of a damaged one.
    pub fn encrypt(&self, plain: &[u8], path: &Path) -> Result<Vec<u8>, SaveError> {
        let mut container = Container::read(plain);
        if container.damage.is_some() {
            container.records =
                vec![Record { tag: WHOLE.into(), version: 1, payload: plain.into(), intact: true }];
        }
        let Cipher { salt, check, aead } = self.cipher(None, path)?;
        let header =
            FileHeader { salt, check, nonce: Generate::generate(), count: container.records.len() as u16 };
        for (index, record) in (0..=u16::MAX).zip(&mut container.records) {
            let (nonce, aad) = header.bind(index, &record.tag, record.version);
            let encrypted = aead.encrypt(&nonce, Payload { msg: &record.payload, aad: &aad });
            record.payload =
                [header.to_bytes(), encrypted.expect("a save is far below the cipher's limit")].concat();
            record.tag.insert_str(0, ENCRYPTED_PREFIX);
        }
        Ok(container.to_bytes())
    }

    /// The records of a file, encrypted or not. It fails only for want of the right key.
    pub fn open(&self, bytes: &[u8], path: &Path) -> Result<Container, SaveError> {
        // A file that was copied from the sync server by hand opens like any other.
        let mut container = self.open_with_ancestry(bytes, path)?;
        container.take_ancestry();
        Ok(container)
    }

    /// The save in some bytes, encrypted or not. `path` is for messages.
    pub fn open_save(&self, bytes: &[u8], path: &Path) -> Result<SaveLoadGame, SaveError> {
        SaveLoadGame::from_records(&mut self.open(bytes, path)?).map_err(|damage| damage.at(path))
    }

    pub(in crate::save) fn open_with_ancestry(
        &self,
        bytes: &[u8],
        path: &Path,
    ) -> Result<Container, SaveError> {
        let container = self.decrypt(Container::read(bytes), path)?;
        Ok(wrapped_file(&container).map(Container::read).unwrap_or(container))
    }

    /// Undoes [`Keyring::encrypt`]. `None` if the file has been damaged since.
    pub(in crate::save) fn plain_bytes(
        &self,
        bytes: &[u8],
        path: &Path,
    ) -> Result<Option<Vec<u8>>, SaveError> {
        let container = self.decrypt(Container::read(bytes), path)?;
        let plain = || wrapped_file(&container).map_or_else(|| container.to_bytes(), Vec::from);
        Ok(container.damage.is_none().then(plain))
    }

    fn decrypt(&self, mut container: Container, path: &Path) -> Result<Container, SaveError> {
        if !container.is_encrypted() {
            return Ok(container);
        }
        let encrypted = container.records.iter().filter(|record| record.is_encrypted());
        let headers: Vec<_> =
            encrypted.filter_map(|record| Some(FileHeader::split(&record.payload)?.0)).collect();
        let key = headers
            .first()
            .map(|&header| self.cipher(Some(header.salt), path).map(|cipher| (header, cipher)));
        let key = key.transpose()?;
        // If the headers disagree, the file was altered, whatever the key.
        if key.as_ref().is_some_and(|(first, cipher)| {
            first.check != cipher.check && headers.iter().all(|it| it == first)
        }) {
            return Err(SaveError::WrongKey { path: path.into(), origin: self.secrets.key_origin() });
        }
        for (index, record) in (0..=u16::MAX).zip(&mut container.records) {
            let opened = key.as_ref().and_then(|(header, cipher)| cipher.open(*header, index, record));
            let tag = record.tag.strip_prefix(ENCRYPTED_PREFIX).unwrap_or(&record.tag).into();
            *record = opened.unwrap_or(Record { tag, payload: Vec::new(), intact: false, ..*record });
        }
        container.is_partial |=
            key.is_none_or(|(header, _)| usize::from(header.count) != container.records.len());
        if container.is_partial || container.records.iter().any(|record| !record.intact) {
            container.damage.get_or_insert(Damage::Altered);
        }
        Ok(container)
    }
}

/// `None` if the file is not encrypted.
pub fn key_id(container: &Container) -> Option<KeyId> {
    let mut encrypted = container.records.iter().filter(|record| record.is_encrypted());
    let (FileHeader { salt, check, .. }, _) =
        encrypted.find_map(|record| FileHeader::split(&record.payload))?;
    Some(KeyId { salt, check })
}

/// The bytes of a file that was encrypted whole.
fn wrapped_file(container: &Container) -> Option<&[u8]> {
    let [only] = container.records.as_slice() else { return None };
    (only.intact && only.tag == WHOLE).then_some(&only.payload)
}
