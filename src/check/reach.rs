//! Whether the stairs and the loot can be reached by a hero who can open and beat everything.
//! What it costs is for the proofs to judge.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::plan::{ARRIVAL, Drawing, STAIRS, WALL};
use crate::content::{Access, Data, ItemData, Legend, NpcData, Pick, SlotData, Trigger};
use crate::grid::{Dir, Grid, Pos};
use crate::rules::{Contact, EntityKind, Role, Scale, is_step_allowed};
use crate::xdata::{Code, Diagnostic, Id};

/// The cells that one drawing may have flooded, over all the ways its pieces combine.
const MOST_WORK: usize = 1 << 20;

/// What a character does to the way through a floor.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cell {
    blocks: bool,
    one_way: Option<Dir>,
    /// The hero can get here from another floor, by a trigger or with a tool.
    is_entry: bool,
    /// Its character, if something teleports from or to it.
    link: Option<char>,
    goal: Goal,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Goal {
    #[default]
    None,
    Loot,
    /// Stairs, the way into a tower, or the monster that ends one.
    Exit,
}

/// What triggers and teleports can do to a floor's characters.
#[derive(Clone, Default)]
struct Influence {
    opened: BTreeSet<char>,
    entered: BTreeSet<char>,
}

/// What a drawing cannot tell on its own.
pub struct Surroundings {
    /// What the other fixed floors of its towers do to each template.
    from_elsewhere: BTreeMap<&'static str, Influence>,
    /// Slots that may be filled by someone who never leaves.
    blocking: BTreeSet<Id<SlotData>>,
    /// Slots that may be filled by an item.
    looted: BTreeSet<Id<SlotData>>,
    /// Templates where the hero may hold a tool that breaks or hops walls. Only the proofs can judge those.
    tooled: BTreeSet<&'static str>,
}

impl Surroundings {
    pub fn new(data: &Data, plans: &[Drawing]) -> Self {
        let own = data.slots.iter().flat_map(|slot| slot.pick.iter().map(|pick| (slot.id, pick)));
        let towers =
            data.towers.iter().flat_map(|tower| &tower.pick).filter_map(|pick| Some((pick.slot?, pick)));
        let picks: Vec<_> = own.chain(towers).collect();
        let slots = |test: &dyn Fn(&Pick) -> bool| {
            let mut slots: BTreeSet<_> =
                picks.iter().filter(|(_, pick)| test(pick)).map(|&(slot, _)| slot).collect();
            let alike: Vec<_> = data
                .slots
                .iter()
                .filter(|slot| slot.like.is_some_and(|like| slots.contains(&like)))
                .collect();
            slots.extend(alike.iter().filter(|slot| slot.pick.is_empty()).map(|slot| slot.id));
            slots
        };
        Self {
            from_elsewhere: influences(data),
            tooled: tooled(data, plans),
            blocking: slots(&|pick| pick.shop.is_some() || pick.npc.is_some_and(|npc| stays(data, npc))),
            looted: slots(&|pick| pick.item.is_some()),
        }
    }
}

/// The templates that place or give a tool by name, and the fixed floors that share a tower with them.
fn tooled(data: &Data, plans: &[Drawing]) -> BTreeSet<&'static str> {
    let is_tool = |item| data.get(item).is_some_and(|item: &ItemData| item.power.is_some());
    let has_tool = |plan: &&Drawing| {
        let placed = plan.legends_in_use().filter_map(|legend| legend.item);
        placed.chain(plan.accesses(data).filter_map(|access| access.gift())).any(is_tool)
    };
    let own: BTreeSet<_> = plans.iter().filter(has_tool).map(|plan| plan.id).collect();
    let towers = data.towers.iter().map(|tower| tower.floor.iter().map(|floor| floor.template.as_str()));
    let shared = towers.filter(|floors| floors.clone().any(|id| own.contains(id))).flatten();
    shared.chain(own.iter().copied()).collect()
}

fn stays(data: &Data, npc: Id<NpcData>) -> bool {
    data.get(npc).is_some_and(|npc| {
        !npc.trigger.iter().flat_map(Trigger::accesses).any(|access| access.clears.contains(ARRIVAL))
    })
}

/// What a drawing does to each floor: `None` is its own.
fn effects(data: &Data, plan: &Drawing) -> BTreeMap<Option<u32>, Influence> {
    let mut effects: BTreeMap<_, Influence> = BTreeMap::new();
    for access in plan.accesses(data).filter(Access::names_cells) {
        let effect = effects.entry(access.floor).or_default();
        effect.opened.extend(access.clears.chars().chain(access.replaces.map(|(old, _)| old)));
        effect.entered.extend(access.lands_on);
    }
    for legend in plan.legends_in_use().filter(|legend| legend.floor.is_some()) {
        effects.entry(legend.floor).or_default().entered.extend(legend.to);
    }
    effects
}

