//! The one kind of effect behind triggers, items, skills, offers and rewards, and what each effect reads and writes.
//!
//! Data files spell effects as the fields of a step, an item, a skill or an offer. Each of those lists its
//! `effects()`, which the rules apply. The checker, the solver and the previews ask [`Effect::access`].

use smol_str::SmolStr;

use crate::content::defs::{
    Ending, Give, ItemData, Moment, NpcData, OfferData, Power, SkillData, Stat, StatChange, Step, Trigger,
};
use crate::xdata::{Id, Text};

/// One change to the world. A `floor` is a floor's number, or `None` for the floor where the effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<'a> {
    Hero(HeroEffect<'a>),
    /// A line of dialogue. With no `who`, it is said by the NPC being talked to, if any.
    Say {
        who: Option<Id<NpcData>>,
        text: &'a Text,
    },
    /// Removes whatever stands on the cells with these characters.
    Open {
        floor: Option<u32>,
        marks: &'a str,
    },
    /// Puts what the character `new` stands for on the cells with the character `old`.
    Replace {
        floor: Option<u32>,
        old: char,
        new: char,
    },
    Teleport {
        floor: Option<u32>,
        mark: char,
    },
    /// Breaks or hops onto the cell that the hero aims at.
    Power(Power),
    End(Ending),
}

/// An effect on the hero alone, which a preview can try on a copy of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroEffect<'a> {
    /// As a potion or a gem works: it never takes the last HP, and `potion-bonus` counts.
    Change(StatChange),
    /// A plain amount, such as a price or a reward. It can take the last HP.
    Add {
        stat: Stat,
        amount: i64,
    },
    /// Raises a status to this strength, unless the hero is immune.
    Inflict {
        status: Stat,
        strength: i64,
    },
    Give(Give),
    /// Takes up to that many.
    Take(Give),
    Flag {
        name: &'a SmolStr,
        on: bool,
    },
    CountSale(Id<OfferData>),
}

impl<'a> From<HeroEffect<'a>> for Effect<'a> {
    fn from(effect: HeroEffect<'a>) -> Self {
        Self::Hero(effect)
    }
}

/// A number that the hero carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource<'a> {
    Stat(Stat),
    Item(Id<ItemData>),
    Flag(&'a str),
    Sales(Id<OfferData>),
}

/// What an effect reads and writes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Access<'a> {
    /// The field of a step that spells it, for a diagnostic to point at.
    pub field: &'static str,
    /// How much it changes depends on how much of this the hero has.
    pub reads: Option<Resource<'a>>,
    pub writes: Option<Resource<'a>>,
    /// It can leave the hero with less of what it writes.
    pub may_lower: bool,
    /// The floor of the characters below, if it is not the effect's own.
    pub floor: Option<u32>,
    /// The characters of the cells that it clears.
    pub clears: &'a str,
    /// The character of the cells that it changes, and the character that they get.
    pub replaces: Option<(char, char)>,
    /// The character of the cell that it moves the hero to.
    pub lands_on: Option<char>,
    /// It acts on a cell that the hero aims at.
    pub is_aimed: bool,
    pub ends: Option<Ending>,
}

impl<'a> Effect<'a> {
    pub fn access(self) -> Access<'a> {
        let none = Access::default();
        match self {
            Self::Hero(effect) => effect.access(),
            Self::Say { .. } => Access { field: "say", ..none },
            Self::Open { floor, marks } => Access { field: "open", floor, clears: marks, ..none },
            Self::Replace { floor, old, new } => {
                Access { field: "replace", floor, replaces: Some((old, new)), ..none }
            }
            Self::Teleport { floor, mark } => {
                Access { field: "teleport", floor, lands_on: Some(mark), ..none }
            }
            Self::Power(_) => Access { field: "power", is_aimed: true, ..none },
            Self::End(ending) => Access { field: "end", ends: Some(ending), ..none },
        }
    }

    pub fn on_hero(self) -> Option<HeroEffect<'a>> {
        if let Self::Hero(effect) = self { Some(effect) } else { None }
    }
}

impl<'a> HeroEffect<'a> {
    pub fn access(self) -> Access<'a> {
        let writes = |field, resource, may_lower| Access {
            field,
            writes: Some(resource),
            may_lower,
            ..Access::default()
        };
        match self {
            Self::Change(StatChange { stat, add, percent, set }) => Access {
                reads: (percent != 0 || set.is_some()).then_some(Resource::Stat(stat)),
                ..writes("effect", Resource::Stat(stat), add < 0 || percent < 0 || set.is_some())
            },
            Self::Add { stat, amount } => writes("stat", Resource::Stat(stat), amount < 0),
            Self::Inflict { status, .. } => Access {
                reads: Some(Resource::Stat(status)),
                ..writes("trait", Resource::Stat(status), false)
            },
            Self::Give(Give { item, .. }) => writes("give", Resource::Item(item), false),
            Self::Take(Give { item, .. }) => writes("take", Resource::Item(item), true),
            Self::Flag { name, on } => writes(if on { "set" } else { "clear" }, Resource::Flag(name), !on),
            Self::CountSale(offer) => writes("price", Resource::Sales(offer), false),
        }
    }
}

