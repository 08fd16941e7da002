//! The record `maps`: which map the hero is on, and what play has done to each but the village.

use super::SaveLoadBinary;
use super::convert::{id, name};
use super::wire::Maps;
use crate::game::{MapChanges, OtherMaps};

impl SaveLoadBinary for OtherMaps {
    type Template = Maps;
    type Context = ();

    fn save_binary(&self) -> Maps {
        let changes = self.changes.iter().map(|(&map, changes)| (name(map), changes.save_binary()));
        Maps { map: self.map.map(name), changes: changes.collect() }
    }

    fn load_binary(Maps { map, changes }: Maps, (): ()) -> Option<Self> {
        let changes =
            changes.into_iter().map(|(map, changes)| Some((id(map), MapChanges::load_binary(changes, ())?)));
        Some(Self { map: map.map(id), changes: changes.collect::<Option<_>>()? })
    }
}
