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

use sporespire::content::{Data, Stat};
use sporespire::grid::{Grid, Pos};
use sporespire::rules::cave::CaveAction;
use sporespire::rules::{
    self, CaveEvent, CaveState, Creature, Entity, EntityKind, Event, Floor, FloorSource, Goal, Hero, Layout,
    Level, Place, Refusal, Stop, WorldState, cave,
};
use sporespire::xdata::Id;

use crate::support::scenario::{data, world};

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
    pub level: Arc<Level>,
    pub world: WorldState,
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
    let entity = |(pos, &mark): (Pos, &char)| {
        let monster = |id| EntityKind::Monster(Id::new(id));
        let kind = match mark {
            'h' => monster("c-hunter"),
            's' => monster("c-sleeper"),
            'c' => monster("c-coward"),
            'w' => monster("c-walker"),
            'x' => monster("c-extra"),
            't' => EntityKind::Item(Id::new("t-tonic")),
            '!' => EntityKind::Item(Id::new("c-thorn")),
            '~' => EntityKind::Tile(Id::new("c-pool")),
            _ => return None,
        };
        Some(Entity { place: Place { floor: 0, pos }, mark, kind, scaled_for: None, hidden: false })
    };
    let mut entities: Vec<_> = marks.iter().filter_map(entity).collect();
    entities.sort_by_key(|entity| entity.place);
    let find = |wanted| marks.iter().find(|&(_, &mark)| mark == wanted).map(|(pos, _)| pos);
    let floors =
        vec![Floor { source: FloorSource::Cave(1), arrival: find('@').unwrap(), exit: find('>'), marks }];
    let layout = Layout {
        tower: Some(Id::new("pit")),
        first: 1,
        cloud: false,
        goal: Goal::Onward,
        floors,
        entities,
        prototypes: Vec::new(),
    };
    Den::on(data(&pit(attributes, definitions)), layout)
}

impl Den {
    pub fn on(data: Arc<Data>, layout: Layout) -> Self {
        let level = Arc::new(Level::new(data, layout.into()));
        Self { world: rules::begin(&level, Hero::new(&level.data), None), level }
    }

    pub fn cave_action(&mut self, cave_action: CaveAction) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        cave::act(&self.level, &mut self.world, cave_action, Some(&mut events)).map(|()| events)
    }

    /// Plays commands parted by `;`, and gives the last reason for stopping.
    #[track_caller]
    pub fn play(&mut self, commands: &str) -> Option<Stop> {
        let cave_action = |command: &str| match command.trim() {
            "wait" => CaveAction::Wait,
            "explore" => CaveAction::Explore(u32::MAX),
            action => CaveAction::Act(action.parse().unwrap()),
        };
        let events: Vec<_> =
            commands.split(';').flat_map(|command| self.cave_action(cave_action(command)).unwrap()).collect();
        stop_of(&events)
    }

    pub fn cave_state(&self) -> &CaveState {
        self.world.cave.as_ref().unwrap()
    }

    pub fn creatures(&self) -> Vec<Creature> {
        cave::creatures(&self.level, &self.world).collect()
    }

    /// The first monster.
    pub fn foe(&self) -> Creature {
        self.creatures()[0]
    }

    pub fn hp(&self) -> i64 {
        self.world.hero[Stat::Hp]
    }

    pub fn at(&self) -> Pos {
        self.world.at.pos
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
    let (mut is_found, mut found) = (den.cave_state().sight.map(|_| false), vec![den.at()]);
    is_found[den.at()] = true;
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        for pos in cave::rules(&den.level)
            .steps()
            .of(from)
            .filter(|&pos| cave::is_ground(&den.level, &den.world, pos) && passes(pos))
        {
            found.extend((!std::mem::replace(&mut is_found[pos], true)).then_some(pos));
        }
        next += 1;
    }
    found
}
