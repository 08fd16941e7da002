//! A village frame beside the usual way to draw one with SDL, one copy for each tile of two 50×50 layers, and beside
//! the same frame on a map of 1024×1024.
//!
//! Both sides draw into the same window and present it. Ours is the game's whole frame while the hero walks: the
//! rules, the scenery, the people, the bar, the upload and the copy. The peer draws tiles alone.

#[path = "../../src/sdl/scaling.rs"]
mod scaling;

use std::sync::Arc;
use std::time::{Duration, Instant};

use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;
use sporespire::check;
use sporespire::content::{Data, Key};
use sporespire::game::{Command, Game, Options};
use sporespire::grid::{Dir, Grid, Pos};
use sporespire::rules::Action;
use sporespire::session::{Script, Session, Setup};
use sporespire::ui::gfx::{Art, Canvas, Point};
use sporespire::ui::{App, Input};
use sporespire::xdata::{Id, Overlay, Sources};

use crate::common::{RUNS, Result};

const FRAMES: u32 = 120;
const FRAME: Duration = Duration::from_millis(16);
const LARGE: i16 = 1024;
/// The peer's layers: their side, and the pictures of each.
const SIDE: i32 = 50;
const TILES: [[&str; 2]; 2] = [["grass", "path"], ["flowers", "daisies"]];

/// The village, in the corner of a map that repeats its scenery.
fn large_village(data: &Data) -> Result<Arc<Data>> {
    let map = data.get(data.game().village).ok_or("there is no village")?;
    let is_scenery = |mark| mark == '#' || map.legend.iter().any(|it| it.char == mark && it.is_only_a_tile());
    let repeated = |rows: &Grid<char>| {
        let cell = |x, y| {
            let mark = rows[Pos::new(x % rows.width(), y % rows.height())];
            if rows.contains(Pos::new(x, y)) || is_scenery(mark) { mark } else { '.' }
        };
        let lines: Vec<String> = (0..LARGE).map(|y| (0..LARGE).map(|x| cell(x, y)).collect()).collect();
        format!("<rows>{}</rows>", lines.join("\n"))
    };
    let layers =
        map.layer.iter().map(|it| format!("<layer over='{}'>{}</layer>", it.over, repeated(&it.rows.0)));
    let parts: String = layers.chain(map.rows.iter().map(|rows| repeated(&rows.0))).collect();
    let xml = format!("<data><map id='{}'>{parts}</map></data>", map.id);
    Ok(check::quick_with(&Sources::default(), &Overlay::of(&[("large.xml", &xml)])).into_result()?.into())
}

/// The game, with the hero pacing up and down the village.
struct Walk {
    app: App,
    canvas: Canvas,
    /// Where the hero last turned round.
    turned_at: Option<Pos>,
}

impl Walk {
    fn new(data: Arc<Data>) -> Result<Self> {
        let mut app = App::new(Session::with_data(data, Setup::default())?, "en")?;
        app.play(Script::parse("wait")?);
        app.wait_for_background()?;
        Ok(Self { app, canvas: Canvas::default(), turned_at: None })
    }

    /// Makes and paints a frame, whether or not anything has changed.
    fn paint(&mut self, frame: u32) -> Result<()> {
        if frame.is_multiple_of(FRAMES / 2) {
            let at = self.app.session().game().world().at.pos;
            if self.turned_at.replace(at) == Some(at) {
                return Err("something has stopped the hero's walk".into());
            }
            let [old, new] = if frame == 0 { [Key::Down, Key::Up] } else { [Key::Up, Key::Down] };
            self.app.input(Input::Release(old));
            self.app.input(Input::Press(new));
        }
        self.app.tick(FRAME)?;
        self.app.input(Input::Point(None));
        if self.app.paint(&mut self.canvas) { Ok(()) } else { Err("a frame was skipped".into()) }
    }
}

fn atlas<'t>(textures: &'t TextureCreator<WindowContext>, art: &Art, layer: usize) -> Result<Texture<'t>> {
    let (tile, images) = (art.interface.tile, TILES[layer].map(|sprite| art.frames(Id::new(sprite))));
    let pixel =
        |at: i32| images[(at / tile / tile) as usize][0].get(Point::new(at % tile + 1, at / tile % tile + 1));
    let bytes: Vec<u8> = (0..2 * tile * tile).flat_map(|at| pixel(at).to_ne_bytes()).collect();
    let format = if layer == 0 { PixelFormatEnum::RGB888 } else { PixelFormatEnum::ARGB8888 };
    let mut texture = textures.create_texture_static(format, tile as u32, 2 * tile as u32)?;
    texture.update(None, &bytes, 4 * tile as usize)?;
    texture.set_blend_mode(if layer == 0 { BlendMode::None } else { BlendMode::Blend });
    Ok(texture)
}

