//! The frame of a save file: a header, then tagged records that each have a checksum.

use super::codec;
use super::template::DataTemplate;
use crate::save::error::Damage;
use crate::xdata::quoted;

const MAGIC: &[u8; 8] = b"SPORESAV";
const HEADER: usize = 16;
/// The version of the file as a whole. The frame is the same in all, and each record gives its own version.
const FORMAT: u16 = 2;
/// The record that sync adds to a save on the server. It is no part of the game.
pub const ANCESTRY_TAG: &str = "ancestry";
/// What the tag of an encrypted record begins with.
pub const ENCRYPTED_PREFIX: &str = "sealed:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub tag: String,
    pub version: u16,
    pub payload: Vec<u8>,
    /// Its checksum matched.
    pub intact: bool,
}

impl Record {
    pub(in crate::save) fn is_encrypted(&self) -> bool {
        self.intact && self.tag.starts_with(ENCRYPTED_PREFIX)
    }

    /// Its bytes in a file.
    fn size(&self) -> usize {
        1 + self.tag.len() + 2 + 4 + self.payload.len() + 4
    }
}

/// The records of a file, as far as they could be read.
#[derive(Clone, Debug, Default)]
pub struct Container {
    pub records: Vec<Record>,
    /// The first fault found.
    pub damage: Option<Damage>,
    /// Records may be missing after the last one here.
    pub is_partial: bool,
    /// A record that was taken out had an older version.
    pub is_migrated: bool,
}

/// Reads pieces off the front of some bytes.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Damage> {
        self.0.split_off(..count).ok_or(Damage::CutShort)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Damage> {
        self.take(N)?.try_into().map_err(|_| Damage::CutShort)
    }

    /// Reads a checksum, and says whether it is that of all that was read since `start`.
    fn read_checksum(&mut self, start: &[u8]) -> Result<bool, Damage> {
        let covered = &start[..start.len() - self.0.len()];
        Ok(u32::from_le_bytes(self.array()?) == crc32fast::hash(covered))
    }

    fn record(&mut self) -> Result<Record, Damage> {
        let start = self.0;
        let [tag_length] = self.array()?;
        let tag = String::from_utf8_lossy(self.take(tag_length.into())?).into_owned();
        let version = u16::from_le_bytes(self.array()?);
        let length = u32::from_le_bytes(self.array()?);
        let payload = self.take(length as usize)?.to_vec();
        Ok(Record { tag, version, payload, intact: self.read_checksum(start)? })
    }
}

impl Container {
    pub fn read(bytes: &[u8]) -> Self {
        let mut container = Self::default();
        let mut cursor = Cursor(bytes.get(HEADER..).unwrap_or_default());
        match record_count(bytes) {
            Ok(count) => {
                let cut = (0..count).try_for_each(|_| cursor.record().map(|it| container.records.push(it)));
                let broken = container.records.iter().find(|record| !record.intact);
                let stray = (!cursor.0.is_empty()).then_some(Damage::StrayBytes);
                container.is_partial = cut.is_err();
                container.damage =
                    broken.map(|record| Damage::Record(quoted(&record.tag))).or(cut.err()).or(stray);
            }
            Err(newer @ Damage::Newer(_)) => (container.damage, container.is_partial) = (Some(newer), true),
            // Each record has its own checksum, so they can be read without the header.
            Err(damage) => {
                while let Some(record) = cursor.record().ok().filter(|record| record.intact) {
                    container.records.push(record);
                }
                let read: usize = container.records.iter().map(Record::size).sum();
                (container.damage, container.is_partial) = (Some(damage), HEADER + read != bytes.len());
            }
        }
        container
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        fn append_with_checksum(bytes: &mut Vec<u8>, parts: &[&[u8]]) {
            let start = bytes.len();
            for part in parts {
                bytes.extend_from_slice(part);
            }
            bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
        }
        let mut bytes = Vec::with_capacity(HEADER + self.records.iter().map(Record::size).sum::<usize>());
        append_with_checksum(
            &mut bytes,
            &[MAGIC, &FORMAT.to_le_bytes(), &(self.records.len() as u16).to_le_bytes()],
        );
        for Record { tag, version, payload, .. } in &self.records {
            let length = (payload.len() as u32).to_le_bytes();
            append_with_checksum(
                &mut bytes,
                &[&[tag.len() as u8], tag.as_bytes(), &version.to_le_bytes(), &length, payload],
            );
        }
        bytes
    }

    pub fn put<T: DataTemplate>(&mut self, template: &T) {
        let payload = codec::encode(template);
        self.records.push(Record { tag: T::TAG.into(), version: T::VERSION, payload, intact: true });
    }

    /// Takes out the record with a template's tag, if there is one. An older version of it is upgraded.
    pub fn take<T: DataTemplate>(&mut self) -> Result<Option<T>, Damage> {
        let Some(at) = self.records.iter().position(|record| record.tag == T::TAG) else { return Ok(None) };
        let Record { version, payload, intact, .. } = self.records.remove(at);
        if !intact || version == 0 {
            return Err(Damage::in_record(T::TAG));
        }
        let newer = || Damage::Newer(format!("record `{}`, version {version}", T::TAG));
        let upgrades = T::UPGRADES.get(usize::from(version) - 1..).ok_or_else(newer)?;
        self.is_migrated |= !upgrades.is_empty();
        let payload = upgrades.iter().try_fold(payload, |payload, upgrade| (upgrade.payload)(&payload));
        payload.and_then(|payload| codec::decode(&payload)).map(Some).ok_or_else(|| Damage::in_record(T::TAG))
    }

    pub(in crate::save) fn take_ancestry(&mut self) -> Option<Record> {
        self.records.pop_if(|record| record.intact && record.tag == ANCESTRY_TAG)
    }

    /// Whether the file is encrypted.
    pub fn is_encrypted(&self) -> bool {
        self.records.iter().any(Record::is_encrypted)
    }

    /// Tags can be read without the key.
    pub(in crate::save) fn has_ancestry(&self) -> bool {
        self.records.iter().any(|record| record.tag.trim_start_matches(ENCRYPTED_PREFIX) == ANCESTRY_TAG)
    }

    /// As [`Container::take`], for a record that must be there.
    pub fn require<T: DataTemplate>(&mut self) -> Result<T, Damage> {
        self.take()?.ok_or(Damage::Missing(T::TAG))
    }
}

fn record_count(bytes: &[u8]) -> Result<u16, Damage> {
    if !MAGIC.iter().zip(bytes).all(|(magic, byte)| magic == byte) {
        return Err(Damage::NotASave);
    }
    let mut cursor = Cursor(bytes);
    cursor.take(MAGIC.len())?;
    let (format, count) = (u16::from_le_bytes(cursor.array()?), u16::from_le_bytes(cursor.array()?));
    match cursor.read_checksum(bytes)? {
        false => Err(Damage::Header),
        true if !(1..=FORMAT).contains(&format) => Err(Damage::Newer(format!("format {format}"))),
        true => Ok(count),
    }
}
