//! A set of small numbers that is cheap to copy.

/// A set of indices below a fixed size.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    /// The set of those `indices` that are below `size`.
    pub fn of(size: usize, indices: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::new(size);
        indices.into_iter().filter(|&index| index < size).for_each(|index| bits.insert(index));
        bits
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The members, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    /// The indices that are in just one of the two sets.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(own, other)| own ^ other))
    }

    /// The least member, from `start` on, that is also in `other`.
    #[inline]
    pub fn first_shared(&self, other: &Self, start: usize) -> Option<usize> {
        let shared = self.0.iter().zip(&other.0).map(|(own, other)| own & other).enumerate().skip(start / 64);
        let mut words = shared
            .map(|(at, word)| (at, if at == start / 64 { word & u64::MAX << (start % 64) } else { word }));
        words.find(|&(_, word)| word != 0).map(|(at, word)| at * 64 + word.trailing_zeros() as usize)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// How many members are also in `other`.
    pub fn shared(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(own, other)| (own & other).count_ones()).sum()
    }

    pub fn last(&self) -> Option<usize> {
        self.0.iter().rposition(|&word| word != 0).map(|at| at * 64 + self.0[at].ilog2() as usize)
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(at, word)| {
        let rest = |word: &u64| Some(word & (word - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(word).filter(|&word| word != 0), rest)
            .map(move |word| at * 64 + word.trailing_zeros() as usize)
    })
}

impl Clone for Bits {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}
