//! Limits on maps, pictures and sounds. Each is far above real use. `xdata::limits` has the limits on data files.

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

// Sounds.

/// Harmonics of an instrument.
pub const HARMONICS: usize = 32;
/// Parts of a sound.
pub const PARTS: usize = 16;
/// Notes of a sound, with repeats counted.
pub const NOTES: usize = 20_000;
/// The length of a sound in seconds.
pub const SECONDS: u64 = 600;
/// Notes of a sound that are heard at once, with those that are dying away.
pub const VOICES: usize = 48;
