//! A typed bit set.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// A value that a [`Set`] can hold: a small index with a type of its own.
pub trait Member: Copy {
    /// The value's place, counted from 0.
    fn index(self) -> usize;
    /// The value at a place, which must be in the type's range.
    fn from_index(index: usize) -> Self;
}

/// A set of up to `64 * W` values. `&`, `|`, `^` and `-` are the set operations.
///
/// ```
/// use hyper_sudoku::plugin::{Digit, DigitSet, Member};
///
/// let low: DigitSet = (0..3).map(Digit::from_index).collect();
/// let rest = low - DigitSet::of(Digit::from_index(0));
/// assert_eq!(rest.pair().map(|pair| pair.map(Digit::value)), Some([2, 3]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<T, const W: usize> {
    /// The member with index `i` is bit `i % 64` of word `i / 64`.
    words: [u64; W],
    member: PhantomData<T>,
}

impl<T: Member, const W: usize> Set<T, W> {
    /// The set without members.
    pub const EMPTY: Self = Self::from_words([0; W]);

    /// How many members there is room for.
    pub(crate) const CAPACITY: usize = 64 * W;

    pub(crate) const fn from_words(words: [u64; W]) -> Self {
        Self { words, member: PhantomData }
    }

    /// Which word holds a member. The `% W` changes nothing, but spares a bounds check.
    #[inline]
    fn word_index(member: T) -> usize {
        member.index() / 64 % W
    }

    /// The set of one member.
    #[inline]
    pub fn of(member: T) -> Self {
        let mut words = [0; W];
        if W == 2 {
            // This keeps both words in registers, where indexing would not.
            let bit = 1 << (member.index() % 64);
            let high = bit * Self::word_index(member) as u64;
            words.copy_from_slice(&[bit ^ high, high]);
        } else {
            words[Self::word_index(member)] = 1 << (member.index() % 64);
        }
        Self::from_words(words)
    }

    /// The members at the first `count` places.
    #[inline]
    pub fn first_n(count: usize) -> Self {
        Self::from_words(std::array::from_fn(|word_index| {
            let bits = count.saturating_sub(word_index * 64);
            if bits < 64 { (1 << bits) - 1 } else { u64::MAX }
        }))
    }

    /// Whether `member` is in the set.
    #[inline]
    pub fn contains(self, member: T) -> bool {
        (self.words[Self::word_index(member)] >> (member.index() % 64)) & 1 == 1
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, member: T) {
        if W == 2 {
            *self |= Self::of(member);
        } else {
            // Building a wide set of one member and reading it back would stall on memory.
            self.words[Self::word_index(member)] |= 1 << (member.index() % 64);
        }
    }

    /// Takes a member out.
    #[inline]
    pub fn remove(&mut self, member: T) {
        *self -= Self::of(member);
    }

    /// The set with one more member.
    #[inline]
    #[must_use]
    pub fn with(mut self, member: T) -> Self {
        self.insert(member);
        self
    }

    /// The set less one member.
    #[inline]
    #[must_use]
    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    /// Whether the set has no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.words.iter().fold(0, |any, word| any | word) == 0
    }

    /// How many members the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no more than `count` members. For a small count this beats `len`.
    #[inline]
    pub fn has_at_most(self, count: usize) -> bool {
        if W > 2 {
            return self.len() <= count;
        }
        // Clear the lowest bit `count` times, and see whether any is left.
        if W == 1 {
            (0..count).fold(self.words[0], |bits, _| bits & bits.wrapping_sub(1)) == 0
        } else {
            (0..count).fold(self.two_words(), |bits, _| bits & bits.wrapping_sub(1)) == 0
        }
    }

    /// A set of two words as one number.
    #[inline]
    fn two_words(self) -> u128 {
        u128::from(self.words[W - 1]) << 64 | u128::from(self.words[0])
    }

    /// Whether the sets share a member.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every member is in `other` too.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The highest member.
    #[inline]
    pub fn last(self) -> Option<T> {
        let (index, word) = self.words.into_iter().enumerate().rfind(|&(_, word)| word != 0)?;
        Some(T::from_index(index * 64 + word.ilog2() as usize))
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<T> {
        let mut members = self.iter();
        let first = members.next()?;
        if members.remaining.is_empty() { Some(first) } else { None }
    }

    /// The members, if there are exactly two.
    #[inline]
    pub fn pair(self) -> Option<[T; 2]> {
        let mut members = self.iter();
        let first = members.next()?;
        let second = members.remaining.single()?;
        Some([first, second])
    }

    /// The members that come after `member`.
    #[inline]
    #[must_use]
    pub fn after(self, member: T) -> Self {
        self - Self::first_n(member.index() + 1)
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(self) -> Members<T, W> {
        Members { remaining: self }
    }

    /// The same as `iter().fold`, with a tight loop for each word. That is the faster way for more
    /// than a handful of members.
    #[inline]
    pub fn fold_many<B>(self, mut result: B, mut add: impl FnMut(B, T) -> B) -> B {
        for (word_index, mut word) in self.words.into_iter().enumerate() {
            while word != 0 {
                let index = word_index * 64 + word.trailing_zeros() as usize;
                result = add(result, T::from_index(index));
                word &= word - 1;
            }
        }
        result
    }

    /// The members that pass a test.
    #[inline]
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        // Written so that it needs no branch.
        self.iter()
            .map(|member| if keep(member) { Self::of(member) } else { Self::EMPTY })
            .collect()
    }

    /// The same members in a set of another width, which must have room for them.
    #[inline]
    pub fn resize<const V: usize>(self) -> Set<T, V> {
        debug_assert!(self.words.iter().skip(V).all(|&word| word == 0));
        Set::from_words(std::array::from_fn(|index| self.words.get(index).copied().unwrap_or(0)))
    }
}

