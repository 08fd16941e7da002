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
/// Bytes in all Tiled and PNG files together.
pub const ASSET_BYTES: u64 = 128 << 20;
/// Pixels in all PNG files, and in the pictures made from them.
pub const SHEET_PIXELS: u64 = 64 << 20;
/// Cells in the layers of one Tiled map, and in those of all maps.
pub const MAP_CELLS: u64 = 8 << 20;
pub const ALL_MAP_CELLS: u64 = 64 << 20;
/// How many cells of that an XML element or a tileset's tile counts for.
pub const TAG_CELLS: u64 = 16;
/// Tile layers, tilesets, their tiles and XML elements, each in one Tiled map.
pub const MAP_LAYERS: u64 = 256;
pub const TILESETS: u64 = 128;
pub const TILES: u64 = 200_000;
pub const MAP_TAGS: u64 = 500_000;
/// Bytes in a Tiled template.
pub const TEMPLATE_BYTES: u64 = 4096;
/// People, items, doors, exits and the like on one map, and the gates among them.
pub const MAP_THINGS: usize = 10_000;
pub const MAP_GATES: usize = 256;
/// Villagers with rounds on one map, and the stops of one round.
pub const ROUNDS: usize = 64;
pub const STOPS: usize = 32;
/// Cells between the far edge of a map's picture and the cell that it stands on.
pub const PICTURE_REACH: u32 = 32;
/// Pictures on top of one another, on average over a few cells.
pub const PICTURE_DEPTH: u64 = 256;
