//! A full ten-floor save beside the same records as compact JSON, through serde_json and the same wire types.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sporespire::check;
use sporespire::game::{Command, History, Home, MapChanges, OtherMaps, Profile, Run};
use sporespire::save::{Container, SaveLoadBinary, SaveLoadGame, Summary};
use sporespire::session::{Session, Setup, Store};
use sporespire::solver::{Effort, solve};
use sporespire::xdata::Sources;

use crate::common::Result;

type Wire<T> = <T as SaveLoadBinary>::Template;

#[derive(Serialize, Deserialize)]
struct Records {
    summary: Summary,
    player: Wire<Profile>,
    village: Wire<MapChanges>,
    maps: Wire<OtherMaps>,
    home: Wire<Home>,
    tower_state: Wire<Run>,
    tower_player: Wire<History>,
}

impl Records {
    fn of(save: &SaveLoadGame, run: &Run) -> Self {
        let profile = &save.state.profile;
        Self {
            summary: save.summary(),
            player: profile.save_binary(),
            village: profile.village.save_binary(),
            maps: profile.other_maps.save_binary(),
            home: profile.home.save_binary(),
            tower_state: run.save_binary(),
            tower_player: run.history.save_binary(),
        }
    }

    fn into_state(self) -> Option<(Profile, Run)> {
        let profile = Profile::load_binary(self.player, MapChanges::load_binary(self.village, ())?)?;
        let (other_maps, home) = (OtherMaps::load_binary(self.maps, ())?, Home::load_binary(self.home, ())?);
        Some((
            Profile { other_maps, home, ..profile },
            Run::load_binary(self.tower_state, self.tower_player)?,
        ))
    }

    /// With the frame and its checksums.
    fn to_bytes(&self) -> Vec<u8> {
        let mut container = Container::default();
        container.put(&self.summary);
        container.put(&self.player);
        container.put(&self.village);
        container.put(&self.maps);
        container.put(&self.home);
        container.put(&self.tower_state);
        container.put(&self.tower_player);
        container.to_bytes()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut container = Container::read(bytes);
        Ok(Self {
            summary: container.require()?,
            player: container.require()?,
            village: container.require()?,
            maps: container.require()?,
            home: container.require()?,
            tower_state: container.require()?,
            tower_player: container.require()?,
        })
    }
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// The median microseconds of each. They take turns, so that load on the machine affects both alike.
fn race<A, B>(ours: impl Fn() -> A, theirs: impl Fn() -> B) -> (f64, f64) {
    fn time<T>(work: impl Fn() -> T) -> Duration {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    }
    let (ours, theirs) = (0..1001).map(|_| (time(&ours), time(&theirs))).unzip();
    (median(ours), median(theirs))
}

/// Plays the first segment of `moss` up to its last stairs, with every step there to undo.
fn at_floor_ten(saves: &std::path::Path) -> Result<Session> {
    let data = Arc::new(check::quick(&Sources::default()).into_result()?);
    let store = Store::Profile { saves: saves.into(), name: "bench".into() };
    let mut session = Session::with_data(data, Setup { store, ..Setup::default() })?;
    session.send(&"enter moss 1".parse()?)?;
    let route = solve(session.game().level(), session.game().world(), Effort::Thorough)
        .map_err(|failure| failure.to_string())?
        .route;
    for &action in &route[..route.len() - 1] {
        session.send(&action.into())?;
    }
    Ok(session)
}

/// Times whole commands that end in an autosave, the real writer being at work meanwhile.
fn on_the_frame_thread(session: &mut Session) -> Result<()> {
    let (period, mut times) = (session.game().data().game().autosave_seconds, Vec::new());
    for command in [Command::Undo, Command::Redo].iter().cycle().take(200) {
        session.send(command)?;
        let start = Instant::now();
        session.send(&Command::Time(period))?;
        times.push(start.elapsed());
        session.wait_for_background();
    }
    let worst = times.iter().max().copied().unwrap_or_default();
    println!("  an autosave on the frame thread: median {:.0} µs, worst {worst:.0?}", median(times));
    Ok(())
}

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut session = at_floor_ten(folder.path())?;
    let save = SaveLoadGame { state: session.game().state().clone(), ..SaveLoadGame::default() };
    let run = save.state.run.as_ref().ok_or("the run ended early")?;
    let records = Records::of(&save, run);
    let (bytes, json) = (records.to_bytes(), serde_json::to_vec(&records)?);
    let from_json = || serde_json::from_slice::<Records>(&json);
    if bytes != save.to_bytes()
        || from_json()?.into_state() != Some((save.state.profile.clone(), run.clone()))
    {
        return Err("the two sides do not hold the same save".into());
    }
    let show = |name: &str, unit: &str, (ours, theirs): (f64, f64)| {
        println!("{name}: {ours:.0} {unit}, JSON {theirs:.0} {unit}: {:.1}x", theirs / ours);
    };
    show("save size", "bytes", (bytes.len() as f64, json.len() as f64));
    println!(
        "  floor {}, {} things, {} steps to undo",
        run.floor(),
        run.layout.entities.len(),
        run.history.cursor()
    );
    show("save write", "µs", race(|| records.to_bytes(), || serde_json::to_vec(&records)));
    show(
        "  with making the records from the game",
        "µs",
        race(|| save.to_bytes(), || serde_json::to_vec(&Records::of(&save, run))),
    );
    on_the_frame_thread(&mut session)?;
    show("save read", "µs", race(|| Records::from_bytes(&bytes), from_json));
    show(
        "  with making the game from the records",
        "µs",
        race(|| SaveLoadGame::from_bytes(&bytes), || from_json().map(Records::into_state)),
    );
    Ok(())
}
