//! Orders definitions so that each parent comes before its children, and reports inheritance cycles.

use rayon::prelude::*;

use super::layers::{Unresolved, UnresolvedKind};
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::hub::BATCH;
use crate::xdata::parse::Fragment;
use crate::xdata::schema::{Field, fields};

/// A definition and its parent, as indices into [`UnresolvedKind::definitions`].
#[derive(Clone, Copy)]
pub struct ChildAndParent {
    pub at: usize,
    pub parent: Option<usize>,
}

#[derive(Clone, Copy)]
enum State {
    Waiting,
    /// On the chain of parents that is being followed.
    Visiting,
    InGeneration(u32),
}

/// Groups the definitions that have not been removed into generations, with each parent in the one before its children.
/// A cycle is reported, and broken at one link.
pub fn generations(unresolved: &UnresolvedKind, report: &mut Report) -> Vec<Vec<ChildAndParent>> {
    let is_live = |at: &usize| !unresolved.definitions[*at].fragments.is_empty();
    let parent_of = |definition: &Unresolved| {
        Some(*unresolved.index.get(&fragment_with_extends(&definition.fragments)?.parent?)? as usize)
            .filter(is_live)
    };
    let parents: Vec<_> = unresolved.definitions.par_iter().with_min_len(BATCH).map(parent_of).collect();
    let mut states = vec![State::Waiting; parents.len()];
    let (mut generations, mut chain) = (Vec::<Vec<ChildAndParent>>::new(), Vec::new());
    for start in (0..parents.len()).filter(is_live) {
        let mut next = Some(start);
        while let Some(at) = next {
            match states[at] {
                State::Waiting => chain.push(at),
                State::Visiting => {
                    let cycle =
                        chain.iter().skip_while(|&&child| child != at).map(|&at| &unresolved.definitions[at]);
                    report_cycle(&cycle.collect::<Vec<_>>(), report);
                    break;
                }
                State::InGeneration(_) => break,
            }
            (states[at], next) = (State::Visiting, parents[at]);
        }
        while let Some(at) = chain.pop() {
            let (parent, generation) = match parents[at].map(|parent| states[parent]) {
                Some(State::InGeneration(parents_generation)) => (parents[at], parents_generation + 1),
                _ => (None, 0),
            };
            states[at] = State::InGeneration(generation);
            generations.resize_with(generations.len().max(generation as usize + 1), Vec::new);
            generations[generation as usize].push(ChildAndParent { at, parent });
        }
    }
    generations
}

/// The last fragment that has an `extends`, unless a later mod unsets it.
fn fragment_with_extends(fragments: &[Fragment]) -> Option<&Fragment> {
    let unsets =
        |fragment: &&Fragment| fields::words(&fragment.fields, "unset").any(|(name, _)| name == "extends");
    let mut since_unset = fragments.iter().rev().take_while(|fragment| !unsets(fragment));
    since_unset.find(|fragment| fields::find_common(&fragment.fields, "extends").is_some())
}

/// The `extends` that applies after all mods.
pub fn extends(fragments: &[Fragment]) -> Option<&Field> {
    fields::find_common(&fragment_with_extends(fragments)?.fields, "extends")
}

fn report_cycle(cycle: &[&Unresolved], report: &mut Report) {
    const SHOWN: usize = 6;
    let shown = &cycle[..cycle.len().min(SHOWN)];
    let mut names: Vec<String> = shown.iter().map(|definition| quoted(&definition.id)).collect();
    let back = names.first().cloned();
    names.extend(
        (cycle.len() > SHOWN).then(|| format!("{} more", cycle.len() - SHOWN)).into_iter().chain(back),
    );
    let mut places =
        shown.iter().filter_map(|definition| extends(&definition.fragments)).map(|field| field.span);
    let message = format!("inheritance cycle: {}", names.join(" extends "));
    report.add(Code::Cycle, places.next().unwrap_or_default(), message, "delete one of these `extends`");
    for place in places {
        report.also(place, "part of the cycle");
    }
}
