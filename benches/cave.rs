//! How long the cave keeps a player waiting: a step, with the shipped monsters and with 500, and a new level.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sporespire::check;
use sporespire::game::{Command, Game, JumpIn, Options};
use sporespire::rules::{Action, cave};
use sporespire::xdata::{Overlay, Sources};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// None sleeps or dies, and once they have seen the hero half of them chase and half flee.
const CROWD: &str = r#"<data>
  <monster id="hound" hp="1000000" spd="10"><habit sight="30" patrol="99" chase="1000"/></monster>
  <monster id="hare" hp="1000000" spd="10"><habit sight="30" patrol="99" chase="1000" flee="100"/></monster>
  <slot id="crowd"><pick monster="hound"/><pick monster="hare"/></slot>
  <tower id="cave"><cave chambers="30"><spawn slot="crowd" count="500"/></cave></tower>
</data>"#;

fn print(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high] = [50, 99].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{name}: median {median:.0?}, 99th percentile {high:.0?}");
}

/// Whole commands through [`Game::apply`], with their events: a step of exploring, a bump or a wait, in turn.
fn steps(name: &str, overlay: &Overlay) -> Result<()> {
    let data = Arc::new(check::quick_with(&Sources::default(), overlay).into_result()?);
    let (mut levels, mut steps, mut monsters) = (Vec::new(), Vec::new(), 0);
    for seed in 0..10 {
        let (to, start) = (JumpIn::Tower { id: "cave".into(), floor: 2 }, Instant::now());
        let (mut game, _) =
            Game::jump_in(data.clone(), &to, Options { seed: Some(seed), ..Options::default() })?;
        levels.push(start.elapsed());
        monsters += game.world().cave.as_ref().map_or(0, |cave_state| cave_state.minds.len());
        for turn in 0..300 {
            if game.world().cave.is_none() {
                break;
            }
            let near = cave::known(game.level(), game.world())
                .min_by_key(|creature| creature.pos.distance(game.world().at.pos));
            let bump = near
                .filter(|near| near.pos.distance(game.world().at.pos) == 1)
                .map(|near| Action::Goto(near.pos).into());
            let command = [Command::ExploreFor(1), bump.unwrap_or(Command::ExploreFor(1)), Command::Wait]
                [turn % 3]
                .clone();
            let start = Instant::now();
            game.apply(&command)?;
            steps.push(start.elapsed());
        }
    }
    let name = format!("{name}, {} monsters", monsters / levels.len());
    print(&format!("{name}, a step"), steps);
    print(&format!("{name}, a new level"), levels);
    Ok(())
}

fn main() -> Result<()> {
    steps("shipped cave", &Overlay::default())?;
    steps("crowded cave", &Overlay::of(&[("crowd.xml", CROWD)]))
}
