//! The undo history is most of a save, so in a file its steps are packed. In JSON they are as they are declared.
//!
//! Nearly every step moves the hero and changes at most some stats, the bag and which entities are present. Those
//! are a run of small numbers; any other change is written whole, in a list of its own.

use foldhash::HashMap;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::common::{Counts, Name, Place, Stat};

/// A save keeps the opening state, and this many steps to undo and as many to redo.
pub const MAX_STEPS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct Step<C> {
    pub at: Place,
    /// `None` for a plain walk.
    pub change: Option<C>,
}

/// A change of nothing but stats, the bag and which entities are present.
pub type Plain = (Vec<(Stat, i64)>, Counts, Vec<u32>);
pub type PlainRef<'a> = (&'a [(Stat, i64)], &'a [(Name, i64)], &'a [u32]);

/// What a step changes, in some version of the record.
pub trait Packed: Serialize + DeserializeOwned {
    fn as_plain(&self) -> Option<PlainRef<'_>>;

    fn from_plain(plain: Plain) -> Self;
}

/// What follows a step's place.
const WALK: u64 = 0;
const PLAIN: u64 = 1;
const WHOLE: u64 = 2;

pub fn serialize<C: Packed, S: Serializer>(steps: &[Step<C>], serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return steps.serialize(serializer);
    }
    let (mut numbers, mut items, mut whole) =
        (Writer(Vec::with_capacity(16 * steps.len())), Vec::new(), Vec::new());
    let mut known = HashMap::default();
    for Step { at: (floor, (x, y)), change } in steps {
        for part in [*floor, x.cast_unsigned(), y.cast_unsigned()] {
            numbers.put(part.into());
        }
        let Some((stats, bag, entities)) = change.as_ref().and_then(C::as_plain) else {
            numbers.put(if change.is_some() { WHOLE } else { WALK });
            whole.extend(change);
            continue;
        };
        numbers.put(PLAIN);
        numbers.list(stats, |&(stat, value)| [stat as u64, value.cast_unsigned()]);
        numbers.list(bag, |(item, count)| {
            let index = *known.entry(item).or_insert_with(|| {
                items.push(item);
                items.len() as u64 - 1
            });
            [index, count.cast_unsigned()]
        });
        numbers.list(entities, |&entity| [entity.into()]);
    }
    (steps.len(), numbers, items, whole).serialize(serializer)
}

pub fn deserialize<'de, C: Packed, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Step<C>>, D::Error> {
    if deserializer.is_human_readable() {
        return Vec::deserialize(deserializer);
    }
    let (count, numbers, items, whole): (usize, &[u8], Vec<Name>, Vec<C>) =
        Deserialize::deserialize(deserializer)?;
    unpack(count, Reader(numbers), &items, whole.into_iter())
        .ok_or_else(|| D::Error::custom("the steps are garbled"))
}

fn unpack<C: Packed>(
    count: usize,
    mut numbers: Reader,
    items: &[Name],
    mut whole: impl Iterator<Item = C>,
) -> Option<Vec<Step<C>>> {
    // A step takes four bytes at least.
    if count > (2 * MAX_STEPS + 1).min(numbers.0.len() / 4) {
        return None;
    }
    let mut steps = Vec::with_capacity(count);
    for _ in 0..count {
        let at =
            (numbers.take()?, (numbers.take::<u16>()?.cast_signed(), numbers.take::<u16>()?.cast_signed()));
        let change = match numbers.take()? {
            WALK => None,
            WHOLE => Some(whole.next()?),
            PLAIN => {
                let (mut stats, mut bag, mut entities) = Plain::default();
                numbers.list(&mut stats, |it| Some((Stat::from_index(it.take()?)?, it.value()?)))?;
                numbers.list(&mut bag, |it| Some((items.get(it.take::<usize>()?)?.clone(), it.value()?)))?;
                numbers.list(&mut entities, Reader::take)?;
                Some(C::from_plain((stats, bag, entities)))
            }
            _ => return None,
        };
        steps.push(Step { at, change });
    }
    (numbers.0.is_empty() && whole.next().is_none()).then_some(steps)
}

/// Numbers in LEB128: seven bits to a byte, the lowest first, with the top bit set on all but the last.
struct Writer(Vec<u8>);

impl Writer {
    fn put(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn list<'a, T, const N: usize>(&mut self, list: &'a [T], mut numbers: impl FnMut(&'a T) -> [u64; N]) {
        self.put(list.len() as u64);
        for member in list {
            for number in numbers(member) {
                self.put(number);
            }
        }
    }
}

impl Serialize for Writer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    fn value(&mut self) -> Option<i64> {
        self.take().map(u64::cast_signed)
    }

    /// The list grows as it is read, so a false length allocates nothing.
    fn list<T>(&mut self, list: &mut Vec<T>, member: impl Fn(&mut Self) -> Option<T>) -> Option<()> {
        (0..self.take::<u64>()?).try_for_each(|_| member(self).map(|member| list.push(member)))
    }
}
