//! The records `map_ids` and `run_ids`, by which a save recognises its triggers and entities in edited data.
//!
//! Each is left out when it would be empty. A save without one takes the data that it first meets as its own.

use super::convert::{id, name};
use super::layout::{load_what, save_what};
use super::{Container, Damage, wire};
use crate::game::{KnownEntities, KnownTriggers, Peers, Profile, Run, TriggerOwner, TriggerSignature};

pub(super) fn put_maps(container: &mut Container, profile: &Profile) {
    let away = profile.away.changes.iter().map(|(&map, changes)| (Some(name(map)), changes));
    let maps: Vec<_> = std::iter::once((None, &profile.village))
        .chain(away)
        .filter(|(_, changes)| !changes.entities.0.is_empty())
        .map(|(map, changes)| wire::KnownMap {
            map,
            entities: changes.entities.0.iter().map(save_peers).collect(),
            triggers: save_triggers(&changes.triggers),
        })
        .collect();
    if !maps.is_empty() {
        container.put(&wire::MapIds { maps });
    }
}

pub(super) fn take_maps(container: &mut Container, profile: &mut Profile) -> Result<(), Damage> {
    for known in container.take::<wire::MapIds>()?.into_iter().flat_map(|ids| ids.maps) {
        let away = known.map.map(|map| profile.away.changes.entry(id(map)).or_default());
        let changes = away.unwrap_or(&mut profile.village);
        changes.entities = KnownEntities(known.entities.into_iter().map(load_peers).collect());
        changes.triggers = load_triggers(known.triggers);
    }
    Ok(())
}

pub(super) fn put_run(container: &mut Container, run: &Run) {
    let triggers = save_triggers(&run.triggers);
    let temporary_items: Vec<_> = run.account.temporary.iter().copied().map(name).collect();
    if !(triggers.is_empty() && temporary_items.is_empty()) {
        container.put(&wire::RunIds { triggers, temporary_items });
    }
}

pub(super) fn take_run(container: &mut Container, run: &mut Run) -> Result<(), Damage> {
    if let Some(wire::RunIds { triggers, temporary_items }) = container.take()? {
        run.triggers = load_triggers(triggers);
        run.account.temporary = temporary_items.into_iter().map(id).collect();
    }
    Ok(())
}

fn save_peers(Peers { kind, hidden, spots }: &Peers) -> wire::Peers {
    let spots = spots.iter().map(|&spot| spot.into()).collect();
    wire::Peers { kind: save_what(kind), hidden: *hidden, spots }
}

fn load_peers(wire::Peers { kind, hidden, spots }: wire::Peers) -> Peers {
    Peers { kind: load_what(kind), hidden, spots: spots.into_iter().map(Into::into).collect() }
}

fn save_triggers(known: &KnownTriggers) -> wire::KnownTriggers {
    let owner = |owner| match owner {
        TriggerOwner::Template(template) => wire::TriggerOwner::Template(name(template)),
        TriggerOwner::Npc(npc) => wire::TriggerOwner::Npc(name(npc)),
    };
    let signature = |TriggerSignature { cause, parts }: &TriggerSignature| (*cause, parts.clone());
    known.0.iter().map(|(&id, triggers)| (owner(id), triggers.iter().map(signature).collect())).collect()
}

fn load_triggers(saved: wire::KnownTriggers) -> KnownTriggers {
    let owner = |owner| match owner {
        wire::TriggerOwner::Template(template) => TriggerOwner::Template(id(template)),
        wire::TriggerOwner::Npc(npc) => TriggerOwner::Npc(id(npc)),
    };
    let signatures = |list: Vec<_>| list.into_iter().map(|(cause, parts)| TriggerSignature { cause, parts });
    KnownTriggers(saved.into_iter().map(|(id, list)| (owner(id), signatures(list).collect())).collect())
}
