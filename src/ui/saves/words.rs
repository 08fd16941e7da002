//! Saves, their faults and their recovery, in the player's language.

use crate::content::TowerData;
use crate::save::sync::SyncError;
use crate::save::{Damage, MAX_NAME, Missing, Recovery, Remedy, SaveError, SettingsDamage, Slot, Summary};
use crate::ui::card::Card;
use crate::ui::view::{View, number, say};
use crate::xdata::Id;

/// The most missing entities that a message names.
const NAMED: usize = 40;

impl View<'_> {
    pub fn slot_name(&self, slot: Slot) -> String {
        match slot {
            Slot::Auto => say!(self, "slots.auto"),
            Slot::REPLACED => say!(self, "slots.replaced"),
            Slot::Manual(number) => say!(self, "slots.slot", n = number),
        }
    }

    /// "Moss Tower, floor 3".
    pub fn saved_place(&self, summary: &Summary) -> String {
        let Some(tower) = &summary.tower else { return say!(self, "slots.at-home") };
        let tower = Id::<TowerData>::new(tower);
        let (name, floor) = (self.name(tower), summary.floor);
        if self.data.get(tower).is_some_and(|tower| tower.cave.is_some()) {
            return say!(self, "cave.depth", name = name, n = floor);
        }
        say!(
            self,
            if summary.in_shop { "slots.in-shop" } else { "slots.in-tower" },
            name = name,
            floor = floor
        )
    }

    pub fn summary_card(&self, title: String, summary: &Summary) -> Card {
        let (mut card, tone, minutes) = (Card::new(None, title), self.color.gold, summary.play_seconds / 60);
        card.text(self.saved_place(summary), self.color.text);
        if summary.is_in_tower {
            card.pair(say!(self, "stat.level"), number(summary.level), tone);
        }
        card.pair(say!(self, "stat.mogu"), number(summary.mogu), tone);
        card.pair(say!(self, "slots.played"), format!("{}:{:02}", minutes / 60, minutes % 60), tone);
        if summary.saved_at > 0 {
            card.pair(say!(self, "slots.date"), summary.date(), tone);
        }
        card
    }

    pub fn save_error_words(&self, error: &SaveError) -> String {
        match error {
            SaveError::Unreadable { damage: Damage::Newer(_), .. } => say!(self, "save-fault.newer"),
            SaveError::Unreadable { path, .. } => say!(self, "save-fault.damaged", path = path.display()),
            SaveError::NoKey { .. } => say!(self, "save-fault.no-key"),
            SaveError::WrongKey { origin, .. } => say!(self, "save-fault.wrong-key", origin = origin),
            SaveError::InUse(name) => say!(self, "save-fault.in-use", name = name),
            SaveError::ReadOnly(why) => say!(self, "read-only.banner", why = why),
            SaveError::BadName => say!(self, "save-fault.bad-name", n = MAX_NAME),
            SaveError::NoFreeSlot => say!(self, "slots.full"),
            SaveError::Sync(error) => self.sync_error_words(error),
            other => other.to_string(),
        }
    }

    pub fn sync_error_words(&self, error: &SyncError) -> String {
        match error {
            SyncError::Off => say!(self, "sync.off"),
            SyncError::BadAddress => say!(self, "sync-fault.bad-address"),
            SyncError::PasswordInAddress => say!(self, "sync-fault.password-in-address"),
            SyncError::Insecure => say!(self, "sync-fault.insecure"),
            SyncError::Offline(why) => say!(self, "sync-fault.offline", why = why),
            SyncError::Slow => say!(self, "sync-fault.slow"),
            SyncError::NoUser | SyncError::Denied(_) => say!(self, "sync-fault.denied"),
            SyncError::Moved(_) | SyncError::NotWebDav => say!(self, "sync-fault.not-webdav"),
            SyncError::Status { status, .. } => say!(self, "sync-fault.status", n = status),
            SyncError::Forbidden(_) => say!(self, "sync-fault.forbidden"),
            SyncError::TooLarge => say!(self, "sync-fault.too-large"),
            SyncError::Locked => say!(self, "sync-fault.locked"),
            SyncError::TooManyRequests => say!(self, "sync-fault.too-many-requests"),
            SyncError::Unavailable(status) => say!(self, "sync-fault.unavailable", n = status),
            SyncError::Full => say!(self, "sync-fault.full"),
            SyncError::WrongKey { origin, .. } => say!(self, "sync-fault.wrong-key", origin = origin),
            SyncError::Other(why) => why.clone(),
        }
    }

    pub fn recovery_card(&self, Recovery { slot, damage, remedy, kept }: &Recovery) -> Card {
        let title = match damage {
            Damage::Gone => "recovery.gone",
            Damage::Altered => "recovery.altered",
            _ => "recovery.damaged",
        };
        let mut card = Card::new(None, say!(self, title, name = self.slot_name(*slot)));
        let from =
            |key, backup: &Summary| say!(self, key, date = backup.date(), place = self.saved_place(backup));
        let outcome = match remedy {
            Remedy::Mended => say!(self, "recovery.mended"),
            Remedy::Run(backup) => from("recovery.run", backup),
            Remedy::Village => say!(self, "recovery.village"),
            Remedy::Backup(backup) => from("recovery.backup", backup),
            Remedy::Afresh => say!(self, "recovery.afresh"),
        };
        card.text(outcome, self.color.text);
        kept.iter()
            .for_each(|kept| card.text(say!(self, "recovery.kept", path = kept.display()), self.color.dim));
        card
    }

    pub fn settings_damage_card(&self, damage: &SettingsDamage) -> Card {
        let mut card = Card::new(None, say!(self, "recovery.settings"));
        let remedy = if damage.has_backup { "recovery.settings-restored" } else { "recovery.settings-lost" };
        card.text(say!(self, remedy), self.color.text);
        card.text(damage.path.display().to_string(), self.color.dim);
        card
    }

    pub fn last_sync_card(&self, error: &SyncError) -> Card {
        let mut card = Card::new(None, say!(self, "sync.last-failed"));
        card.text(self.sync_error_words(error), self.color.warn);
        card.text(say!(self, "sync.last-failed-about"), self.color.text);
        card
    }

    pub fn unencrypted_card(&self, slots: &[Slot]) -> Card {
        let mut card = Card::new(None, say!(self, "sync.unencrypted"));
        let names: Vec<_> = slots.iter().take(NAMED).map(|&slot| self.slot_name(slot)).collect();
        card.text(names.join(", "), self.color.gold);
        card.text(say!(self, "sync.unencrypted-about"), self.color.text);
        card
    }

    pub fn read_only_card(&self, why: &str) -> Card {
        let mut card = Card::new(None, say!(self, "read-only.title"));
        card.text(why, self.color.warn);
        card.text(say!(self, "read-only.about"), self.color.text);
        card
    }

    pub fn missing_card(&self, missing: &[Missing]) -> Card {
        let mut card = Card::new(None, say!(self, "recovery.missing"));
        card.text(say!(self, "recovery.missing-kept"), self.color.text);
        let ids: Vec<_> = missing.iter().take(NAMED).map(|&(_, id)| id).collect();
        card.text(ids.join(", "), self.color.gold);
        if missing.len() > NAMED {
            card.text(say!(self, "recovery.missing-more", n = missing.len() - NAMED), self.color.dim);
        }
        card
    }
}
