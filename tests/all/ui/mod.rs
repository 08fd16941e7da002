//! What is round the game: settings, text fields, devices, lessons, languages and replays.

mod daily;
mod feel;
mod field;
mod languages;
mod layout;
mod lessons;
#[cfg(feature = "window")]
mod pads;
mod playing;
mod pointing;
mod replays;
pub mod screens;
mod settings;
pub mod texts;
#[cfg(feature = "window")]
pub mod window;

use sporespire::content::Data;
use sporespire::session::Setup;
use sporespire::settings::SettingsFile;

use crate::support::data_xml;
use crate::support::player::Player;

/// A village of three cells, with the door of the tower `t`. That is one floor twice, with a cloud shop between.
fn porch(rows: &str) -> Data {
    data_xml(&porch_xml(rows))
}

fn porch_xml(rows: &str) -> String {
    format!(
        r#"<monster id="rat" name="Rat" hp="30" patk="20" gold="50"/>
        <monster id="rock" name="Rock" hp="5" pdef="12"/>
        <floor-template id="f"><rows>{rows}</rows>
          <legend char="r" monster="rat"/><legend char="R" monster="rock"/><legend char="g" item="ruby"/>
          <legend char="Y" tile="yellow-door"/><legend char="k" item="yellow-key"/>
        </floor-template>
        <tower id="t" name="Trial" segment="1" cloud="cloud-shop"><floor template="f"/><floor template="f"/></tower>
        <map id="v"><rows>@.T</rows><legend char="T" tower="t"/></map><game village="v" first-tower="t"/>"#
    )
}

/// At the title screen.
pub fn newcomer(data: Data, settings: SettingsFile) -> Player {
    Player { app: Player::with(data, Setup::default(), "en").app.with_settings(settings) }
}
