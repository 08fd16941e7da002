//! Every record as it is written. Fields go by position: any change here is a new version of its record.

mod common;
pub mod format_1;
mod packed;
mod permanent;
mod run;
mod summary;

pub use common::*;
pub use packed::{MAX_STEPS, Step};
pub use permanent::*;
pub use run::*;
pub use summary::*;

use super::record_kind::tags;
use super::template::upgrade;

tags! {
    Summary = "summary",
    Player = "player" after [upgrade::<format_1::Player, Player>()],
    Village = "village" after [upgrade::<format_1::Village, Village>()],
    Maps = "maps" after [upgrade::<format_1::Maps, Maps>()],
    Home = "home",
    TowerState = "tower_state" after [upgrade::<format_1::TowerState, TowerState>()],
    TowerPlayer = "tower_player" after [upgrade::<format_1::TowerPlayer, TowerPlayer>()],
    CaveState = "cave" after [upgrade::<format_1::CaveState, CaveState>()],
    CaveRng = "cave_dice",
    ReplayMark = "replay",
}
