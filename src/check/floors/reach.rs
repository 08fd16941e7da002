//! Checks whether the stairs and the loot can be reached by a hero who can open and beat everything.
//! What it costs is for the proofs to judge.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::map_view::{ARRIVAL, MapView, STAIRS, WALL};
use crate::content::{Access, Data, ItemData, Legend, NpcData, Pick, SlotData, Trigger};
use crate::grid::{Dir, Grid, Pos};
use crate::rules::{Contact, EntityKind, Role, Scale, is_step_allowed};
use crate::xdata::{Code, Diagnostic, Id};

/// The most cells that are flood-filled for one template or map, over all combinations of its pieces.
const MAX_FILLED_CELLS: usize = 1 << 20;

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
struct CellChanges {
    opened: BTreeSet<char>,
    entered: BTreeSet<char>,
}

/// What reachability depends on outside a template's own rows.
pub struct ReachContext {
    /// What the other fixed floors of its towers do to each template.
    from_elsewhere: BTreeMap<&'static str, CellChanges>,
    /// Slots that may be filled by someone who never leaves.
    blocking: BTreeSet<Id<SlotData>>,
    /// Slots that may be filled by an item.
    with_items: BTreeSet<Id<SlotData>>,
    /// Templates where the hero may hold a tool that breaks or hops walls. Only the proofs can judge those.
    with_tools: BTreeSet<&'static str>,
}

impl ReachContext {
    pub fn new(data: &Data, views: &[MapView]) -> Self {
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
            from_elsewhere: changes_by_floor(data),
            with_tools: with_tools(data, views),
            blocking: slots(&|pick| {
                pick.shop.is_some() || pick.npc.is_some_and(|npc| never_leaves(data, npc))
            }),
            with_items: slots(&|pick| pick.item.is_some()),
        }
    }
}

/// The templates that place or give a tool by name, and the fixed floors that share a tower with them.
fn with_tools(data: &Data, views: &[MapView]) -> BTreeSet<&'static str> {
    let is_tool = |item| data.get(item).is_some_and(|item: &ItemData| item.power.is_some());
    let has_tool = |view: &&MapView| {
        let placed = view.legends_in_use().filter_map(|legend| legend.item);
        placed.chain(view.accesses(data).filter_map(|access| access.gift())).any(is_tool)
    };
    let own: BTreeSet<_> = views.iter().filter(has_tool).map(|view| view.id).collect();
    let towers = data.towers.iter().map(|tower| tower.floor.iter().map(|floor| floor.template.as_str()));
    let shared = towers.filter(|floors| floors.clone().any(|id| own.contains(id))).flatten();
    shared.chain(own.iter().copied()).collect()
}

fn never_leaves(data: &Data, npc: Id<NpcData>) -> bool {
    data.get(npc).is_some_and(|npc| {
        !npc.trigger.iter().flat_map(Trigger::accesses).any(|access| access.clears.contains(ARRIVAL))
    })
}

/// The changes that a template's triggers and teleports make to each floor. The key `None` is its own floor.
fn effects(data: &Data, view: &MapView) -> BTreeMap<Option<u32>, CellChanges> {
    let mut effects: BTreeMap<_, CellChanges> = BTreeMap::new();
    for access in view.accesses(data).filter(Access::names_cells) {
        let effect = effects.entry(access.floor).or_default();
        effect.opened.extend(access.clears.chars().chain(access.replaces.map(|(old, _)| old)));
        effect.entered.extend(access.lands_on);
    }
    for legend in view.legends_in_use().filter(|legend| legend.floor.is_some()) {
        effects.entry(legend.floor).or_default().entered.extend(legend.to);
    }
    effects
}

fn changes_by_floor(data: &Data) -> BTreeMap<&'static str, CellChanges> {
    let (mut all, mut known): (BTreeMap<_, CellChanges>, BTreeMap<_, _>) = Default::default();
    for tower in data.towers.iter() {
        let floors: BTreeMap<u32, _> =
            tower.fixed_floors().map(|(number, floor)| (number, floor.template)).collect();
        for template in floors.values().filter_map(|&template| data.get(template)) {
            let effects =
                known.entry(template.id).or_insert_with(|| effects(data, &MapView::template(data, template)));
            for (target, effect) in
                effects.iter().filter_map(|(floor, effect)| Some((floors.get(&(*floor)?)?, effect)))
            {
                let changes = all.entry(target.as_str()).or_default();
                changes.opened.extend(&effect.opened);
                changes.entered.extend(&effect.entered);
            }
        }
    }
    all
}

/// The cell that each character makes.
fn cells(data: &Data, view: &MapView, context: &ReachContext) -> BTreeMap<char, Cell> {
    let own = effects(data, view).remove(&None).unwrap_or_default();
    let changes_by_floor: Vec<&CellChanges> =
        [&own].into_iter().chain(context.from_elsewhere.get(view.id)).collect();
    let warps = view.legends_in_use().filter(|legend| legend.floor.is_none());
    let linked: BTreeSet<char> =
        warps.filter_map(|legend| Some([legend.char, legend.to?])).flatten().collect();
    let marks = &view.marks;
    let cell = |&mark: &char| {
        let legend = view.legend(mark);
        let is_opened = changes_by_floor.iter().any(|changes| changes.opened.contains(&mark));
        let has_tool_access = mark != WALL && context.with_tools.contains(view.id);
        let is_entry = has_tool_access
            || mark == ARRIVAL
            || legend.is_some_and(|legend| legend.map.is_some())
            || changes_by_floor.iter().any(|changes| changes.entered.contains(&mark));
        let goal = match legend {
            None if mark == STAIRS => Goal::Exit,
            Some(legend) if legend.tower.is_some() => Goal::Exit,
            Some(Legend { monster: Some(monster), .. })
                if !marks.contains(&STAIRS) && data.get(*monster).is_some_and(|monster| monster.is_final) =>
            {
                Goal::Exit
            }
            Some(legend)
                if legend.item.is_some()
                    || legend.slot.is_some_and(|slot| context.with_items.contains(&slot)) =>
            {
                Goal::Loot
            }
            _ => Goal::None,
        };
        let kinds = legend.into_iter().flat_map(EntityKind::named_by).flatten();
        let roles: Vec<_> = kinds.map(|kind| Role::new(data, &kind, Scale::NONE)).collect();
        let blocks =
            !is_opened && legend.map_or(mark == WALL, |legend| blocks(data, legend, &roles, context));
        let one_way = roles.iter().find_map(Role::one_way).filter(|_| !is_opened);
        (mark, Cell { blocks, one_way, is_entry, link: linked.get(&mark).copied(), goal })
    };
    marks.iter().map(cell).collect()
}

