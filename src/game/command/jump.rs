//! Where a designer's jump-in begins.

/// The highest floor to jump to, since par has to climb there first.
pub const MAX_JUMP: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JumpIn {
    /// A floor of a tower, as par first comes to it.
    Tower { id: String, floor: u32 },
    /// One template by itself, as a new hero.
    Template(String),
    /// The map that the last file of the data defines or changes, as a new player.
    Map,
}
