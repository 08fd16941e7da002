//! Eating in the village.

use crate::content::{Data, ItemData, Keep, Tally};
use crate::game::event::{Denial, HomeEvent};
use crate::game::profile::{Haul, Profile};
use crate::rules::Refusal;
use crate::xdata::{GetData, Id};

/// The stamina and the cheer that a food would give now.
pub fn benefit(data: &Data, profile: &Profile, food: &ItemData) -> (i64, i64) {
    let home = &profile.home;
    ({ home.stamina }.restore(data, food.stamina), food.cheer.min(home.gloom))
}

pub fn eat(data: &Data, profile: &mut Profile, food: Id<ItemData>) -> Result<HomeEvent, Denial> {
    let food = data.items.get_data(food.as_str())?;
    if profile.purse.count(food.id) == 0 {
        return Err(Refusal::NotHeld(food.id).into());
    } else if benefit(data, profile, food) == (0, 0) {
        return Err(Refusal::NoEffect.into());
    }
    profile.purse.credit(&Haul::of(food.id, -1));
    let home = &mut profile.home;
    home.add_to_record(Tally::Meals, 1);
    let (stamina, cheer) = (home.stamina.restore(data, food.stamina), home.lift_gloom(food.cheer));
    Ok(HomeEvent::Ate { food: food.id, stamina, cheer })
}

pub fn is_food(data: &Data, item: Id<ItemData>) -> bool {
    data.get(item).is_some_and(|item| item.keep == Some(Keep::Food))
}
