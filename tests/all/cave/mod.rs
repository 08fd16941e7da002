//! The cave, auto-explore, and the distance maps and field of view under them.

mod checks;
mod collecting;
mod exploring;
mod grids;
mod levels;
mod monsters;
mod pacing;
mod runs;
mod screen;

use std::sync::Arc;

use sporespire::grid::{Grid, Pos};
use sporespire::rules::{
    CaveEvent, Creature, Deed, Delve, Event, Floor, Goal, Hero, Layout, Place, Plan, Progress, Refusal,
    Stage, Stop, Thing, What,
};
use sporespire::xdata::defs::Stat;
use sporespire::xdata::{Data, Id};

use crate::scenario::{data, world};

/// Beside the scenarios' hero, who has 100 HP, 10 attack and no defence or speed.
const DWELLERS: &str = r#"
    <monster id="c-hunter" hp="30" patk="5" gold="3" exp="1"><habit sight="30" patrol="0" chase="3"/></monster>
    <monster id="c-sleeper" hp="30" patk="5"><habit asleep="100" wake="0"/></monster>
    <monster id="c-coward" hp="30" patk="5"><habit sight="30" patrol="0" flee="100" chase="50"/></monster>
    <monster id="c-walker" hp="30" patk="5"><habit sight="1" patrol="2"/></monster>
    <item id="c-thorn"><effect stat="hp" add="-10"/></item>
    <tile id="c-pool" solid="true"/>"#;

/// The scenarios' world with the cave `pit`, which has these attributes on its `cave` and the monsters above.
pub fn pit(attributes: &str, definitions: &str) -> String {
    let tower = format!(r#"<tower id="pit" floors="2"><cave {attributes}/></tower>"#);
    world(&["@>"], "", &format!("{DWELLERS}{tower}{definitions}"))
}

/// A hero on a level drawn by hand.
#[derive(Clone)]
pub struct Den {
    pub stage: Arc<Stage>,
    pub now: Progress,
}

/// Rows are parted by spaces. `h`, `s`, `c` and `w` are the monsters above and `x` is `c-extra`;
/// `t` is a tonic, `!` a thorn and `~` a pool.
#[track_caller]
pub fn den(rows: &str) -> Den {
    den_with(rows, r#"sight="5""#, "")
}

#[track_caller]
pub fn den_with(rows: &str, attributes: &str, definitions: &str) -> Den {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let marks = Grid::from_cells(rows[0].len(), rows.concat().chars().collect()).unwrap();
    let thing = |(pos, &mark): (Pos, &char)| {
        let monster = |id| What::Monster(Id::new(id));
        let what = match mark {
            'h' => monster("c-hunter"),
            's' => monster("c-sleeper"),
            'c' => monster("c-coward"),
            'w' => monster("c-walker"),
            'x' => monster("c-extra"),
            't' => What::Item(Id::new("t-tonic")),
            '!' => What::Item(Id::new("c-thorn")),
            '~' => What::Tile(Id::new("c-pool")),
            _ => return None,
        };
        let dormant = matches!(what, What::Monster(_));
        Some(Thing { place: Place { floor: 0, pos }, mark, what, level: None, dormant })
    };
    let mut things: Vec<_> = marks.iter().filter_map(thing).collect();
    things.sort_by_key(|thing| thing.place);
    let find = |wanted| marks.iter().find(|&(_, &mark)| mark == wanted).map(|(pos, _)| pos);
    let floors = vec![Floor { plan: Plan::Cave(1), arrival: find('@').unwrap(), exit: find('>'), marks }];
    let layout =
        Layout { tower: Some(Id::new("pit")), first: 1, cloud: false, goal: Goal::Onward, floors, things };
    Den::on(data(&pit(attributes, definitions)), layout)
}

impl Den {
    pub fn on(data: Arc<Data>, layout: Layout) -> Self {
        let stage = Arc::new(Stage::new(data, layout.into()));
        Self { now: stage.begin(Hero::new(&stage.data), None), stage }
    }

    pub fn deed(&mut self, deed: Deed) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.stage.delve(&mut self.now, deed, Some(&mut events)).map(|()| events)
    }

    /// Plays commands parted by `;`, and gives the last reason for stopping.
    #[track_caller]
    pub fn play(&mut self, commands: &str) -> Option<Stop> {
        let deed = |command: &str| match command.trim() {
            "wait" => Deed::Wait,
            "explore" => Deed::Explore(u32::MAX),
            action => Deed::Act(action.parse().unwrap()),
        };
        let events: Vec<_> =
            commands.split(';').flat_map(|command| self.deed(deed(command)).unwrap()).collect();
        stop_of(&events)
    }

    pub fn delve(&self) -> &Delve {
        self.now.cave.as_ref().unwrap()
    }

    /// The first monster.
    pub fn foe(&self) -> Creature {
        self.delve().creatures[0]
    }

    pub fn hp(&self) -> i64 {
        self.now.hero[Stat::Hp]
    }

    pub fn at(&self) -> Pos {
        self.now.at.pos
    }
}

pub fn stop_of(events: &[Event]) -> Option<Stop> {
    events
        .iter()
        .rev()
        .find_map(|event| if let Event::Cave(CaveEvent::Stopped(stop)) = event { Some(*stop) } else { None })
}

pub fn steps_of(events: &[Event]) -> Vec<Pos> {
    events
        .iter()
        .filter_map(|event| if let Event::Stepped { to, .. } = event { Some(to.pos) } else { None })
        .collect()
}

/// The cells that can be walked to, by a search that shares nothing with the game's.
pub fn reachable(den: &Den, passes: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let (mut is_found, mut found) = (den.delve().sight.map(|_| false), vec![den.at()]);
    is_found[den.at()] = true;
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        for pos in
            den.stage.cave().steps().of(from).filter(|&pos| den.stage.is_ground(&den.now, pos) && passes(pos))
        {
            found.extend((!std::mem::replace(&mut is_found[pos], true)).then_some(pos));
        }
        next += 1;
    }
    found
}
