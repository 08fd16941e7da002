//! What grows with play or with mods, at one size and at ten or a hundred times that.

use std::fs;
use std::sync::Arc;

use sporespire::check;
use sporespire::content::Control;
use sporespire::game::{Command, JumpIn};
use sporespire::grid::Dir;
use sporespire::rules::Action;
use sporespire::save::SaveLoadGame;
use sporespire::session::{Session, Setup};
use sporespire::ui::App;
use sporespire::xdata::{Overlay, Sources};

use crate::screens::{frame, playing, press};
use crate::{Result, millis};

type Times = Vec<(&'static str, f64)>;

/// What matters in any state: a command, a frame, and saving and loading.
fn usual(app: &mut App, commands: [Command; 2]) -> Result<Times> {
    let command = millis(200, |time| Ok(app.session().send(&commands[time % 2])?))?;
    let save = SaveLoadGame { state: app.session().game().state().clone(), ..SaveLoadGame::default() };
    let bytes = save.to_bytes();
    Ok(vec![
        ("command", command),
        ("frame", frame(app)?),
        ("copy for the autosave", millis(21, |_| Ok(save.clone()))?),
        ("encode", millis(21, |_| Ok(save.to_bytes()))?),
        ("decode", millis(21, |_| Ok(SaveLoadGame::from_bytes(&bytes)?))?),
    ])
}

/// A step that the hero can take, and the step back.
fn pace(app: &mut App) -> Result<[Command; 2]> {
    let game = app.session().game();
    let steps = Dir::ALL.map(|dir| [dir, dir.opposite()].map(|dir| Command::from(Action::Move(dir))));
    let is_free = |steps: &[Command; 2]| {
        let mut trial = game.clone();
        steps.iter().all(|step| trial.apply(step).is_ok()) && trial.world() == game.world()
    };
    Ok(steps.into_iter().find(is_free).ok_or("the hero is hemmed in")?)
}

fn undo(steps: usize) -> Result<Times> {
    let mut app = playing(Session::open(Setup::default())?, "enter moss 1\nexplore")?;
    let pace = pace(&mut app)?;
    (0..steps).try_for_each(|step| app.session().send(&pace[step % 2]).map(drop))?;
    usual(&mut app, [Command::Undo, Command::Redo])
}

fn bag(pieces: usize) -> Result<Times> {
    let hoard = format!(
        r#"<data><item id="hoard"><give item="twig-sword" count="{pieces}"/></item>
        <floor-template id="t"><rows>@h></rows><legend char="h" item="hoard"/></floor-template>
        <tower id="t"><floor template="t"/></tower></data>"#
    );
    let data =
        check::quick_with(&Sources::default(), &Overlay::of(&[("hoard.xml", &hoard)])).into_result()?;
    let session = Session::with_data(Arc::new(data), Setup::default())?;
    let mut app = playing(session, "enter t\nmove right\nmove right\nwait")?;
    if app.session().game().profile().home.gear.count() < pieces {
        return Err("the hoard did not come home".into());
    }
    while app.open_screen().is_some() {
        press(&mut app, Control::Menu)?;
    }
    press(&mut app, Control::Bag)?;
    usual(&mut app, ["equip 7".parse()?, "unequip 7".parse()?])
}

fn floor(floor: usize) -> Result<Times> {
    let jump = Some(JumpIn::Tower { id: "endless".into(), floor: floor as u32 });
    let mut app = playing(Session::open(Setup { jump, ..Setup::default() })?, "explore")?;
    // A step back on to the stairs would take them.
    for dir in Dir::ALL {
        if pace(&mut app).is_err() {
            drop(app.session().send(&Action::Move(dir).into()));
        }
    }
    let pace = pace(&mut app)?;
    usual(&mut app, pace)
}

fn mod_files(files: usize) -> Result<Times> {
    let folder = tempfile::tempdir()?;
    for file in 0..files {
        let monster = |n| format!("<monster id=\"beast-{file}-{n}\" extends=\"slime\" hp=\"150%\"/>\n");
        let text = format!("<data>\n{}</data>", (0..10).map(monster).collect::<String>());
        fs::write(folder.path().join(format!("{file}.xml")), text)?;
    }
    let sources = Sources { data: None, mods: vec![folder.path().into()] };
    let (old, new) = (check::quick(&sources).into_result()?, check::quick(&sources).into_result()?);
    Ok(vec![
        ("load", millis(7, |_| Ok(check::quick(&sources).into_result()?))?),
        ("compare, on a reload", millis(7, |_| Ok(new.changes_since(&old)))?),
    ])
}

fn compare(title: &str, [small, large]: [usize; 2], measure: fn(usize) -> Result<Times>) -> Result<()> {
    println!("\n{title:26} {small:>9} {large:>9}");
    for ((name, small), (_, large)) in measure(small)?.into_iter().zip(measure(large)?) {
        println!("  {name:21} ms {small:9.4} {large:9.4}  {:5.1} times", large / small);
    }
    Ok(())
}

pub fn run() -> Result<()> {
    compare("undo after steps", [1_000, 10_000], undo)?;
    compare("equip, among pieces", [1_000, 10_000], bag)?;
    compare("a step on floor", [10, 1_000], floor)?;
    compare("mod files", [100, 1_000], mod_files)
}
