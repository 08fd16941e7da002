//! Measuring a game by having bots play it: a tower's balance, the pace of the whole campaign, and the cave.

pub mod balance;
pub mod campaign;
pub mod cave_bot;
