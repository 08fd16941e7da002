//! "Did you mean", and short quotations of what a user wrote.

/// Returns the names that a word may stand for although they are spelt differently, the likeliest first.
pub type Synonyms = fn(&str) -> Vec<&'static str>;

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 128;
    if word.len() > LONGEST {
        return None;
    }
    let word = word.to_lowercase().replace(['_', ' '], "-");
    let (letters, allowed) = (letter_set(&word), (word.chars().count() / 3).clamp(1, 3));
    let plausible = |candidate: &&str| {
        candidate.len().abs_diff(word.len()) <= allowed * 3
            && (letter_set(candidate) ^ letters).count_ones() as usize <= allowed * 2
    };
    let scored = candidates.into_iter().filter(plausible).map(|candidate| {
        let distance = strsim::osa_distance(&word, &candidate.to_lowercase());
        // Between equals, prefer the same letters in another order.
        (distance, (letter_set(candidate) ^ letters).count_ones(), candidate)
    });
    scored.filter(|&(distance, ..)| distance <= allowed).min().map(|(.., candidate)| candidate)
}

/// Which letters occur. One edit changes at most two bits, which rules most candidates out cheaply.
fn letter_set(word: &str) -> u128 {
    word.chars().fold(0, |set, letter| set | 1 << (letter.to_ascii_lowercase() as u32 % 128))
}

/// Makes suggestions within a fixed budget of comparisons, so that many misspellings in large data cost no more than
/// reading it. Once the budget is spent, it suggests nothing.
pub struct Suggester {
    comparisons_left: usize,
}

impl Default for Suggester {
    fn default() -> Self {
        Self { comparisons_left: 300_000 }
    }
}

impl Suggester {
    pub fn nearest<'a>(
        &mut self,
        word: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        if self.comparisons_left == 0 {
            return None;
        }
        let spend = |_: &&str| self.comparisons_left = self.comparisons_left.saturating_sub(1);
        nearest(word, candidates.into_iter().inspect(spend))
    }
}

/// The fix for a word that should have been one of a few `choices`.
pub fn suggest_choice<'a>(
    word: &str,
    choices: impl Iterator<Item = &'a str> + Clone,
    synonyms: Synonyms,
) -> String {
    let letters = word.replace(['-', '_', ' '], "");
    let same_letters = choices.clone().find(|choice| choice.replace('-', "").eq_ignore_ascii_case(&letters));
    let synonym = || synonyms(word).into_iter().find(|&meant| choices.clone().any(|choice| choice == meant));
    match same_letters.or_else(synonym).or_else(|| nearest(word, choices.clone())) {
        Some(choice) if choice.eq_ignore_ascii_case(word) => {
            format!("did you mean `{choice}`? Upper and lower case differ")
        }
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("use one of {}", listing(choices, 40)),
    }
}

/// The first `most` words, quoted, and a count of the rest.
pub fn listing(words: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> String {
    let mut words = words.into_iter();
    let shown: Vec<String> = words.by_ref().take(most).map(|word| quoted(word.as_ref())).collect();
    match words.count() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
    }
}

/// A user's text in backticks, cut short and with control characters spelt out.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut shown = String::from("`");
    for (count, letter) in text.chars().enumerate().take(LONGEST + 1) {
        match letter {
            _ if count == LONGEST => shown.push('…'),
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown + "`"
}
