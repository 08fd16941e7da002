//! How much data is accepted. Each limit is far above real use; past it, loading stops at once.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 64 << 20;
/// Bytes of text in the data folder and all mods together.
pub const TOTAL_BYTES: usize = 128 << 20;
/// Files and folders under the data folder, or under one mod.
pub const FOLDER_ENTRIES: usize = 100_000;
/// Elements or tables inside one another.
pub const NESTING: usize = 32;
/// Definitions in one chain of `extends`.
pub const INHERITANCE: usize = 64;
/// Values in all definitions once inherited ones are counted, 16 bytes of text counting as one.
pub const RESOLVED_VALUES: usize = 10_000_000;
/// Characters in an id.
pub const ID_CHARS: usize = 128;
/// No number in data is larger than this, or smaller than its negative.
pub const MAX_NUMBER: i64 = 1_000_000_000_000_000;
/// Cells along one side of a `rows` field.
pub const MAX_SIDE: usize = 1024;