impl<T: Member> Set<T, 1> {
    /// The set as a number, with bit `i` for the member with index `i`.
    #[inline]
    pub fn bits(self) -> u64 {
        self.words[0]
    }

    /// The set with these [`bits`](Self::bits).
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self::from_words([bits])
    }
}

/// The members of a [`Set`], lowest first.
#[derive(Clone)]
pub struct Members<T, const W: usize> {
    remaining: Set<T, W>,
}

impl<T: Member, const W: usize> Iterator for Members<T, W> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        if W == 2 {
            // Asking which word is current would be a branch that the processor cannot predict.
            let bits = self.remaining.two_words();
            if bits == 0 {
                return None;
            }
            let rest = bits & (bits - 1);
            self.remaining.words.copy_from_slice(&[rest as u64, (rest >> 64) as u64]);
            return Some(T::from_index(bits.trailing_zeros() as usize));
        }
        for (word_index, word) in self.remaining.words.iter_mut().enumerate() {
            if *word != 0 {
                let index = word_index * 64 + word.trailing_zeros() as usize;
                // This clears the lowest bit.
                *word &= *word - 1;
                return Some(T::from_index(index));
            }
        }
        None
    }

    #[inline]
    fn fold<B, F: FnMut(B, T) -> B>(self, mut result: B, mut add: F) -> B {
        if W != 2 {
            return self.remaining.fold_many(result, add);
        }
        for member in self {
            result = add(result, member);
        }
        result
    }
}

impl<T: Member, const W: usize> IntoIterator for Set<T, W> {
    type Item = T;
    type IntoIter = Members<T, W>;

    #[inline]
    fn into_iter(self) -> Members<T, W> {
        self.iter()
    }
}

impl<T: Member, const W: usize> FromIterator<T> for Set<T, W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for member in members {
            set.insert(member);
        }
        set
    }
}

/// Collecting sets gives their union.
impl<T: Member, const W: usize> FromIterator<Self> for Set<T, W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        // Unlike `fold`, a loop is inlined whichever unit of the build it is compiled in.
        let mut union = Self::EMPTY;
        for set in sets {
            union |= set;
        }
        union
    }
}

impl<T: Member, const W: usize> Default for Set<T, W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member + fmt::Debug, const W: usize> fmt::Debug for Set<T, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

/// Implements an operator and its assigning form, such as `&` and `&=`, word by word.
macro_rules! set_operation {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<T: Member, const W: usize> $Op for Set<T, W> {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<T: Member, const W: usize> $Assign for Set<T, W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                let combine = |$a: u64, $b: u64| $word;
                for index in 0..W {
                    self.words[index] = combine(self.words[index], other.words[index]);
                }
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operation!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operation!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use crate::model::{Cell, CellSet, Member};

    fn cells(indexes: &[usize]) -> CellSet {
        indexes.iter().map(|&index| Cell::from_index(index)).collect()
    }

    #[test]
    fn members_cross_word_borders_in_order() {
        let set = cells(&[255, 0, 64, 63, 128]);
        assert_eq!(set.iter().map(Member::index).collect::<Vec<_>>(), [0, 63, 64, 128, 255]);
        assert_eq!(set.after(Cell::from_index(63)), cells(&[64, 128, 255]));
        assert_eq!(CellSet::<4>::first_n(256).len(), 256);
    }

    #[test]
    fn single_and_pair_need_an_exact_count() {
        assert_eq!(cells(&[70]).single(), Some(Cell::from_index(70)));
        assert_eq!(cells(&[3, 70]).single(), None);
        assert_eq!(cells(&[3, 70]).pair(), Some([3, 70].map(Cell::from_index)));
        assert_eq!(cells(&[3, 70, 200]).pair(), None);
    }
}
