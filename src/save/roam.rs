//! The record `maps`: which map the hero is on, and what play has done to each but the village.

use super::SaveLoadBinary;
use super::convert::{id, name};
use super::wire::Maps;
use crate::game::{Away, Traces};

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
