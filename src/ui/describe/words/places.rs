//! The names of floors and cave levels.

use crate::rules::FloorSource;
use crate::ui::state::view::{View, say};

/// "Fungus Cave, depth 4 / 12".
pub fn depth_name(view: &View) -> String {
    let layout = &view.level.layout;
    let (name, n) = (layout.tower.map_or("", |tower| view.name(tower)), layout.first);
    match layout.tower.and_then(|tower| view.data.get(tower)?.top()) {
        _ if layout.cloud => {
            say!(view, "hud.cloud", name = name, place = floor_title(view, 0).unwrap_or_default())
        }
        Some(top) => say!(view, "cave.depth-of", name = name, n = n, top = top),
        None => say!(view, "cave.depth", name = name, n = n),
    }
}

/// "Moss Tower, floor 7 / 30".
pub fn place_name(view: &View) -> String {
    let (layout, floor) = (&view.level.layout, view.level.layout.number(view.world.at.floor));
    let own = || floor_title(view, view.world.at.floor).unwrap_or_default();
    let Some(tower) = layout.tower else {
        return match layout.floor(0).source {
            FloorSource::Template(id) if own().is_empty() => id.to_string(),
            _ => own().into(),
        };
    };
    let name = view.name(tower);
    match view.data.get(tower).and_then(|tower| tower.top()) {
        _ if layout.cloud => say!(view, "hud.cloud", name = name, place = own()),
        Some(top) => say!(view, "hud.floor-of", name = name, n = floor, top = top),
        None => say!(view, "hud.floor", name = name, n = floor),
    }
}

/// The name that a floor's template or map gives it.
pub fn floor_title<'a>(view: &View<'a>, floor: u16) -> Option<&'a str> {
    let name = match view.level.layout.floor(floor).source {
        FloorSource::Template(id) => &view.data.get(id)?.name,
        FloorSource::Map(id) => &view.data.get(id)?.name,
        FloorSource::Cave(_) => &None,
    };
    Some(view.texts.phrase(name.as_ref()?))
}
