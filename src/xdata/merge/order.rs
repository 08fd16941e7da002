//! Who extends whom: the order to build definitions in, and the cycles that have none.

use rayon::prelude::*;

use super::layers::{Draft, Drafts};
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::hub::BATCH;
use crate::xdata::parse::Fragment;
use crate::xdata::schema::{Field, fields};

/// A draft and its parent, by their places in [`Drafts::drafts`].
#[derive(Clone, Copy)]
pub struct Heir {
    pub at: usize,
    pub parent: Option<usize>,
}

#[derive(Clone, Copy)]
enum State {
    Waiting,
    /// On the chain of heirs that is being followed.
    Visiting,
    InGeneration(u32),
}

/// Every draft that has not been removed, with each parent in the generation before its heirs.
/// A cycle is reported, and cut at one link.
pub fn generations(drafts: &Drafts, report: &mut Report) -> Vec<Vec<Heir>> {
    let is_live = |at: &usize| !drafts.drafts[*at].fragments.is_empty();
    let parent_of = |draft: &Draft| {
        Some(*drafts.index.get(&in_force(&draft.fragments)?.parent?)? as usize).filter(is_live)
    };
    let parents: Vec<_> = drafts.drafts.par_iter().with_min_len(BATCH).map(parent_of).collect();
    let mut states = vec![State::Waiting; parents.len()];
    let (mut generations, mut chain) = (Vec::<Vec<Heir>>::new(), Vec::new());
    for start in (0..parents.len()).filter(is_live) {
        let mut next = Some(start);
        while let Some(at) = next {
            match states[at] {
                State::Waiting => chain.push(at),
                State::Visiting => {
                    let cycle = chain.iter().skip_while(|&&heir| heir != at).map(|&at| &drafts.drafts[at]);
                    report_cycle(&cycle.collect::<Vec<_>>(), report);
                    break;
                }
                State::InGeneration(_) => break,
            }
            (states[at], next) = (State::Visiting, parents[at]);
        }
        while let Some(at) = chain.pop() {
            let (parent, generation) = match parents[at].map(|parent| states[parent]) {
                Some(State::InGeneration(elder)) => (parents[at], elder + 1),
                _ => (None, 0),
            };
            states[at] = State::InGeneration(generation);
            generations.resize_with(generations.len().max(generation as usize + 1), Vec::new);
            generations[generation as usize].push(Heir { at, parent });
        }
    }
    generations
}

/// The fragment whose `extends` is in force: the last with one, unless a later mod unsets it.
fn in_force(fragments: &[Fragment]) -> Option<&Fragment> {
    // Nearly every definition has one fragment, and its fields need not be fetched to know.
    if let [only] = fragments
        && !only.broken
    {
        return only.parent.map(|_| only);
    }
    let unsets =
        |fragment: &&Fragment| fields::words(&fragment.fields, "unset").any(|(name, _)| name == "extends");
    let mut standing = fragments.iter().rev().take_while(|fragment| !unsets(fragment));
    standing.find(|fragment| fields::find_common(&fragment.fields, "extends").is_some())
}

/// The `extends` that is in force.
pub fn extends(fragments: &[Fragment]) -> Option<&Field> {
    fields::find_common(&in_force(fragments)?.fields, "extends")
}

fn report_cycle(cycle: &[&Draft], report: &mut Report) {
    const SHOWN: usize = 6;
    let shown = &cycle[..cycle.len().min(SHOWN)];
    let mut names: Vec<String> = shown.iter().map(|draft| quoted(&draft.id)).collect();
    let back = names.first().cloned();
    names.extend(
        (cycle.len() > SHOWN).then(|| format!("{} more", cycle.len() - SHOWN)).into_iter().chain(back),
    );
    let mut places = shown.iter().filter_map(|draft| extends(&draft.fragments)).map(|field| field.span);
    let message = format!("inheritance cycle: {}", names.join(" extends "));
    report.add(Code::Cycle, places.next().unwrap_or_default(), message, "delete one of these `extends`");
    for place in places {
        report.also(place, "part of the cycle");
    }
}
