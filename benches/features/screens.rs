//! Making and painting a frame of each screen, and swapping in reloaded data.

use std::time::{Duration, Instant};

use sporespire::check;
use sporespire::content::Control;
use sporespire::session::{Script, Session, Setup};
use sporespire::ui::gfx::{Canvas, Point};
use sporespire::ui::{App, Input};
use sporespire::xdata::{Overlay, Sources};

use crate::{Result, millis};

/// The median milliseconds of a frame while the mouse moves.
pub fn frame(app: &mut App) -> Result<f64> {
    let mut canvas = Canvas::default();
    millis(200, |step| {
        app.input(Input::Point(Some(Point::new(step as i32 * 5 % 480, step as i32 * 7 % 270))));
        Ok(app.paint(&mut canvas))
    })
}

pub fn press(app: &mut App, control: Control) -> Result<()> {
    let key = app
        .art()
        .interface
        .bind
        .iter()
        .find(|bind| bind.control == control)
        .and_then(|bind| bind.keys.first());
    let key = *key.ok_or("a control has no key")?;
    app.input(Input::Press(key));
    app.input(Input::Release(key));
    Ok(app.wait_for_background()?)
}

pub fn playing(session: Session, script: &str) -> Result<App> {
    let mut app = App::new(session, "en")?;
    app.play(Script::parse(script)?);
    app.wait_for_background()?;
    Ok(app)
}

pub fn run() -> Result<()> {
    let title =
        || App::new(Session::open(Setup::default())?, "en").map_err(Box::<dyn std::error::Error>::from);
    let start = millis(7, |_| Ok(title()?.paint(&mut Canvas::default())))?;
    println!(
        "\nfrom nothing to the title's pixels: {start:.1} ms\nms a frame\n  title {:.2}",
        frame(&mut title()?)?
    );
    for (place, script) in
        [("village", "wait"), ("tower", "enter moss 1"), ("cave", "enter cave 1\nexplore 40")]
    {
        print!("  {place} {:.2}", frame(&mut playing(Session::open(Setup::default())?, script)?)?);
        for control in
            [Control::Menu, Control::Book, Control::Floors, Control::Bag, Control::Messages, Control::Help]
        {
            let mut app = playing(Session::open(Setup::default())?, script)?;
            press(&mut app, control)?;
            print!(", {} {:.2}", control.name(), frame(&mut app)?);
        }
        println!();
    }
    let (mut app, mut swaps) = (playing(Session::open(Setup::default())?, "enter moss 1")?, Vec::new());
    for hp in 40..60 {
        let edit = format!(r#"<data><monster id="slime" hp="{hp}"/></data>"#);
        // The game loads on another thread, so only what follows can hold up a frame.
        let loaded = check::quick_with(&Sources::default(), &Overlay::of(&[("edit.xml", &edit)]));
        let start = Instant::now();
        app.session().reload(loaded);
        app.tick(Duration::ZERO)?;
        app.paint(&mut Canvas::default());
        swaps.push(start.elapsed());
        app.wait_for_background()?;
    }
    swaps.sort();
    println!("  tower, with a reload: median {:.1?}, worst {:.1?}", swaps[10], swaps[19]);
    Ok(())
}
