//! Which game was played on from which. Only a descendant replaces a game without asking the player.

use chacha20poly1305::aead::Generate;
use serde::{Deserialize, Serialize};

use crate::save::error::Damage;
use crate::save::format::{ANCESTRY_TAG, Container, Record};

/// Older ancestors are forgotten. A machine that is further behind than this gets a conflict.
const MAX_ANCESTORS: usize = 1000;

/// One upload of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// The number in its file's name. It is random, since a player can return to the same game by loading it.
    pub id: u64,
    /// The game's [fingerprint](crate::save::fingerprint).
    pub fingerprint: u64,
}

/// A version and those that it replaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ancestry {
    pub version: Version,
    /// The nearest first.
    pub ancestors: Vec<Version>,
}

impl Ancestry {
    pub fn ancestor(&self, id: u64) -> Option<Version> {
        self.ancestors.iter().copied().find(|ancestor| ancestor.id == id)
    }

    fn versions(&self) -> impl Iterator<Item = Version> {
        [self.version].into_iter().chain(self.ancestors.iter().copied())
    }

    /// The extra record of a save on the server.
    pub fn to_record(&self) -> Record {
        let numbers = self.versions().flat_map(|version| [version.id, version.fingerprint]);
        let payload = numbers.flat_map(u64::to_le_bytes).collect();
        Record { tag: ANCESTRY_TAG.into(), version: 1, payload, intact: true }
    }

    /// Takes the ancestors out of a file's records. A file without the record, or one that was renamed, has none.
    pub fn take_ancestors(records: &mut Container, id: u64) -> Result<Vec<Version>, Damage> {
        let Some(record) = records.take_ancestry() else { return Ok(Vec::new()) };
        if record.version != 1 {
            return Err(Damage::Newer(format!("record `{ANCESTRY_TAG}`, version {}", record.version)));
        }
        let pairs = record.payload.as_chunks::<8>().0.as_chunks::<2>().0.iter();
        let mut versions = pairs.map(|pair| {
            let [id, fingerprint] = pair.map(u64::from_le_bytes);
            Version { id, fingerprint }
        });
        let is_own = versions.next().is_some_and(|own| own.id == id);
        Ok(if is_own { versions.take(MAX_ANCESTORS).collect() } else { Vec::new() })
    }
}

/// What this machine knows about where the game in one of its slots came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlotHistory {
    /// The version last sent or received. The slot holds it, or a game played on from it.
    pub base: Option<Ancestry>,
    /// When that game was saved.
    pub saved_at: u64,
    /// Other versions that the slot replaces, such as the loser of a conflict. The next upload names them.
    pub merged: Vec<Version>,
}

impl SlotHistory {
    fn versions(&self) -> impl Iterator<Item = Version> {
        self.base.iter().flat_map(Ancestry::versions).chain(self.merged.iter().copied())
    }

    /// Whether the slot holds this version or replaces it.
    pub fn includes(&self, id: u64) -> bool {
        self.versions().any(|version| version.id == id)
    }

    /// Whether `theirs` descends from our base, and `fingerprint` is that of the base's game.
    pub fn is_continued_by(&self, theirs: &Ancestry, fingerprint: u64) -> bool {
        // Fingerprints change with the save format, so the other machine's may be the more recent.
        self.base.as_ref().is_some_and(|Ancestry { version: base, .. }| {
            theirs
                .ancestor(base.id)
                .is_some_and(|same| [base.fingerprint, same.fingerprint].contains(&fingerprint))
        })
    }

    /// Makes `theirs` the base. Whatever the slot replaced before, it still replaces.
    pub fn adopt(&mut self, theirs: &Ancestry, saved_at: u64) {
        let is_theirs = |id| theirs.version.id == id || theirs.ancestor(id).is_some();
        if let Some(base) = self.base.replace(theirs.clone()).filter(|base| !is_theirs(base.version.id)) {
            self.merged.extend(base.versions());
        }
        self.merged.retain(|version| !is_theirs(version.id));
        self.saved_at = saved_at;
    }

    /// Notes that the player chose the slot's game over `theirs`.
    pub fn supersede(&mut self, theirs: &Ancestry) {
        let unknown: Vec<_> = theirs.versions().filter(|version| !self.includes(version.id)).collect();
        self.merged.extend(unknown);
    }

    /// The version to upload for the slot's game: the base if nothing has changed, or else a new base.
    pub fn advance(&mut self, fingerprint: u64, saved_at: u64) -> Ancestry {
        if let Some(base) = &self.base
            && base.version.fingerprint == fingerprint
            && self.merged.is_empty()
        {
            return base.clone();
        }
        // Each side of a merge gets its share of the room.
        let mut ancestors: Vec<_> = self.base.iter().flat_map(Ancestry::versions).collect();
        self.merged.truncate(MAX_ANCESTORS / 2);
        ancestors.truncate(MAX_ANCESTORS - self.merged.len());
        ancestors.splice(..0, self.merged.drain(..));
        let version = Version { id: u64::from_le_bytes(Generate::generate()), fingerprint };
        self.saved_at = saved_at;
        self.base.insert(Ancestry { version, ancestors }).clone()
    }
}