fn copy_each_tile(window: &mut WindowCanvas, layers: &[Texture], tile: i32, frame: u32) -> Result<()> {
    let square = |x, y| sdl2::rect::Rect::new(x, y, tile as u32, tile as u32);
    window.clear();
    for layer in layers {
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            let from = square(0, (x / 3 + y / 2) % 2 * tile);
            window.copy(layer, from, square((x - 10) * tile, (y - 10) * tile - frame as i32))?;
        }
    }
    window.present();
    Ok(())
}

/// The median time of a frame of each. They take turns, so that a busy spell falls on all alike.
fn race<const N: usize>(mut draw: impl FnMut(usize, u32) -> Result<()>) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..RUNS {
        for (side, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            (0..FRAMES).try_for_each(|frame| draw(side, frame))?;
            times.push(start.elapsed().as_secs_f64() * 1e3 / f64::from(FRAMES));
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1))
}

/// The peer, the village and an empty frame, in a window `scale` times the game's size.
fn on_screen(
    video: &sdl2::VideoSubsystem,
    walk: &mut Walk,
    scale: u32,
    as_the_game: bool,
) -> Result<(String, [f64; 3])> {
    let look = walk.app.art().interface.clone();
    let window = video.window("frame", look.width as u32 * scale, look.height as u32 * scale).build()?;
    let mut window = if as_the_game { scaling::canvas(window)? } else { window.into_canvas().build()? };
    window.set_integer_scale(true)?;
    let (textures, art) = (window.texture_creator(), walk.app.art());
    let (layers, mut texture) = ([atlas(&textures, art, 0)?, atlas(&textures, art, 1)?], None);
    walk.paint(1)?;
    scaling::present(&mut window, &textures, &mut texture, &walk.canvas)?;
    let times = race(|side, frame| {
        match side {
            0 => copy_each_tile(&mut window, &layers, look.tile, frame)?,
            1 => {
                walk.paint(frame)?;
                scaling::present(&mut window, &textures, &mut texture, &walk.canvas)?;
            }
            _ => copy_each_tile(&mut window, &[], look.tile, frame)?,
        }
        // Reading a pixel makes OpenGL finish the frame, which it would otherwise put off or drop.
        window.read_pixels(sdl2::rect::Rect::new(0, 0, 1, 1), PixelFormatEnum::RGB888)?;
        Ok(())
    })?;
    Ok((
        format!(
            "{} renderer, {} driver, window at {scale}:1",
            window.info().name,
            video.current_video_driver()
        ),
        times,
    ))
}

/// The median milliseconds of a step, with a second of the villagers' time.
fn step(data: Arc<Data>) -> Result<f64> {
    let mut game = Game::new(data, 0, Options::default());
    let [time] = race(|_, frame| {
        game.apply(&Command::Time(1))?;
        // A villager may be in the way, and is then spoken to.
        game.apply(&Action::Move([Dir::Left, Dir::Right][frame as usize % 2]).into())?;
        Ok(())
    })?;
    Ok(time)
}

pub fn run() -> Result<()> {
    let village = Arc::new(check::quick(&Sources::default()).into_result()?);
    let large = large_village(&village)?;
    let (video, mut walks) = (sdl2::init()?.video()?, [Walk::new(village)?, Walk::new(large.clone())?]);
    // The renderer and the window that the game opens on a 1080p screen; then a smaller one, and SDL's own choice.
    let (name, [peer, ours, empty]) = on_screen(&video, &mut walks[0], 3, true)?;
    println!(
        "frame ({name}): {ours:.3} ms, empty {empty:.3} ms, a copy per tile {peer:.3} ms: {:.1}x",
        peer / ours
    );
    for (scale, as_the_game) in [(1, true), (3, false), (1, false)] {
        let (name, [peer, ours, empty]) = on_screen(&video, &mut walks[0], scale, as_the_game)?;
        println!(
            "  {name}: {ours:.3} ms, empty {empty:.3} ms, a copy per tile {peer:.3} ms ({:.1} times)",
            peer / ours
        );
    }
    let [small, big] = race(|side, frame| walks[side].paint(frame))?;
    println!(
        "  before the upload: 50×50 {small:.3} ms, {LARGE}×{LARGE} {big:.3} ms ({:.2} of it)",
        big / small
    );
    println!("  a step on {LARGE}×{LARGE}: {:.4} ms", step(large)?);
    Ok(())
}
