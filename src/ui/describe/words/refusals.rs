//! Why an action or a command was refused.

use crate::content::MonsterData;
use crate::game::{Denial, HomeDenial, MAX_PIECES};
use crate::rules::Refusal;
use crate::solver::SearchFailure;
use crate::ui::state::queries::known_entities;
use crate::ui::state::view::{View, number, say};
use crate::xdata::Id;

pub fn refusal_words(view: &View, refusal: Refusal) -> String {
    let key = match refusal {
        Refusal::Locked(key) => return say!(view, "refuse.locked", name = view.name(key)),
        Refusal::NotHeld(item) => return say!(view, "refuse.not-held", name = view.name(item)),
        Refusal::Unbeatable(foe) => return say!(view, "refuse.unbeatable", name = view.name(foe)),
        Refusal::Fatal { damage, hp, .. } | Refusal::Deadly { damage, hp } => {
            return say!(view, "refuse.fatal", n = number((damage - hp).saturating_add(1)));
        }
        Refusal::TooDear { stat, price, has } => {
            return say!(view, "refuse.too-dear", stat = view.stat(stat), n = number((price - has).max(1)));
        }
        Refusal::NotVisited(_) => "refuse.not-visited",
        Refusal::NoSafeWay(_) | Refusal::NoPath => "refuse.no-path",
        Refusal::Unseen => "cave.unseen",
        Refusal::Blocked | Refusal::OffMap => "refuse.blocked",
        Refusal::OneWay => "refuse.one-way",
        Refusal::Guarded => "refuse.guarded",
        Refusal::NotUsable(_) => "refuse.not-usable",
        Refusal::NotLearned(_) => "refuse.not-learned",
        Refusal::NoEffect => "refuse.no-effect",
        Refusal::NoTarget | Refusal::WhichWay => "refuse.no-target",
        Refusal::SoldOut(_) => "refuse.sold-out",
        Refusal::ChoiceClosed(_) => "refuse.choice-closed",
        Refusal::Over | Refusal::NotSold(_) | Refusal::NoQuestion | Refusal::NoSuchChoice(_) => {
            "refuse.not-now"
        }
    };
    say!(view, key)
}

/// Errors in the data are not translated, since they are meant for its designer.
pub fn denial_words(view: &View, denial: &Denial) -> String {
    match denial {
        &Denial::Rule(Refusal::Unbeatable(monster)) => unbeatable_words(view, monster),
        &Denial::Rule(refusal) => refusal_words(view, refusal),
        Denial::Home(denial) => home_denial_words(view, denial),
        Denial::NothingToUndo => say!(view, "refuse.no-undo"),
        Denial::NothingToRedo => say!(view, "refuse.no-redo"),
        Denial::NoUndo => say!(view, "cave.no-undo"),
        Denial::NoHint => say!(view, "cave.no-hint"),
        Denial::NotInTower => say!(view, "refuse.not-in-tower"),
        Denial::Unwinnable { tower, failure, .. } => {
            say!(view, "refuse.unwinnable", name = view.name(*tower), why = failure_words(view, failure))
        }
        other => other.to_string(),
    }
}

/// How much attack the hero lacks for the nearest monster of a kind.
fn unbeatable_words(view: &View, monster: Id<MonsterData>) -> String {
    let (level, world) = (view.level, view.world);
    let foes = known_entities(view).filter_map(|(entity, pos)| Some((pos, level.foe(world, entity)?)));
    let same = foes.filter(|(_, foe)| foe.id == monster && foe.fight(&world.hero).is_none());
    let nearest = same.min_by_key(|(pos, _)| pos.x.abs_diff(world.at.pos.x) + pos.y.abs_diff(world.at.pos.y));
    match nearest.and_then(|(_, foe)| Some(foe.forecast(&world.hero).breakpoints.first()?.attack)) {
        Some(attack) => say!(view, "refuse.more-attack", n = number(attack), name = view.name(monster)),
        None => refusal_words(view, Refusal::Unbeatable(monster)),
    }
}

/// How far the best route got, and what stopped it.
pub fn failure_words(view: &View, failure: &SearchFailure) -> String {
    let why = failure.cause.map(|cause| refusal_words(view, cause)).unwrap_or_default();
    say!(view, "hint.stuck", floor = failure.floor, why = why).trim_end().into()
}

pub fn home_denial_words(view: &View, denial: &HomeDenial) -> String {
    let key = match *denial {
        HomeDenial::Tired { needs, has } => return say!(view, "deny.tired", n = number(needs - has)),
        HomeDenial::BagFull => return say!(view, "deny.bag-full", n = MAX_PIECES),
        HomeDenial::KeyUsed(key) => return say!(view, "deny.key-used", name = view.name(key)),
        HomeDenial::Away => "deny.away",
        HomeDenial::Locked { .. } => "deny.locked",
        HomeDenial::NotYet { .. } => "deny.not-yet",
        HomeDenial::Taken(_) => "deny.taken",
        HomeDenial::NotGloomy => "deny.not-gloomy",
        HomeDenial::Worn(_) => "deny.worn",
        HomeDenial::NotGear(_) => "deny.not-gear",
        HomeDenial::NoSpares => "deny.no-spares",
        HomeDenial::NoSuchPiece(_)
        | HomeDenial::NotWorn(_)
        | HomeDenial::NoBuyer
        | HomeDenial::NoSuchSkin(_)
        | HomeDenial::NothingMet => "refuse.not-now",
    };
    say!(view, key)
}
