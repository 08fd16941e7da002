//! Checks flags and items across a whole tower: those that are never set, read or given, and the triggers that depend
//! on them.

use std::collections::{BTreeMap, BTreeSet};

use super::overview::{Overview, TowerFloors, scripts_of};
use super::{Branch, LocatedTrigger};
use crate::content::{Data, Give, ItemData, Legend, MonsterData, Pick, Resource, ShopData};
use crate::xdata::{Code, Diagnostic, Id, Place, Span, Suggester, quoted};

/// What a trigger can wait for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prerequisite<'a> {
    Flag(&'a str),
    Item(Id<ItemData>),
    /// A trigger, by where it is written, has fired: its choices wait for that.
    Fired(Span),
}

/// `dead` holds the triggers and choices that are already known never to run.
pub fn check(overview: &Overview, dead: &BTreeSet<Span>, found: &mut Vec<Diagnostic>) {
    let mut reporter = Reporter { found, reported: dead.clone(), suggester: Suggester::default() };
    for tower_floors in &overview.towers {
        let tower_scripts = TowerScripts::new(overview, tower_floors);
        reporter.flags(&tower_scripts);
        reporter.waiting(&tower_scripts, dead);
        reporter.never_held(&tower_scripts);
    }
}

/// Every trigger of one tower, and the items to be had there without one.
struct TowerScripts<'a> {
    data: &'a Data,
    name: String,
    scripts: Vec<LocatedTrigger<'a>>,
    items: Vec<Id<ItemData>>,
}

impl<'a> TowerScripts<'a> {
    fn new(overview: &'a Overview<'a>, tower_floors: &TowerFloors<'a>) -> Self {
        let (data, tower) = (overview.data, tower_floors.tower);
        let scripted_floors: Vec<_> = tower_floors
            .scripted_floors()
            .into_iter()
            .map(|scripted| &overview.scripted_floors[scripted])
            .collect();
        let legends: Vec<&Legend> = scripted_floors.iter().flat_map(|scripted| scripted.legends()).collect();
        let has_slots = legends.iter().any(|legend| legend.slot.is_some());
        let picks = tower.pick.iter().chain(data.slots.iter().flat_map(|slot| &slot.pick));
        let picks: Vec<&Pick> = picks.filter(|_| has_slots).collect();

        let slot_triggers =
            picks.iter().filter_map(|pick| data.get(pick.npc?)).flat_map(|npc| scripts_of(data, npc));
        let mut seen = BTreeSet::new();
        let scripts =
            scripted_floors.iter().flat_map(|scripted| scripted.scripts.iter().copied()).chain(slot_triggers);
        let scripts: Vec<_> = scripts.filter(|script| seen.insert(script.place.span())).collect();

        let named = legends.iter().map(|legend| (legend.item, legend.monster, legend.shop));
        let named = named.chain(picks.iter().map(|pick| (pick.item, pick.monster, pick.shop)));
        let found = named.flat_map(|(item, monster, shop)| item.into_iter().chain(loot(data, monster, shop)));
        let lasting = data.items.iter().filter(|item| item.lasts()).map(|item| item.id);
        let own = data.hero().give.iter().map(|give| give.item);
        let items = found.chain(own).chain(lasting).chain(tower.supply.iter().map(|supply| supply.item));
        let items = if scripts.is_empty() { Vec::new() } else { items.collect() };
        Self { data, name: format!("`{}`", tower.id), scripts, items }
    }

