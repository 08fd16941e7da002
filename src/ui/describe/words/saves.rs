//! Saves, their faults and their recovery, in the player's language.

use crate::content::TowerData;
use crate::save::sync::SyncError;
use crate::save::{Damage, MAX_NAME, SaveError, Slot, Summary};
use crate::ui::state::view::{View, say};
use crate::xdata::Id;

pub fn slot_name(view: &View, slot: Slot) -> String {
    match slot {
        Slot::Auto => say!(view, "slots.auto"),
        Slot::REPLACED => say!(view, "slots.replaced"),
        Slot::Manual(number) => say!(view, "slots.slot", n = number),
    }
}

/// "Moss Tower, floor 3".
pub fn saved_place(view: &View, summary: &Summary) -> String {
    let Some(tower) = &summary.tower else { return say!(view, "slots.at-home") };
    let tower = Id::<TowerData>::new(tower);
    let (name, floor) = (view.name(tower), summary.floor);
    if view.data.get(tower).is_some_and(|tower| tower.cave.is_some()) {
        return say!(view, "cave.depth", name = name, n = floor);
    }
    say!(view, if summary.in_shop { "slots.in-shop" } else { "slots.in-tower" }, name = name, floor = floor)
}

pub fn save_error_words(view: &View, error: &SaveError) -> String {
    match error {
        SaveError::Unreadable { damage: Damage::Newer(_), .. } => say!(view, "save-fault.newer"),
        SaveError::Unreadable { path, .. } => say!(view, "save-fault.damaged", path = path.display()),
        SaveError::NoKey { .. } => say!(view, "save-fault.no-key"),
        SaveError::WrongKey { origin, .. } => say!(view, "save-fault.wrong-key", origin = origin),
        SaveError::InUse(name) => say!(view, "save-fault.in-use", name = name),
        SaveError::ReadOnly(why) => say!(view, "read-only.banner", why = why),
        SaveError::BadName => say!(view, "save-fault.bad-name", n = MAX_NAME),
        SaveError::NoFreeSlot => say!(view, "slots.full"),
        SaveError::Sync(error) => sync_error_words(view, error),
        other => other.to_string(),
    }
}

pub fn sync_error_words(view: &View, error: &SyncError) -> String {
    match error {
        SyncError::Off => say!(view, "sync.off"),
        SyncError::BadAddress => say!(view, "sync-fault.bad-address"),
        SyncError::PasswordInAddress => say!(view, "sync-fault.password-in-address"),
        SyncError::Insecure => say!(view, "sync-fault.insecure"),
        SyncError::Offline(why) => say!(view, "sync-fault.offline", why = why),
        SyncError::Slow => say!(view, "sync-fault.slow"),
        SyncError::NoUser | SyncError::Denied(_) => say!(view, "sync-fault.denied"),
        SyncError::Moved(_) | SyncError::NotWebDav => say!(view, "sync-fault.not-webdav"),
        SyncError::Status { status, .. } => say!(view, "sync-fault.status", n = status),
        SyncError::Forbidden(_) => say!(view, "sync-fault.forbidden"),
        SyncError::TooLarge => say!(view, "sync-fault.too-large"),
        SyncError::Locked => say!(view, "sync-fault.locked"),
        SyncError::TooManyRequests => say!(view, "sync-fault.too-many-requests"),
        SyncError::Unavailable(status) => say!(view, "sync-fault.unavailable", n = status),
        SyncError::Full => say!(view, "sync-fault.full"),
        SyncError::WrongKey { origin, .. } => say!(view, "sync-fault.wrong-key", origin = origin),
        SyncError::Other(why) => why.clone(),
    }
}