impl<'a> Access<'a> {
    /// What it can only give the hero more of.
    pub fn gains(&self) -> Option<Resource<'a>> {
        self.writes.filter(|_| !self.may_lower)
    }

    /// What it can take from the hero.
    pub fn costs(&self) -> Option<Resource<'a>> {
        self.writes.filter(|_| self.may_lower)
    }

    /// The stat that it writes.
    pub fn stat(&self) -> Option<Stat> {
        if let Some(Resource::Stat(stat)) = self.writes { Some(stat) } else { None }
    }

    /// The item that it gives.
    pub fn gift(&self) -> Option<Id<ItemData>> {
        if let Some(Resource::Item(item)) = self.gains() { Some(item) } else { None }
    }

    /// Whether it names characters of a floor.
    pub fn names_cells(&self) -> bool {
        !self.clears.is_empty() || self.replaces.is_some() || self.lands_on.is_some()
    }

    /// Whether it does more than speak.
    pub fn changes_something(&self) -> bool {
        self.writes.is_some() || self.names_cells() || self.is_aimed || self.ends.is_some()
    }
}

impl Step {
    /// What it does, in order.
    pub fn effects(&self) -> impl Iterator<Item = Effect<'_>> + Clone {
        let &Self {
            ref say,
            who,
            take,
            give,
            count,
            stat,
            add,
            ref open,
            replace,
            with,
            ref set,
            ref clear,
            teleport,
            floor,
            end,
        } = self;
        let effects = [
            say.as_ref().map(|text| Effect::Say { who, text }),
            take.map(|item| HeroEffect::Take(Give { item, count }).into()),
            give.map(|item| HeroEffect::Give(Give { item, count }).into()),
            stat.map(|stat| HeroEffect::Add { stat, amount: add }.into()),
            open.as_ref().map(|marks| Effect::Open { floor, marks }),
            replace.zip(with).map(|(old, new)| Effect::Replace { floor, old, new }),
            set.as_ref().map(|name| HeroEffect::Flag { name, on: true }.into()),
            clear.as_ref().map(|name| HeroEffect::Flag { name, on: false }.into()),
            teleport.map(|mark| Effect::Teleport { floor, mark }),
            end.map(Effect::End),
        ];
        effects.into_iter().flatten()
    }

    /// What each of its effects reads and writes.
    pub fn accesses(&self) -> impl Iterator<Item = Access<'_>> + Clone {
        self.effects().map(Effect::access)
    }

    /// Whether it does more than speak.
    pub fn changes_something(&self) -> bool {
        self.accesses().any(|access| access.changes_something())
    }
}

impl Trigger {
    /// What each effect of its own steps, and of every choice's, reads and writes.
    pub fn accesses(&self) -> impl Iterator<Item = Access<'_>> {
        self.all_steps().flat_map(Step::accesses)
    }

    pub fn fires_once(&self) -> bool {
        self.once.unwrap_or_else(|| self.on != Moment::Talk || self.all_steps().any(Step::changes_something))
    }
}

fn changes<'a>(changes: &[StatChange]) -> impl Iterator<Item = HeroEffect<'a>> + Clone {
    changes.iter().copied().map(HeroEffect::Change)
}

fn gifts<'a>(gives: &[Give]) -> impl Iterator<Item = HeroEffect<'a>> + Clone {
    gives.iter().copied().map(HeroEffect::Give)
}

impl ItemData {
    /// What using it does, in order.
    pub fn effects(&self) -> impl Iterator<Item = Effect<'_>> + Clone {
        gifts(&self.give).chain(changes(&self.effect)).map(Effect::Hero).chain(self.power.map(Effect::Power))
    }
}

impl SkillData {
    /// What casting it does, once it is paid for.
    pub fn effects(&self) -> impl Iterator<Item = Effect<'_>> + Clone {
        changes(&self.effect).map(Effect::Hero).chain(self.power.map(Effect::Power))
    }
}

impl OfferData {
    /// What the buyer gets.
    pub fn effects(&self) -> impl Iterator<Item = HeroEffect<'_>> + Clone {
        changes(&self.effect).chain(gifts(&self.give))
    }
}