fn influences(data: &Data) -> BTreeMap<&'static str, Influence> {
    let (mut all, mut known): (BTreeMap<_, Influence>, BTreeMap<_, _>) = Default::default();
    for tower in data.towers.iter() {
        let floors: BTreeMap<u32, _> =
            tower.fixed_floors().map(|(number, floor)| (number, floor.template)).collect();
        for template in floors.values().filter_map(|&template| data.get(template)) {
            let effects =
                known.entry(template.id).or_insert_with(|| effects(data, &Drawing::template(data, template)));
            for (target, effect) in
                effects.iter().filter_map(|(floor, effect)| Some((floors.get(&(*floor)?)?, effect)))
            {
                let influence = all.entry(target.as_str()).or_default();
                influence.opened.extend(&effect.opened);
                influence.entered.extend(&effect.entered);
            }
        }
    }
    all
}

/// The cell that each character makes.
fn cells(data: &Data, plan: &Drawing, around: &Surroundings) -> BTreeMap<char, Cell> {
    let own = effects(data, plan).remove(&None).unwrap_or_default();
    let influences: Vec<&Influence> = [&own].into_iter().chain(around.from_elsewhere.get(plan.id)).collect();
    let warps = plan.legends_in_use().filter(|legend| legend.floor.is_none());
    let linked: BTreeSet<char> =
        warps.filter_map(|legend| Some([legend.char, legend.to?])).flatten().collect();
    let marks = &plan.marks;
    let cell = |&mark: &char| {
        let legend = plan.legend(mark);
        let is_opened = influences.iter().any(|influence| influence.opened.contains(&mark));
        let is_tooled = mark != WALL && around.tooled.contains(plan.id);
        let is_entry = is_tooled
            || mark == ARRIVAL
            || legend.is_some_and(|legend| legend.map.is_some())
            || influences.iter().any(|influence| influence.entered.contains(&mark));
        let goal = match legend {
            None if mark == STAIRS => Goal::Exit,
            Some(legend) if legend.tower.is_some() => Goal::Exit,
            Some(Legend { monster: Some(monster), .. })
                if !marks.contains(&STAIRS) && data.get(*monster).is_some_and(|monster| monster.is_final) =>
            {
                Goal::Exit
            }
            Some(legend)
                if legend.item.is_some() || legend.slot.is_some_and(|slot| around.looted.contains(&slot)) =>
            {
                Goal::Loot
            }
            _ => Goal::None,
        };
        let kinds = legend.into_iter().flat_map(EntityKind::named_by).flatten();
        let roles: Vec<_> = kinds.map(|kind| Role::new(data, &kind, Scale::NONE)).collect();
        let blocks = !is_opened && legend.map_or(mark == WALL, |legend| blocks(data, legend, &roles, around));
        let one_way = roles.iter().find_map(Role::one_way).filter(|_| !is_opened);
        (mark, Cell { blocks, one_way, is_entry, link: linked.get(&mark).copied(), goal })
    };
    marks.iter().map(cell).collect()
}

/// Whether what a legend puts on a cell can never be walked through. `roles` are those of what it names.
fn blocks(data: &Data, legend: &Legend, roles: &[Role], around: &Surroundings) -> bool {
    let blocks = |role: &Role| match role.contact() {
        Contact::Crossed | Contact::Cleared => false,
        Contact::Blocked => !legend.secret,
        Contact::Met => role.npc().is_none_or(|npc| legend.round.is_none() && stays(data, npc)),
    };
    roles.iter().any(blocks) || legend.slot.is_some_and(|slot| around.blocking.contains(&slot))
}

pub fn check(data: &Data, plan: &Drawing, around: &Surroundings, found: &mut Vec<Diagnostic>) {
    let cells = cells(data, plan, around);
    let mut reported = BTreeSet::new();
    for (options, marks, grid) in mazes(plan, &cells) {
        let touched = flood(plan, &grid);
        let lost = |goal| {
            grid.iter()
                .filter(|&(pos, cell)| cell.goal == goal && !touched[pos])
                .map(|(pos, _)| pos)
                .collect::<Vec<_>>()
        };
        // A wall that cuts off the stairs cuts off loot too, and is still one mistake.
        let (exits, loot) = (lost(Goal::Exit), lost(Goal::Loot));
        let Some(&pos) = exits.first().or(loot.first()).filter(|_| reported.insert(exits.is_empty())) else {
            continue;
        };
        let when = if options.is_empty() {
            String::new()
        } else {
            format!(" when the pieces are {}", crate::xdata::listing(&options, 8))
        };
        let more = if exits.is_empty() && loot.len() > 1 {
            format!(", nor to {} more", loot.len() - 1)
        } else {
            String::new()
        };
        let (code, what) = match (exits.is_empty(), marks[pos]) {
            (true, mark) if plan.object(mark).is_some() => (Code::SealedLoot, "this object".into()),
            (false, mark) if plan.object(mark).is_some() => (Code::UnreachableStairs, "this object".into()),
            (true, mark) => (Code::SealedLoot, format!("the loot `{mark}`")),
            (false, STAIRS) => (Code::UnreachableStairs, "the stairs `>`".into()),
            (false, mark) => (Code::UnreachableStairs, format!("the goal `{mark}`")),
        };
        let message = format!("no way leads from `@` to {what} at {pos}{more}{when}");
        let help = "open a wall, or make it a door or a secret; NPCs and shops block their cells";
        found.push(Diagnostic::new(code, plan.cell(pos), message, help));
    }
}

