//! What must hold after every command, whatever it was.

use std::collections::BTreeMap;

use sporespire::content::Stat;
use sporespire::game::{Command, Game, GameEvent, HomeEvent, Profile, State};
use sporespire::rules::Event;
use sporespire::save::{SaveLoadGame, fingerprint};

type Verdict = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        ($holds).then_some(()).ok_or_else(|| format!($($fault)*))?
    };
}

#[derive(Default)]
pub struct Audit {
    slots: BTreeMap<u8, State>,
}

impl Audit {
    /// `events` is `None` if the command was refused.
    pub fn command(
        &mut self,
        was: &Game,
        command: &Command,
        events: Option<&[GameEvent]>,
        is: &Game,
    ) -> Verdict {
        let Some(events) = events else {
            ensure!(was.profile() == is.profile() && was.world() == is.world(), "a refusal changed the game");
            return Ok(());
        };
        match *command {
            Command::Save(slot) => drop(self.slots.insert(slot, was.state().clone())),
            Command::Load(0) => {}
            Command::Load(slot) => {
                let saved = Game::resume(is.data().clone(), self.slots[&slot].clone(), is.options());
                ensure!(fingerprint(saved.state()) == fingerprint(is.state()), "the slot holds another game");
            }
            Command::Time(_) | Command::Clock(_) => {
                ensure!(was.profile().purse == is.profile().purse, "time changed the purse");
            }
            _ if was.run().is_some() && !events.contains(&GameEvent::LevelChanged) => {
                ensure!(was.profile() == is.profile(), "a move inside a segment changed the profile");
            }
            _ => accounted(was.profile(), events, is.profile())?,
        }
        ensure!(is.world().hero[Stat::Hp] > 0, "a dead hero plays on");
        if is.run().is_none() { nothing_temporary(is) } else { Ok(()) }
    }

    pub fn reload(&self, was: &Game, is: &Game) -> Verdict {
        let wealth = |game: &Game| {
            let Profile { purse, training, home, best, .. } = game.profile();
            let counts =
                [&purse.items.values().sum::<i64>(), &training.values().sum(), &purse.mogu].map(|n| *n);
            (
                counts,
                home.gear.count(),
                home.achievements.len(),
                best.len(),
                game.run().map(|run| run.floor()),
            )
        };
        ensure!(wealth(was) == wealth(is), "a reload turned {:?} into {:?}", wealth(was), wealth(is));
        ensure!(was.run().is_none() || was.world().present == is.world().present, "a reload moved things");
        saves(is)
    }
}

/// Every gain and loss of the profile is one that an event tells of.
fn accounted(was: &Profile, events: &[GameEvent], is: &Profile) -> Verdict {
    let (mut mogu, mut pieces, mut is_exact) = (was.purse.mogu, was.home.gear.count(), true);
    for event in events {
        match event {
            GameEvent::Banked(haul) | GameEvent::Home(HomeEvent::Beat { loot: haul, .. }) => {
                mogu = mogu.saturating_add(haul.mogu);
            }
            GameEvent::Home(HomeEvent::Sold { pieces: sold, mogu: paid }) => {
                (mogu, pieces) = (mogu.saturating_add(*paid), pieces - sold);
            }
            GameEvent::Home(HomeEvent::Stowed { count, .. }) => pieces += count,
            GameEvent::Home(HomeEvent::Achieved(_))
            | GameEvent::Rule(Event::Bought(_) | Event::Changed { stat: Stat::Mogu, .. }) => is_exact = false,
            _ => {}
        }
    }
    ensure!(!is_exact || is.purse.mogu == mogu, "{} mogu, and not {mogu}", is.purse.mogu);
    ensure!(is.purse.mogu >= 0 && is.purse.items.values().all(|&count| count > 0), "a purse in debt");
    let gear = &is.home.gear;
    ensure!(gear.count() == pieces, "{} pieces, and not {pieces}", gear.count());
    let mut ids: Vec<_> = gear.kinds().flat_map(|(_, ids)| ids).collect();
    ids.sort();
    ensure!(
        ids.is_sorted_by(|a, b| a < b) && gear.issued() >= was.home.gear.issued(),
        "two pieces share an id"
    );
    let keeps_training = was.training.iter().all(|(offer, times)| is.training.get(offer) >= Some(times));
    let keeps_records = was.best.iter().all(|(tower, old)| {
        is.best
            .get(tower)
            .is_some_and(|new| new.score >= old.score && new.wins >= old.wins && new.medal >= old.medal)
    });
    let keeps_honours =
        was.home.achievements.is_subset(&is.home.achievements) && was.home.opened.is_subset(&is.home.opened);
    ensure!(keeps_training && keeps_records && keeps_honours && is.runs >= was.runs, "progress was lost");
    // A seed played again pays only what it adds to the ledger.
    let earned = |profile: &Profile| profile.ledger.values().map(|haul| i128::from(haul.mogu)).sum::<i128>();
    let banked =
        |event: &GameEvent| if let GameEvent::Banked(haul) = event { haul.mogu.into() } else { 0_i128 };
    ensure!(events.iter().map(banked).sum::<i128>() <= earned(is) - earned(was), "a seed paid twice");
    Ok(())
}

fn nothing_temporary(game: &Game) -> Verdict {
    let (hero, fresh) = (&game.world().hero, game.profile().hero(game.data()));
    let differs = |&stat: &Stat| stat != Stat::Mogu && hero[stat] != fresh[stat];
    let stale: Vec<_> = Stat::ALL.iter().copied().filter(differs).collect();
    ensure!(
        stale.is_empty() && hero.bag == fresh.bag && game.world().cave.is_none(),
        "{stale:?} outlived the run"
    );
    Ok(())
}

/// The game comes back whole from its bytes, which stay small however long it has been played.
pub fn saves(game: &Game) -> Verdict {
    let save = SaveLoadGame { state: game.state().clone(), ..SaveLoadGame::default() };
    let (records, bytes) = (save.to_records().records, save.to_bytes());
    ensure!(SaveLoadGame::from_bytes(&bytes).as_ref() == Ok(&save), "the save does not give the game back");
    let has_tower =
        records.iter().any(|record| record.tag.starts_with("tower") || record.tag.starts_with("cave"));
    ensure!(has_tower == game.run().is_some(), "tower records outlived the run");
    let steps = game.run().map_or(0, |run| run.history.states().len());
    ensure!(bytes.len() < 400_000 + 200 * steps, "the save has grown to {} bytes", bytes.len());
    Ok(())
}
