//! How long the interface takes to make and paint a frame, and to swap in reloaded data. No window is opened.

use std::error::Error;
use std::time::{Duration, Instant};

use sporespire::check;
use sporespire::session::{Script, Session, Setup};
use sporespire::ui::gfx::{Canvas, Point};
use sporespire::ui::{App, Input};
use sporespire::xdata::{Overlay, Sources};

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{name}: median {:.2?}, worst {:.2?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut app, mut canvas) = (App::new(Session::open(Setup::default())?, "en")?, Canvas::default());
    for (name, script) in [("title", None), ("village", Some("wait")), ("tower", Some("enter moss 1"))] {
        script.map(Script::parse).transpose()?.into_iter().for_each(|script| app.play(script));
        app.settle()?;
        let frame = |step| {
            let start = Instant::now();
            app.input(Input::Point(Some(Point::new(step % 480, step * 7 % 270))));
            app.paint(&mut canvas);
            start.elapsed()
        };
        report(name, (0..500).map(frame).collect());
    }
    let mut swaps = Vec::new();
    for hp in 40..60 {
        let edit = format!(r#"<data><monster id="slime" hp="{hp}"/></data>"#);
        // The game loads on another thread, so only what follows can hold up a frame.
        let loaded = check::quick_with(&Sources::default(), &Overlay::of(&[("edit.xml", &edit)]));
        let start = Instant::now();
        app.session().reload(loaded);
        app.tick(Duration::ZERO)?;
        app.paint(&mut canvas);
        swaps.push(start.elapsed());
        app.settle()?;
    }
    report("tower, with a reload", swaps);
    Ok(())
}