/// The characters that the hero can get at under some options, and whether the hero can stand on each.
pub fn reached(data: &Data, plan: &Drawing, around: &Surroundings) -> BTreeMap<char, bool> {
    let (cells, mut reached) = (cells(data, plan, around), BTreeMap::new());
    for (_, marks, grid) in mazes(plan, &cells) {
        let touched = flood(plan, &grid);
        reached.extend(
            marks.iter().filter(|&(pos, _)| touched[pos]).map(|(_, &mark)| (mark, !cells[&mark].blocks)),
        );
    }
    reached
}

/// For each of the [`combinations`]: its options, the rows with those put in, and the cells that they make.
fn mazes<'a>(
    plan: &'a Drawing,
    cells: &BTreeMap<char, Cell>,
) -> impl Iterator<Item = (Vec<&'a str>, Grid<char>, Grid<Cell>)> {
    let stand_ins: BTreeSet<char> = plan.pieces.iter().flat_map(|piece| piece.chars.chars()).collect();
    let holes: Vec<_> = plan.rows.iter().filter(|(_, mark)| stand_ins.contains(mark)).collect();
    let drawn = plan.rows.map(|mark| cells.get(mark).copied().unwrap_or_default());
    combinations(plan, cells).map(move |options| {
        let pairs = plan.pieces.iter().zip(&options);
        let chosen: BTreeMap<_, _> =
            pairs.flat_map(|(piece, option)| piece.chars.chars().zip(option.chars())).collect();
        let (mut marks, mut grid) = (plan.rows.clone(), drawn.clone());
        for &(pos, stand_in) in &holes {
            (marks[pos], grid[pos]) = (chosen[stand_in], cells[&chosen[stand_in]]);
        }
        (options, marks, grid)
    })
}

/// One option for each piece, in every way that makes a different maze. Past [`MOST_WORK`], only as
/// many ways, evenly spread.
fn combinations<'a>(
    plan: &'a Drawing,
    cells: &BTreeMap<char, Cell>,
) -> impl Iterator<Item = Vec<&'a str>> + use<'a> {
    let distinct = |options: &'a [smol_str::SmolStr]| {
        let mut seen = HashSet::new();
        let is_new = |option: &&str| seen.insert(option.chars().map(|mark| cells[&mark]).collect::<Vec<_>>());
        options.iter().map(|option| option.as_str()).filter(is_new).collect::<Vec<_>>()
    };
    let pieces: Vec<Vec<&str>> = plan.pieces.iter().map(|piece| distinct(&piece.options)).collect();
    let ways = pieces.iter().fold(1_u64, |ways, options| ways.saturating_mul(options.len() as u64));
    let tried = ways.min((MOST_WORK / plan.rows.cells().len()).max(2) as u64);
    (0..tried).map(move |turn| {
        let mut number = (u128::from(turn) * u128::from(ways - 1) / u128::from((tried - 1).max(1))) as u64;
        let digit = |options: &Vec<&'a str>| {
            let option = options[(number % options.len() as u64) as usize];
            number /= options.len() as u64;
            option
        };
        pieces.iter().map(digit).collect()
    })
}

/// The cells that the hero can stand on or bump into.
fn flood(plan: &Drawing, grid: &Grid<Cell>) -> Grid<bool> {
    let mut landings = BTreeMap::new();
    for (pos, link) in grid.iter().filter_map(|(pos, cell)| Some((pos, cell.link?))) {
        landings.entry(link).or_insert(pos);
    }
    let mut touched = grid.map(|cell| cell.is_entry);
    let mut open: Vec<Pos> = grid.iter().filter(|(_, cell)| cell.is_entry).map(|(pos, _)| pos).collect();
    while let Some(from) = open.pop() {
        let steps = Dir::ALL.into_iter().filter(|&dir| {
            let allows = |cell: &Cell| is_step_allowed(cell.one_way, dir);
            allows(&grid[from]) && grid.get(from.step(dir)).is_some_and(allows)
        });
        let warp =
            grid[from].link.and_then(|mark| plan.legend(mark).filter(|legend| legend.floor.is_none())?.to);
        for to in steps.map(|dir| from.step(dir)).chain(warp.and_then(|mark| landings.get(&mark).copied())) {
            if !std::mem::replace(&mut touched[to], true) && !grid[to].blocks {
                open.push(to);
            }
        }
    }
    touched
}
