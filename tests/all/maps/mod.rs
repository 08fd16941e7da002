//! Layered maps, Tiled maps and the village.

mod drawing;
mod faults;
mod objects;
mod tiled;
mod tiled_details;
mod village;
mod walking;

use std::path::Path;

use sporespire::check;
use sporespire::content::{Data, Loaded};
use sporespire::session::Setup;
use sporespire::ui::gfx::Point;
use sporespire::xdata::{Diagnostic, Overlay, Sources};

use crate::support::Sandbox;
use crate::support::player::Player;

pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const WHITE: [u8; 3] = [255; 3];

/// Rows from words: `rows("@. ..")`.
pub fn rows(words: &str) -> String {
    format!("<rows>\n{}\n</rows>", words.replace(' ', "\n"))
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Four tiles of 32×32: quarters of red, green, blue and white in reading order; then all red, green and blue.
pub fn sheet() -> Vec<u8> {
    png(128, 32, |x, y| {
        let color = if x < 32 { x / 16 + y / 16 * 2 } else { x / 32 - 1 };
        let [red, green, blue] = [RED, GREEN, BLUE, WHITE][color as usize];
        [red, green, blue, 255]
    })
}

/// Red is solid, and green is tall grass.
pub const TILESET: &str = r#"<tileset name="t" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="sheet.png" width="128" height="32"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="grass" type="bool" value="true"/></properties></tile>
</tileset>"#;

/// A Tiled map of 5×2 cells with [`TILESET`]. `body` starts on line 3.
pub fn tmx(body: &str) -> String {
    format!(
        "<map version=\"1.10\" orientation=\"orthogonal\" width=\"5\" height=\"2\" tilewidth=\"32\" tileheight=\"32\">\n\
         <tileset firstgid=\"1\" source=\"t.tsx\"/>\n{body}\n</map>"
    )
}

pub fn layer(attributes: &str, csv: &str) -> String {
    format!(r#"<layer width="5" height="2" {attributes}><data encoding="csv">{csv}</data></layer>"#)
}

/// A point in the middle of a cell, with string properties such as `npc=elder`.
pub fn object(id: u32, name: &str, (x, y): (u32, u32), properties: &str) -> String {
    let properties = properties.split_whitespace().filter_map(|pair| pair.split_once('='));
    let properties: String =
        properties.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    let (x, y) = (x * 32 + 16, y * 32 + 16);
    format!(
        r#"<objectgroup><object id="{id}" name="{name}" x="{x}" y="{y}"><properties>{properties}</properties><point/></object></objectgroup>"#
    )
}

/// A mod whose village is the Tiled map `m.tmx`.
pub fn tiled_mod(map: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mod/mod.xml", r#"<data><map id="m" file="m.tmx"/><game village="m"/></data>"#);
    sandbox.write("mod/m.tmx", map);
    sandbox.write("mod/t.tsx", TILESET);
    sandbox.write("mod/sheet.png", sheet());
    sandbox
}

pub fn sources(sandbox: &Sandbox) -> Sources {
    Sources { data: None, mods: vec![sandbox.path("mod")] }
}

pub fn load(sandbox: &Sandbox) -> Loaded {
    check::quick_with(&sources(sandbox), &Overlay::default())
}

/// The one error, which must have this code and these words, and be on this line of this file.
#[track_caller]
pub fn fails(loaded: Loaded, code: &str, words: &str, (file, line): (&str, usize)) {
    let [fault]: &[Diagnostic] = &loaded.diagnostics else { panic!("{:#?}", loaded.diagnostics) };
    let found = (fault.code.name(), fault.location.path().file_name(), fault.location.line());
    assert_eq!(found, (code, Path::new(file).file_name(), line), "{fault}");
    assert!(fault.message.contains(words), "{fault}");
}

/// A player who has left the title for the village.
pub fn visitor(data: Data) -> Player {
    let mut player = Player::with(data, Setup::default(), "en");
    player.script("wait");
    player
}

/// The colour of a pixel, counted from the top left of a cell.
pub fn color(player: &mut Player, (x, y): (i16, i16), (right, down): (i32, i32)) -> [u8; 3] {
    let corner = player.point_of(x, y) - Point::new(8, 8);
    player.pixel(corner.by(right, down))
}
