//! The cards of a save's summary, and of problems with saves and sync.

use crate::save::sync::SyncError;
use crate::save::{Damage, Missing, Recovery, Remedy, SettingsDamage, Slot, Summary};
use crate::ui::describe::words::saves::{saved_place, slot_name, sync_error_words};
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;

/// The most missing definitions that a message names.
const NAMED: usize = 40;

pub fn summary_card(view: &View, title: String, summary: &Summary) -> Card {
    let (mut card, tone, minutes) = (Card::new(None, title), view.color.gold, summary.play_seconds / 60);
    card.text(saved_place(view, summary), view.color.text);
    if summary.is_in_tower {
        card.pair(say!(view, "stat.level"), number(summary.level), tone);
    }
    card.pair(say!(view, "stat.mogu"), number(summary.mogu), tone);
    card.pair(say!(view, "slots.played"), format!("{}:{:02}", minutes / 60, minutes % 60), tone);
    if summary.saved_at > 0 {
        card.pair(say!(view, "slots.date"), summary.date(), tone);
    }
    card
}

pub fn recovery_card(view: &View, Recovery { slot, damage, remedy, kept }: &Recovery) -> Card {
    let title = match damage {
        Damage::Gone => "recovery.gone",
        Damage::Altered => "recovery.altered",
        _ => "recovery.damaged",
    };
    let mut card = Card::new(None, say!(view, title, name = slot_name(view, *slot)));
    let from =
        |key, backup: &Summary| say!(view, key, date = backup.date(), place = saved_place(view, backup));
    let outcome = match remedy {
        Remedy::Mended => say!(view, "recovery.mended"),
        Remedy::Run(backup) => from("recovery.run", backup),
        Remedy::Village => say!(view, "recovery.village"),
        Remedy::Backup(backup) => from("recovery.backup", backup),
        Remedy::Afresh => say!(view, "recovery.afresh"),
    };
    card.text(outcome, view.color.text);
    if let Some(kept) = kept {
        card.text(say!(view, "recovery.kept", path = kept.display()), view.color.dim);
    }
    card
}

pub fn settings_damage_card(view: &View, damage: &SettingsDamage) -> Card {
    let mut card = Card::new(None, say!(view, "recovery.settings"));
    let remedy = if damage.has_backup { "recovery.settings-restored" } else { "recovery.settings-lost" };
    card.text(say!(view, remedy), view.color.text);
    card.text(damage.path.display().to_string(), view.color.dim);
    card
}

pub fn last_sync_card(view: &View, error: &SyncError) -> Card {
    let mut card = Card::new(None, say!(view, "sync.last-failed"));
    card.text(sync_error_words(view, error), view.color.warn);
    card.text(say!(view, "sync.last-failed-about"), view.color.text);
    card
}

pub fn unencrypted_card(view: &View, slots: &[Slot]) -> Card {
    let mut card = Card::new(None, say!(view, "sync.unencrypted"));
    let names: Vec<_> = slots.iter().take(NAMED).map(|&slot| slot_name(view, slot)).collect();
    card.text(names.join(", "), view.color.gold);
    card.text(say!(view, "sync.unencrypted-about"), view.color.text);
    card
}

pub fn read_only_card(view: &View, why: &str) -> Card {
    let mut card = Card::new(None, say!(view, "read-only.title"));
    card.text(why, view.color.warn);
    card.text(say!(view, "read-only.about"), view.color.text);
    card
}

pub fn missing_card(view: &View, missing: &[Missing]) -> Card {
    let mut card = Card::new(None, say!(view, "recovery.missing"));
    card.text(say!(view, "recovery.missing-kept"), view.color.text);
    let ids: Vec<_> = missing.iter().take(NAMED).map(|&(_, id)| id).collect();
    card.text(ids.join(", "), view.color.gold);
    if missing.len() > NAMED {
        card.text(say!(view, "recovery.missing-more", n = missing.len() - NAMED), view.color.dim);
    }
    card
}