/// Whether what a legend puts on a cell can never be walked through. `roles` are those of what it names.
fn blocks(data: &Data, legend: &Legend, roles: &[Role], context: &ReachContext) -> bool {
    let blocks = |role: &Role| match role.contact() {
        Contact::Crossed | Contact::Cleared => false,
        Contact::Blocked => !legend.secret,
        Contact::Met => role.npc().is_none_or(|npc| legend.round.is_none() && never_leaves(data, npc)),
    };
    roles.iter().any(blocks) || legend.slot.is_some_and(|slot| context.blocking.contains(&slot))
}

pub fn check(data: &Data, view: &MapView, context: &ReachContext, found: &mut Vec<Diagnostic>) {
    let cells = cells(data, view, context);
    let mut reported = BTreeSet::new();
    for (options, marks, grid) in variants(view, &cells) {
        let touched = flood_fill(view, &grid);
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
            (true, mark) if view.object(mark).is_some() => (Code::SealedLoot, "this object".into()),
            (false, mark) if view.object(mark).is_some() => (Code::UnreachableStairs, "this object".into()),
            (true, mark) => (Code::SealedLoot, format!("the loot `{mark}`")),
            (false, STAIRS) => (Code::UnreachableStairs, "the stairs `>`".into()),
            (false, mark) => (Code::UnreachableStairs, format!("the goal `{mark}`")),
        };
        let message = format!("no way leads from `@` to {what} at {pos}{more}{when}");
        let help = "open a wall, or make it a door or a secret; NPCs and shops block their cells";
        found.push(Diagnostic::new(code, view.cell(pos), message, help));
    }
}

/// The characters that the hero can get at under some options, and whether the hero can stand on each.
pub fn reached(data: &Data, view: &MapView, context: &ReachContext) -> BTreeMap<char, bool> {
    let (cells, mut reached) = (cells(data, view, context), BTreeMap::new());
    for (_, marks, grid) in variants(view, &cells) {
        let touched = flood_fill(view, &grid);
        reached.extend(
            marks.iter().filter(|&(pos, _)| touched[pos]).map(|(_, &mark)| (mark, !cells[&mark].blocks)),
        );
    }
    reached
}

/// For each of the [`combinations`]: its options, the rows with those put in, and the cells that they make.
fn variants<'a>(
    view: &'a MapView,
    cells: &BTreeMap<char, Cell>,
) -> impl Iterator<Item = (Vec<&'a str>, Grid<char>, Grid<Cell>)> {
    let piece_chars: BTreeSet<char> = view.pieces.iter().flat_map(|piece| piece.chars.chars()).collect();
    let holes: Vec<_> = view.rows.iter().filter(|(_, mark)| piece_chars.contains(mark)).collect();
    let drawn = view.rows.map(|mark| cells.get(mark).copied().unwrap_or_default());
    combinations(view, cells).map(move |options| {
        let pairs = view.pieces.iter().zip(&options);
        let chosen: BTreeMap<_, _> =
            pairs.flat_map(|(piece, option)| piece.chars.chars().zip(option.chars())).collect();
        let (mut marks, mut grid) = (view.rows.clone(), drawn.clone());
        for &(pos, piece_char) in &holes {
            (marks[pos], grid[pos]) = (chosen[piece_char], cells[&chosen[piece_char]]);
        }
        (options, marks, grid)
    })
}

/// One option for each piece, in every way that makes a different maze. Past [`MAX_FILLED_CELLS`], only as
/// many ways, evenly spread.
fn combinations<'a>(
    view: &'a MapView,
    cells: &BTreeMap<char, Cell>,
) -> impl Iterator<Item = Vec<&'a str>> + use<'a> {
    let distinct = |options: &'a [smol_str::SmolStr]| {
        let mut seen = HashSet::new();
        let is_new = |option: &&str| seen.insert(option.chars().map(|mark| cells[&mark]).collect::<Vec<_>>());
        options.iter().map(|option| option.as_str()).filter(is_new).collect::<Vec<_>>()
    };
    let pieces: Vec<Vec<&str>> = view.pieces.iter().map(|piece| distinct(&piece.options)).collect();
    let ways = pieces.iter().fold(1_u64, |ways, options| ways.saturating_mul(options.len() as u64));
    let tried = ways.min((MAX_FILLED_CELLS / view.rows.cells().len()).max(2) as u64);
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
fn flood_fill(view: &MapView, grid: &Grid<Cell>) -> Grid<bool> {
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
            grid[from].link.and_then(|mark| view.legend(mark).filter(|legend| legend.floor.is_none())?.to);
        for to in steps.map(|dir| from.step(dir)).chain(warp.and_then(|mark| landings.get(&mark).copied())) {
            if !std::mem::replace(&mut touched[to], true) && !grid[to].blocks {
                open.push(to);
            }
        }
    }
    touched
}
