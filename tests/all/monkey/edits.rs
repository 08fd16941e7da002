//! The data that the monkey plays with: a mod that comes, goes and is renamed, and numbers pushed to their limits.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use sporespire::check;
use sporespire::content::{Data, Loaded};
use sporespire::xdata::shape::Shape;
use sporespire::xdata::{Overlay, Sources};

use super::Random;
use crate::support::data_with;

/// `NOW` is the prefix of its ids, and `WAS` their former one.
const GUEST: &str = r#"
    <monster id="NOW-rat" was="WAS-rat" extends="slime"/>
    <item id="NOW-club" was="WAS-club" keep="gear" wear="weapon" worth="3"><effect stat="patk" add="1"/></item>
    <item id="NOW-token" was="WAS-token" keep="permanent"/>
    <offer id="NOW-gift" was="WAS-gift" currency="mogu" price="3"><give item="NOW-club"/></offer>
    <shop id="smith" append="offers" offers="NOW-gift"/>
    <floor-template id="NOW-den" was="WAS-den">
      <rows>
        @.ckt
        .rPm.
        tP.r>
      </rows>
      <legend char="r" monster="NOW-rat"/><legend char="c" item="NOW-club"/><legend char="t" item="NOW-token"/>
      <legend char="k" item="purple-key"/><legend char="P" tile="purple-door"/><legend char="m" item="mogu-pouch"/>
    </floor-template>
    <tower id="NOW-tower" was="WAS-tower" extends="moss" floors="4" segment="2" win-mogu="300">
      <floor template="NOW-den"/><floor template="NOW-den" at="3"/>
    </tower>"#;

fn guest(world: &str, was: &str) -> String {
    format!("<data>{}</data>", GUEST.replace("NOW", world).replace("WAS", was))
}

/// The shipped data, with or without the guest mod.
pub fn mildly(random: &mut Random) -> Data {
    if random.random_ratio(1, 4) { data_with(&[]) } else { data_with(&[("guest.xml", &guest("t", "u"))]) }
}

/// It may not pass its checks.
pub fn wildly(data: &Data, random: &mut Random) -> Loaded {
    let guest = [guest("t", "u"), guest("u", "t"), "<data/>".into()];
    let numbers: Vec<_> = (0..random.random_range(0..8)).filter_map(|_| number(data, random)).collect();
    let files = [("guest.xml", &**guest.choose(random).unwrap()), ("numbers.xml", &numbers.concat())];
    check::quick_with(&Sources::default(), &Overlay::of(&files))
}

/// One number of one definition, set to something in its range.
fn number(data: &Data, random: &mut Random) -> Option<String> {
    let numbers = |table: &&sporespire::xdata::Table| {
        table.kind.record.fields.iter().filter_map(|field| match *field.shape {
            Shape::Int { min, max } => Some((&field.name, min, max)),
            _ => None,
        })
    };
    let table = data.tables().filter(|table| numbers(table).next().is_some()).choose(random)?;
    let shipped = table.concrete().filter(|entry| !entry.id.starts_with("t-") && !entry.id.starts_with("u-"));
    let (id, (field, min, max)) = (shipped.choose(random)?.id, numbers(&table).choose(random)?);
    let value = *[min, max, min + 1, random.random_range(0..100), max / 2].choose(random)?;
    Some(format!(r#"<{} id="{id}" {field}="{}"/>"#, table.kind.name, value.clamp(min, max)))
}
