//! Interned strings: each one is stored once, for as long as the program runs. The `ustr` crate does the same, but sets
//! up 8 MB of tables first, which took a third of a small command's time.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smol_str::SmolStr;

/// A string that is compared and hashed by its address. Its hash differs from run to run.
#[derive(Clone, Copy)]
pub struct Name(&'static SmolStr);

pub type NameMap<T> = HashMap<Name, T, RandomState>;

/// The table is split so that parsing threads seldom wait for one lock. With a single lock, checking 100,000
/// monsters on two cores takes 6 to 13% longer.
static SHARDS: [Shard; 64] = [const { Shard(Mutex::new(HashTable::new())) }; 64];
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

#[repr(align(64))]
struct Shard(Mutex<HashTable<Name>>);

impl Name {
    pub fn new(text: &str) -> Self {
        let hash = HASHER.hash_one(text);
        let mut table = shard(hash);
        let entry = table.entry(hash, |name| name == text, |name| HASHER.hash_one(name.as_str()));
        *entry.or_insert_with(|| Self(Box::leak(Box::new(text.into())))).get()
    }

    /// `None` if nothing has had this name, so that looking for one stores nothing.
    pub fn existing(text: &str) -> Option<Self> {
        let hash = HASHER.hash_one(text);
        shard(hash).find(hash, |name| name == text).copied()
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

/// Uses the middle bits of the hash, since each table uses the lowest and the highest.
fn shard(hash: u64) -> MutexGuard<'static, HashTable<Name>> {
    SHARDS[(hash >> 32) as usize % SHARDS.len()].0.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Name {}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