    fn item(&self, item: Id<ItemData>) -> Prerequisite<'a> {
        Prerequisite::Item(self.data.get(item).map_or(item, |item| item.id))
    }

    /// Whether the hero has something once all of `met` has come about.
    fn has(&self, met: &BTreeSet<Prerequisite<'a>>, need: Prerequisite<'a>) -> bool {
        let item = if let Prerequisite::Item(item) = need { self.data.get(item) } else { None };
        met.contains(&need) && !item.is_some_and(ItemData::is_never_held)
    }

    /// Each branch, and the trigger that it belongs to.
    fn branches(&self) -> impl Iterator<Item = (LocatedTrigger<'a>, Branch<'a>)> {
        self.scripts.iter().flat_map(|&script| script.branches().map(move |branch| (script, branch)))
    }

    /// What a branch cannot run without, and where it says so.
    fn needs(&self, script: LocatedTrigger<'a>, branch: Branch<'a>) -> Vec<(Prerequisite<'a>, Place<'a>)> {
        let mut needs = Vec::from_iter(
            branch.is_choice.then(|| (Prerequisite::Fired(script.place.span()), branch.place)),
        );
        for (test, place) in branch.conditions() {
            needs.extend(test.flag.as_deref().map(|flag| (Prerequisite::Flag(flag), place.field("flag"))));
            needs.extend(
                test.item.filter(|_| test.least() > 0).map(|item| (self.item(item), place.field("item"))),
            );
        }
        for (access, place) in branch.accesses().filter(|_| branch.is_choice) {
            if let Some(Resource::Item(item)) = access.costs() {
                needs.push((self.item(item), place.field(access.field)));
            }
        }
        needs
    }

    /// Everything that can be gained by the branches that `runs` accepts. With `waits`, a branch runs only once its
    /// needs are met.
    fn outcomes(&self, runs: impl Fn(Branch) -> bool, waits: bool) -> BTreeSet<Prerequisite<'a>> {
        let mut ready: Vec<_> = self.branches().filter(|&(_, branch)| runs(branch)).collect();
        let mut fresh: Vec<_> = self.items.iter().map(|&item| self.item(item)).collect();
        let (mut met, mut blocked) = (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new());
        loop {
            while let Some(gained) = fresh.pop() {
                if met.insert(gained) {
                    ready.extend(blocked.remove(&gained).into_iter().flatten());
                    let inside =
                        if let Prerequisite::Item(item) = gained { self.data.get(item) } else { None };
                    fresh.extend(inside.iter().flat_map(|item| &item.give).map(|give| self.item(give.item)));
                }
            }
            let Some((script, branch)) = ready.pop() else { return met };
            match self.needs(script, branch).into_iter().find(|&(need, _)| waits && !self.has(&met, need)) {
                Some((need, _)) => blocked.entry(need).or_default().push((script, branch)),
                None => {
                    fresh.push(Prerequisite::Fired(branch.place.span()));
                    fresh.extend(branch.accesses().filter_map(|(access, _)| match access.gains()? {
                        Resource::Flag(flag) => Some(Prerequisite::Flag(flag)),
                        Resource::Item(item) => Some(self.item(item)),
                        Resource::Stat(_) | Resource::Sales(_) => None,
                    }));
                }
            }
        }
    }
}

/// The items that a monster leaves and a shop sells.
fn loot(
    data: &Data,
    monster: Option<Id<MonsterData>>,
    shop: Option<Id<ShopData>>,
) -> impl Iterator<Item = Id<ItemData>> {
    let left = monster.and_then(|monster| data.get(monster)).into_iter().flat_map(|monster| &monster.give);
    let offers = shop.and_then(|shop| data.get(shop)).into_iter().flat_map(|shop| &shop.offers);
    let sold = offers.filter_map(|&offer| data.get(offer)).flat_map(|offer| &offer.give);
    left.chain(sold).map(|&Give { item, .. }| item)
}

struct Reporter<'a> {
    found: &'a mut Vec<Diagnostic>,
    /// A place is reported for the first tower in which it is at fault.
    reported: BTreeSet<Span>,
    suggester: Suggester,
}

