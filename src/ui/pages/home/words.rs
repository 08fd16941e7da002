//! The permanent game in the player's words: needs, news, refusals, stamina and gloom.

use crate::content::{ItemData, Keep, Need, Stat, Tally, TowerData};
use crate::game::{Haul, HomeDenial, HomeEvent, MAX_PIECES, Piece, Standing};
use crate::ui::card::Card;
use crate::ui::gfx::SpriteId;
use crate::ui::view::{View, number, say, signed};
use crate::xdata::{Id, Rgb};

impl View<'_> {
    /// The hero from the front, from behind and from the side, in the skin being worn.
    pub fn hero_look(&self) -> [Option<SpriteId>; 3] {
        let actor = self.data.hero();
        let own = [actor.sprite, actor.sprite_up, actor.sprite_side];
        self.game.skin().map_or(own, |skin| [skin.sprite, skin.sprite_up, skin.sprite_side])
    }

    pub fn hero_portrait(&self) -> SpriteId {
        self.or_missing(self.hero_look()[0])
    }

    /// "2 h 05 min", "4 min 10 s".
    pub fn duration(&self, seconds: u64) -> String {
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        match hours {
            0 => say!(self, "span.minutes", m = minutes, s = format!("{:02}", seconds % 60)),
            _ => say!(self, "span.hours", h = hours, m = format!("{minutes:02}")),
        }
    }

    pub fn tally_name(&self, tally: Tally) -> String {
        say!(self, &format!("tally.{}", tally.name()))
    }

    /// "Win Moss Tower", "Attack 14".
    pub fn need_words(&self, need: Need) -> String {
        let (n, name) = (number(need.least), need.tower.map(|tower| self.name(tower)));
        match (need.count, need.stat, need.achievement, name) {
            (Some(Tally::Wins), .., Some(name)) if need.least == 1 => say!(self, "need.win", name = name),
            (Some(tally), .., Some(name)) => {
                say!(self, "need.in-tower", name = name, what = self.tally_name(tally), n = n)
            }
            (Some(tally), ..) => say!(self, "need.count", what = self.tally_name(tally), n = n),
            (_, Some(stat), ..) => say!(self, "need.stat", what = self.stat(stat), n = n),
            (.., earned, _) => say!(self, "need.achievement", name = earned.map_or("", |id| self.name(id))),
        }
    }

    /// Adds each need, with how far the player has come.
    pub fn add_needs(&self, card: &mut Card, standings: impl IntoIterator<Item = Standing>) {
        for standing in standings {
            let (mark, tone) = match standing {
                _ if standing.is_met() => (say!(self, "need.done"), self.color.good),
                Standing { need: Need { least: 1, .. }, .. } => (say!(self, "need.not-yet"), self.color.warn),
                Standing { has, .. } => (say!(self, "need.now", n = number(has)), self.color.warn),
            };
            let words = self.need_words(standing.need);
            card.text(say!(self, "need.line", need = words, mark = mark), tone);
        }
    }

    /// Adds what opens a tower, if it is shut.
    pub fn add_lock(&self, card: &mut Card, tower: Id<TowerData>) {
        if let Some(standings) = self.game.lock(tower) {
            card.rule();
            card.text(say!(self, "lock.opens"), self.color.accent);
            self.add_needs(card, standings);
        }
    }

    pub fn piece_name(&self, piece: Piece) -> String {
        say!(self, "gear.piece", name = self.name(piece.item), id = piece.id)
    }

    /// What kind of entity an item is, where that is not plain.
    pub fn keep_words(&self, item: &ItemData) -> Option<String> {
        let slot = item.wear.map_or("", |slot| self.name(slot));
        Some(match item.keep? {
            Keep::Borrowed => say!(self, "gear.borrowed", slot = slot),
            Keep::Gear if self.is_village() => slot.into(),
            Keep::Gear => say!(self, "gear.found", slot = slot),
            Keep::Food => say!(self, "food.kind"),
            Keep::Skin => say!(self, "skin.kind"),
            Keep::Bag | Keep::Relic | Keep::Permanent => return None,
        })
    }

    /// "4 mogu, Berries".
    pub fn haul_words(&self, haul: &Haul) -> String {
        let mogu = say!(self, "shop.price", n = number(haul.mogu), stat = self.stat(Stat::Mogu));
        let items = haul.items.iter().map(|(&item, &count)| self.counted(item, count));
        [mogu].into_iter().chain(items).collect::<Vec<_>>().join(&say!(self, "gear.comma"))
    }

    /// "Stamina +10", "Gloom -5": those of the two that are not 0.
    pub fn mood_changes(&self, stamina: i64, cheer: i64) -> Vec<String> {
        let changes =
            [("stamina.name", stamina), ("gloom.name", -cheer)].into_iter().filter(|&(_, by)| by != 0);
        changes.map(|(key, by)| say!(self, "effect.add", stat = say!(self, key), n = signed(by))).collect()
    }

    pub fn home_news(&self, event: &HomeEvent) -> Option<(String, Rgb)> {
        let (color, comma) = (self.color, say!(self, "gear.comma"));
        Some(match *event {
            HomeEvent::Stowed { first, count: 1 } => {
                (say!(self, "news.stowed", name = self.piece_name(first)), color.magic)
            }
            HomeEvent::Stowed { first, count } => {
                (say!(self, "news.stowed", name = self.counted(first.item, count as i64)), color.magic)
            }
            HomeEvent::Equipped(piece) => {
                (say!(self, "news.equipped", name = self.piece_name(piece)), color.text)
            }
            HomeEvent::Unequipped(piece) => {
                (say!(self, "news.unequipped", name = self.piece_name(piece)), color.dim)
            }
            HomeEvent::Sold { mogu, .. } => (say!(self, "news.sold", n = number(mogu)), color.warn),
            HomeEvent::Ate { food, stamina, cheer } => {
                let gains = self.mood_changes(stamina, cheer).join(&comma);
                (say!(self, "news.ate", name = self.name(food), gains = gains), color.good)
            }
            HomeEvent::Cheered(by) => (self.mood_changes(0, by).pop()?, color.good),
            HomeEvent::TooTired => (say!(self, "news.too-tired"), color.dim),
            HomeEvent::Beat { monster, ref loot } => {
                (say!(self, "news.beat", name = self.name(monster), loot = self.haul_words(loot)), color.good)
            }
            HomeEvent::Picked(item) => (say!(self, "log.got", name = self.name(item)), color.good),
            HomeEvent::Fled => (say!(self, "news.fled"), color.dim),
            HomeEvent::Achieved(id) => (say!(self, "news.achieved", name = self.name(id)), color.gold),
            HomeEvent::Unlocked(id) => (say!(self, "news.unlocked", name = self.name(id)), color.accent),
            HomeEvent::Dressed(_) | HomeEvent::Met(_) => return None,
        })
    }

    pub fn home_denial_words(&self, denial: &HomeDenial) -> String {
        let key = match *denial {
            HomeDenial::Tired { needs, has } => return say!(self, "deny.tired", n = number(needs - has)),
            HomeDenial::BagFull => return say!(self, "deny.bag-full", n = MAX_PIECES),
            HomeDenial::KeyUsed(key) => return say!(self, "deny.key-used", name = self.name(key)),
            HomeDenial::Away => "deny.away",
            HomeDenial::Locked { .. } => "deny.locked",
            HomeDenial::NotYet { .. } => "deny.not-yet",
            HomeDenial::Taken(_) => "deny.taken",
            HomeDenial::NotGloomy => "deny.not-gloomy",
            HomeDenial::Worn(_) => "deny.worn",
            HomeDenial::NotGear(_) => "deny.not-gear",
            HomeDenial::NoSpares => "deny.no-spares",
            HomeDenial::NoSuchPiece(_)
            | HomeDenial::NotWorn(_)
            | HomeDenial::NoBuyer
            | HomeDenial::NoSuchSkin(_)
            | HomeDenial::NothingMet => "refuse.not-now",
        };
        say!(self, key)
    }

    /// "80/100", coloured by whether it covers a segment.
    pub fn stamina_words(&self) -> Option<(String, Rgb)> {
        let (rules, left) = (self.data.stamina()?, self.game.profile().home.stamina.left(self.data)?);
        let is_low = left < rules.per_floor * i64::from(self.data.game().segment);
        Some((format!("{left}/{}", rules.most), if is_low { self.color.bad } else { self.color.good }))
    }

    pub fn gloom_words(&self) -> Option<(String, Rgb)> {
        let gloom = self.data.gloom().map(|_| self.game.profile().home.gloom_share(self.data))?;
        Some((format!("{gloom}%"), if gloom > 0 { self.color.magic } else { self.color.dim }))
    }

    /// Adds the stamina and the gloom, where the data has them.
    pub fn add_mood(&self, card: &mut Card) {
        for (key, words) in [("stamina.name", self.stamina_words()), ("gloom.name", self.gloom_words())] {
            words.into_iter().for_each(|(words, tone)| card.pair(say!(self, key), words, tone));
        }
    }

    pub fn stamina_card(&self) -> Card {
        let Some(rules) = self.data.stamina() else { return Card::default() };
        let mut card = Card::new(rules.sprite, say!(self, "stamina.name"));
        card.note = self.stamina_words();
        card.text(
            say!(self, "stamina.about", each = rules.per_floor, pay = rules.tired_pay),
            self.color.text,
        );
        if let wait @ 1.. = self.game.profile().home.stamina.full_in(self.data, self.game.options().clock) {
            card.pair(say!(self, "stamina.full-in"), self.duration(wait), self.color.info);
        }
        card
    }

    pub fn gloom_card(&self) -> Card {
        let mut card = Card::new(self.data.gloom().and_then(|rules| rules.sprite), say!(self, "gloom.name"));
        card.note = self.gloom_words();
        card.text(say!(self, "gloom.about"), self.color.text);
        card
    }

    /// Adds what the last run took from its pay, and what it left the hero with.
    pub fn add_trip(&self, card: &mut Card) {
        let (trip, color) = (&self.game.profile().home.trip, self.color);
        for (key, lost) in [("trip.tired", trip.lost_to_tiredness), ("trip.gloomy", trip.lost_to_gloom)] {
            if lost > 0 {
                card.pair(say!(self, key), signed(-lost), color.bad);
            }
        }
        let moods = [
            ("stamina.name", self.stamina_words(), -trip.stamina),
            ("gloom.name", self.gloom_words(), trip.gloom),
        ];
        for (key, (world, tone), by) in
            moods.into_iter().filter_map(|(key, words, by)| Some((key, words?, by)))
        {
            let words =
                if by == 0 { world } else { say!(self, "trip.changed", world = world, by = signed(by)) };
            card.pair(say!(self, key), words, tone);
        }
        for &tower in &trip.unlocked {
            card.text(say!(self, "news.unlocked", name = self.name(tower)), color.accent);
        }
        if !trip.achieved.is_empty() {
            let names: Vec<_> = trip.achieved.iter().map(|&id| self.name(id)).collect();
            card.text(say!(self, "news.achieved", name = names.join(&say!(self, "gear.comma"))), color.gold);
            let prizes = trip.achieved.iter().filter_map(|&id| Some(self.data.get(id)?.mogu));
            self.add_prize(card, prizes.fold(0, i64::saturating_add));
        }
    }

    /// Adds the mogu that achievements pay, if any.
    pub fn add_prize(&self, card: &mut Card, mogu: i64) {
        if mogu > 0 {
            card.pair(self.stat(Stat::Mogu), signed(mogu), self.color.gold);
        }
    }
}
