//! The cards that explain monsters, items, doors and whatever else is on a cell.

use super::card::Card;
use super::intent::Tool;
use super::view::{View, number, say};
use crate::content::{Give, ItemData, Keep, Stat, StatChange, TileData, Trait};
use crate::rules::{self, EntityId, EntityKind, Foe, Forecast, Goal, Place, Role, Scale, Walker, short};
use crate::xdata::Id;

impl View<'_> {
    /// `None` for bare floor and walls.
    pub fn cell_card(&self, place: Place) -> Option<Card> {
        if self.is_cave() {
            return self.cave_card(place.pos);
        }
        let entities =
            self.level.entities_at(self.world, place).filter_map(|entity| self.entity_card(entity));
        let card = entities.last().or_else(|| self.stairs_card(place)).or_else(|| self.scenery_card(place));
        let harm = Walker::new(self.level, self.world).harm(place, self.world.hero[Stat::Hp]);
        if harm == 0 || self.level.is_wall(self.world, place) {
            return card;
        }
        let mut card = card.unwrap_or_else(|| Card::new(None, say!(self, "cell.danger")));
        card.rule();
        card.text(say!(self, "cell.harm", n = number(harm)), self.color.warn);
        Some(card)
    }

    pub fn entity_card(&self, entity: EntityId) -> Option<Card> {
        let with = |mut card: Card, text: String, color| {
            card.text(text, color);
            Some(card)
        };
        let (color, tile) = (self.color, || self.tile_card(entity));
        match *self.level.role(entity) {
            Role::Monster(_) => Some(self.foe_card(&*self.level.foe(self.world, entity)?)),
            Role::Item { item, one_of: false, .. } => Some(self.item_card(item, self.level.scale(entity))),
            Role::Item { item, one_of: true, .. } => {
                with(self.item_card(item, self.level.scale(entity)), say!(self, "item.one-of"), color.gold)
            }
            Role::Door(key) => {
                let (mut card, held) = (tile()?, self.world.hero.bag.count(key));
                card.text(say!(self, "cell.door", name = self.name(key)), color.text);
                card.pair(
                    say!(self, "cell.held"),
                    number(held),
                    if held > 0 { color.good } else { color.bad },
                );
                Some(card)
            }
            Role::Gate => with(tile()?, say!(self, "cell.gate"), color.text),
            Role::Ground { one_way: Some(_) } => with(tile()?, say!(self, "cell.one-way"), color.text),
            Role::Ground { one_way: None } | Role::Block => self.named_tile(entity).and_then(|_| tile()),
            Role::Npc(npc) => {
                with(Card::new(Some(self.sprite(npc)), self.name(npc)), say!(self, "cell.npc"), color.dim)
            }
            Role::Shop(shop) => {
                let mut card = Card::new(Some(self.sprite(shop)), self.name(shop));
                for deal in rules::deals(self.level, self.world, entity).take(6) {
                    card.pair(self.offer_name(deal.offer.id), number(deal.price), color.gold);
                }
                Some(card)
            }
            Role::Tower(tower) => {
                let about = self.data.get(tower)?.about.as_ref().map_or("", |about| self.texts.phrase(about));
                let mut card = with(Card::new(None, self.name(tower)), about.into(), color.text)?;
                self.add_lock(&mut card, tower);
                Some(card)
            }
            Role::Warp(to) => {
                let place = self.level.entity(entity).place;
                let under = self.level.entities_at(self.world, place).find_map(|other| self.tile_card(other));
                let words = match self.level.layout.number(to.floor) {
                    _ if to.floor == place.floor => say!(self, "cell.warp"),
                    floor => say!(self, "cell.to-floor", n = floor),
                };
                with(under.unwrap_or_default(), words, color.text)
            }
            Role::Missing => {
                with(Card::new(Some(self.or_missing(None)), ""), say!(self, "cell.missing"), color.dim)
            }
            Role::Secret => None,
        }
    }

    /// The tile of an entity that is one.
    pub fn tile(&self, entity: EntityId) -> Option<&TileData> {
        match self.level.entity(entity).kind {
            EntityKind::Tile(tile) | EntityKind::Gate { tile, .. } => self.data.get(tile),
            _ => None,
        }
    }

    fn named_tile(&self, entity: EntityId) -> Option<&TileData> {
        self.tile(entity).filter(|tile| tile.name.is_some())
    }

    fn tile_card(&self, entity: EntityId) -> Option<Card> {
        self.tile(entity).map(|tile| Card::new(tile.sprite, self.name(tile.id)))
    }

    fn scenery_card(&self, place: Place) -> Option<Card> {
        let tile_map = self.level.mode.tile_map()?;
        if let Some(map) = tile_map.exit(place.pos).and_then(|exit| self.data.get(exit.map?)) {
            return Some(Card::new(None, self.texts.name(&map.name, map.id)));
        }
        let tile = tile_map
            .tiles_at(place.pos)
            .rev()
            .filter_map(|tile| self.data.get(tile))
            .find(|tile| tile.name.is_some())?;
        Some(Card::new(tile.sprite, self.name(tile.id)))
    }

    fn stairs_card(&self, place: Place) -> Option<Card> {
        let layout = &self.level.layout;
        let theme = self.data.get(layout.theme(self.data, place.floor))?;
        let (sprite, words) = match self.level.layout.stairs(place) {
            Some(to) => {
                let words = say!(self, "cell.to-floor", n = layout.number(to.floor));
                (if to.floor > place.floor { theme.up } else { theme.down }, words)
            }
            None if !self.level.layout.is_way_out(place) => return None,
            None if layout.goal == Goal::Top => (theme.up, say!(self, "cell.top")),
            None => (theme.up, say!(self, "cell.way-out")),
        };
        let mut card = Card::new(sprite, say!(self, "cell.stairs"));
        card.text(words, self.color.text);
        Some(card)
    }

    /// A monster's numbers as it would fight the hero.
    fn foe_stats(&self, foe: &Foe) -> [(Stat, i64); 5] {
        let own = |stat, value| {
            (stat, if foe.traits.contains(&Trait::Mimic) { self.world.hero.fighting(stat) } else { value })
        };
        let ([patk, matk], [pdef, mdef]) = (foe.attack, foe.defence);
        [
            (Stat::Hp, foe.hp),
            own(Stat::Patk, patk),
            own(Stat::Pdef, pdef),
            own(Stat::Matk, matk),
            own(Stat::Mdef, mdef),
        ]
    }

    /// Its HP, the stronger of its attacks, and its defence, in a line.
    pub fn foe_gist(&self, foe: &Foe) -> String {
        let [hp, patk, pdef, matk, _] = self.foe_stats(foe).map(|(_, value)| value);
        let key = if matk > patk { "book.gist-magic" } else { "book.gist" };
        say!(self, key, hp = short(hp), attack = short(patk.max(matk)), defence = short(pdef))
    }

    /// A monster and the forecast of its fight.
    pub fn fight_card(&self, foe: &Foe) -> Card {
        let (hero, color) = (&self.world.hero, self.color);
        let mut card = Card::new(Some(self.sprite(foe.id)), self.name(foe.id));
        let monster = self.data.get(foe.id);
        card.note = monster.filter(|monster| monster.boss).map(|_| (say!(self, "foe.boss"), color.bad));
        let faster = foe.spd > hero[Stat::Spd] && !foe.traits.contains(&Trait::FirstStrike);
        foe.traits.iter().for_each(|&rule| card.text(self.trait_words(rule), color.magic));
        if faster {
            card.text(say!(self, "foe.faster", n = number(foe.spd)), color.magic);
        }
        for (stat, value) in self.foe_stats(foe) {
            if value > 0 || !matches!(stat, Stat::Matk | Stat::Mdef) {
                card.pair(self.stat(stat), number(value), color.text);
            }
        }
        card.rule();
        self.add_forecast(&mut card, &foe.forecast(hero));
        card
    }

    /// The same with what beating it gives.
    pub fn foe_card(&self, foe: &Foe) -> Card {
        let (mut card, color, monster) = (self.fight_card(foe), self.color, self.data.get(foe.id));
        let (gold, exp) = foe.reward(&self.world.hero);
        card.text(say!(self, "foe.reward", gold = number(gold), exp = number(exp)), color.gold);
        if let Some(monster) = monster {
            monster.give.iter().for_each(|give| card.text(self.counted(give.item, give.count), color.gold));
            if monster.mogu > 0 {
                card.text(self.change_words(Stat::Mogu, monster.mogu), color.warn);
            }
        }
        card
    }

    fn add_forecast(&self, card: &mut Card, forecast: &Forecast) {
        let color = self.color;
        match forecast.fight {
            Some(fight) => {
                let label = say!(self, if forecast.fatal { "foe.fatal" } else { "foe.cost" });
                card.pair(
                    label,
                    say!(self, "foe.hp", n = number(fight.damage)),
                    self.danger(Some(fight.damage)),
                );
                card.pair(say!(self, "foe.rounds"), number(fight.rounds), color.text);
            }
            None => card.text(say!(self, "foe.unbeatable"), color.bad),
        }
        let mut saved = 0;
        for point in &forecast.breakpoints {
            let label = say!(self, "foe.more-attack", n = number(point.attack));
            match point.saves {
                Some(saves) if saves <= saved => {}
                Some(saves) => card.pair(label, say!(self, "foe.saves", n = number(saves)), color.good),
                None => card.pair(
                    label,
                    say!(self, "foe.hp", n = number(point.damage)),
                    self.danger(Some(point.damage)),
                ),
            }
            saved = saved.max(point.saves.unwrap_or(0));
        }
        if let Some(saves) =
            forecast.defence_saves.filter(|_| forecast.fight.is_some_and(|fight| fight.damage > 0))
        {
            let tone = if saves > 0 { color.good } else { color.faint };
            card.pair(say!(self, "foe.more-defence"), say!(self, "foe.saves", n = number(saves)), tone);
        }
    }

    pub fn item_card(&self, id: Id<ItemData>, scale: Scale) -> Card {
        let mut card = Card::new(Some(self.sprite(id)), self.name(id));
        let Some(item) = self.data.get(id) else { return card };
        card.note = match item.kept() {
            Some(Keep::Relic) => Some((say!(self, "item.relic"), self.color.magic)),
            Some(Keep::Permanent) => Some((say!(self, "item.permanent"), self.color.warn)),
            _ => self.keep_words(item).map(|words| (words, self.color.magic)),
        };
        item.about.iter().for_each(|about| card.text(self.texts.phrase(about), self.color.text));
        self.add_gains(
            &mut card,
            &item.effect,
            &item.give,
            if item.is_usable() || item.lasts() { Scale::NONE } else { scale },
        );
        card
    }

    /// Adds what some effects do, and each gift with what it does in turn.
    pub fn add_gains(&self, card: &mut Card, effects: &[StatChange], gives: &[Give], scale: Scale) {
        effects.iter().for_each(|&effect| card.text(self.effect_words(effect, scale), self.color.good));
        for give in gives {
            card.text(self.counted(give.item, give.count), self.color.gold);
            if let Some(item) = self.data.get(give.item) {
                item.about.iter().for_each(|about| card.text(self.texts.phrase(about), self.color.dim));
                self.add_gains(card, &item.effect, &[], if item.is_usable() { Scale::NONE } else { scale });
            }
        }
    }

    /// The statuses that have an icon and that the hero has now, each with its card.
    pub fn statuses(&self) -> impl Iterator<Item = Card> {
        let held = self.art.look.status.iter().filter(|status| self.world.hero[status.stat] > 0);
        held.map(|status| {
            let mut card = Card::new(Some(status.sprite), self.stat(status.stat));
            card.text(self.change_words(status.stat, self.world.hero[status.stat]), self.color.magic);
            card
        })
    }

    pub fn tool_card(&self, tool: Tool) -> Card {
        let id = match tool {
            Tool::Item(item) => return self.item_card(item, Scale::NONE),
            Tool::Skill(skill) => skill,
        };
        let mut card = Card::new(Some(self.sprite(id)), self.name(id));
        if let Some(skill) = self.data.get(id) {
            card.note = Some((say!(self, "bag.mp", n = number(skill.mp)), self.color.info));
            match &skill.about {
                Some(about) => card.text(self.texts.phrase(about), self.color.text),
                None => self.add_gains(&mut card, &skill.effect, &[], Scale::NONE),
            }
        }
        card
    }
}