impl Reporter<'_> {
    fn add(&mut self, code: Code, place: Place, message: String, help: impl Into<String>) {
        if self.reported.insert(place.span()) {
            self.found.push(Diagnostic::new(code, place.location(), message, help));
        }
    }

    fn flags(&mut self, tower_scripts: &TowerScripts) {
        let (mut set, mut read, mut cleared) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for &script in &tower_scripts.scripts {
            let note = |uses: &mut BTreeMap<_, _>, flag, place| _ = uses.entry(flag).or_insert(place);
            for (test, place) in script.conditions() {
                for (flag, field) in [(&test.flag, "flag"), (&test.not_flag, "not-flag")] {
                    if let Some(flag) = flag {
                        note(&mut read, flag.as_str(), place.field(field));
                    }
                }
            }
            for (access, place) in script.accesses() {
                if let Some(Resource::Flag(flag)) = access.writes {
                    note(
                        if access.may_lower { &mut cleared } else { &mut set },
                        flag,
                        place.field(access.field),
                    );
                }
            }
        }
        let mut unread: BTreeSet<&str> =
            set.keys().copied().filter(|flag| !read.contains_key(flag)).collect();
        cleared.extend(&read);
        for (flag, place) in cleared.into_iter().filter(|(flag, _)| !set.contains_key(flag)) {
            // One misspelling leaves a flag unset and another unread, and is one mistake.
            let meant =
                self.suggester.nearest(flag, set.keys().copied()).inspect(|meant| _ = unread.remove(meant));
            let help = meant.map_or("set it in a step, or delete this".into(), did_you_mean);
            self.add(
                Code::FlagNeverSet,
                place,
                format!("nothing in {} sets the flag {}", tower_scripts.name, quoted(flag)),
                help,
            );
        }
        for flag in unread {
            let meant = self.suggester.nearest(flag, read.keys().copied());
            let help = meant.map_or("test it with `flag` or `not-flag`, or delete this".into(), did_you_mean);
            self.add(
                Code::FlagNeverRead,
                set[flag],
                format!("nothing in {} reads the flag {}", tower_scripts.name, quoted(flag)),
                help,
            );
        }
    }

    /// Reports the other mentions of an item that is never in the bag: a `take`, and a test for too few.
    fn never_held(&mut self, tower_scripts: &TowerScripts) {
        for &script in &tower_scripts.scripts {
            let tested = script.conditions().map(|(test, place)| (test.item, place.field("item")));
            let taken = script.accesses().filter_map(|(access, place)| match access.costs()? {
                Resource::Item(item) => Some((Some(item), place.field(access.field))),
                Resource::Stat(_) | Resource::Flag(_) | Resource::Sales(_) => None,
            });
            for (item, place) in tested.chain(taken) {
                if let Some(item) =
                    item.and_then(|item| tower_scripts.data.get(item)).filter(|item| item.is_never_held())
                {
                    let message =
                        format!("`{}` is used as it is picked up, so it is never in the bag", item.id);
                    self.add(Code::NoEffect, place, message, KEEP_ITEM);
                }
            }
        }
    }

    /// Reports each branch that waits for something that never comes.
    fn waiting(&mut self, tower_scripts: &TowerScripts, dead: &BTreeSet<Span>) {
        let is_alive = |branch: Branch| !dead.contains(&branch.place.span());
        let (written, possible) =
            (tower_scripts.outcomes(|_| true, false), tower_scripts.outcomes(is_alive, true));
        for (script, branch) in tower_scripts.branches().filter(|&(_, branch)| is_alive(branch)) {
            let unmet = tower_scripts
                .needs(script, branch)
                .into_iter()
                .find(|&(need, _)| !tower_scripts.has(&possible, need));
            let Some((need, place)) = unmet else { continue };
            let (why, help) = match (need, written.contains(&need)) {
                (Prerequisite::Item(item), _)
                    if tower_scripts.data.get(item).is_some_and(ItemData::is_never_held) =>
                {
                    (format!("`{item}` is used as it is picked up, so the hero never holds it"), KEEP_ITEM)
                }
                (Prerequisite::Fired(_), _) | (Prerequisite::Flag(_), false) => continue,
                (Prerequisite::Item(item), false) => (
                    format!("nothing in {} gives `{item}`", tower_scripts.name),
                    "place it, sell it or `give` it",
                ),
                (Prerequisite::Item(item), true) => {
                    (format!("`{item}` is given only by a trigger that cannot fire"), FIX_TRIGGER)
                }
                (Prerequisite::Flag(flag), true) => {
                    (format!("{} is set only by a trigger that cannot fire", quoted(flag)), FIX_TRIGGER)
                }
            };
            self.add(Code::DeadTrigger, place, format!("{}: {why}", branch.never_runs()), help);
        }
    }
}

const KEEP_ITEM: &str =
    "give the item keep=\"relic\" to have it work at once and stay, or keep=\"bag\" to use it later";
const FIX_TRIGGER: &str = "mend that trigger; two that wait for each other never start";

fn did_you_mean(flag: &str) -> String {
    format!("did you mean {}?", quoted(flag))
}
