//! The record `maps`: which map the hero is on, and what play has done to each but the village.

use serde::{Deserialize, Serialize};

use super::player::{id, name};
use super::{SaveLoadBinary, wire};
use crate::game::{Away, Traces};

#[derive(Serialize, Deserialize)]
pub struct Maps {
    pub map: Option<wire::Name>,
    pub traces: Vec<(wire::Name, wire::Village)>,
}

impl SaveLoadBinary for Away {
    type Template = Maps;
    type Context = ();

    fn save_binary(&self) -> Maps {
        let traces = self.traces.iter().map(|(&map, traces)| (name(map), traces.save_binary()));
        Maps { map: self.map.map(name), traces: traces.collect() }
    }

    fn load_binary(Maps { map, traces }: Maps, (): ()) -> Option<Self> {
        let traces =
            traces.into_iter().map(|(map, traces)| Some((id(map), Traces::load_binary(traces, ())?)));
        Some(Self { map: map.map(id), traces: traces.collect::<Option<_>>()? })
    }
}
