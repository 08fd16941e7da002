//! Paying a run's haul into the profile, and what the end of a run does to it.

use super::earnings::Earnings;
use super::state::Run;
use super::vaults::{charge, ledger_key, open_vaults, refund_paid_doors, removed_entities};
use crate::content::{Data, Stat, Tally};
use crate::game::event::GameEvent;
use crate::game::profile::{Best, Daily, Haul, Home, Medal, Profile, RunEnd, RunResult};
use crate::rules::{Level, Role, WorldState};

/// Ends a run: banks or forfeits its haul, and records its result in the profile.
pub fn finish(
    mut run: Run,
    level: &Level,
    profile: &mut Profile,
    end: RunEnd,
    mut last: WorldState,
    clock: u64,
    events: &mut Vec<GameEvent>,
) {
    let data = &level.data;
    let (score, par_score) = (run.score_of(data, &last), run.par_score(data));
    record_segment(&run, level, &mut profile.home, &last);
    record_end(&run, data, profile, end);
    if matches!(end, RunEnd::Won | RunEnd::Left) {
        let gained = bank(&mut run, data, profile, &mut last);
        events.extend((!gained.is_empty()).then_some(GameEvent::Banked(gained)));
    } else {
        refund_paid_doors(&mut run, data, &mut profile.home);
        credit_profile(&mut run, data, profile, |earnings| earnings.forfeit(data, &last.hero));
    }
    let won = end == RunEnd::Won;
    let medal = (won && run.is_for_medal()).then(|| Medal::earned(data.game(), score, par_score));
    if let Some(tower) = run.tower().filter(|_| !run.practice) {
        let best = profile.best.entry(tower).or_default();
        best.merge(Best { score, floor: run.highest_floor(&last), wins: won.into(), medal, daily: None });
        if run.is_daily(clock) {
            best.daily = Some(Daily { seed: run.seed, score }.best_with(best.daily, clock));
        }
    }
    let result = RunResult {
        tower: run.tower(),
        seed: run.seed,
        end,
        floor: run.layout.number(last.at.floor),
        hp: last.hero[Stat::Hp],
        score,
        par_score,
        pure: run.pure,
        hinted: run.hinted,
        medal,
        paid: if run.practice { Haul::default() } else { profile.home.run_stats.net(&run.earnings.paid()) },
        lost_mogu: last.hero[Stat::Mogu],
    };
    profile.last_run = Some(result.clone());
    events.extend([GameEvent::RunEnded(result), GameEvent::LevelChanged]);
}

/// Banks the hero's haul, and returns what the profile gained.
pub fn bank(run: &mut Run, data: &Data, profile: &mut Profile, world: &mut WorldState) -> Haul {
    let (mogu, floors) = run.unbanked(data, world);
    world.hero[Stat::Mogu] = 0;
    run.earnings.floors += floors;
    pay(run, data, profile, floors, |earnings| earnings.bank(data, &world.hero, mogu))
}

/// Pays for some new floors, less stamina, gloom and vault keys. `change` updates the earnings. Returns what the
/// profile gained.
fn pay(
    run: &mut Run,
    data: &Data,
    profile: &mut Profile,
    floors: u32,
    change: impl FnOnce(&mut Earnings),
) -> Haul {
    let (home, mut keys) = (&mut profile.home, Haul::default());
    let doors = std::mem::take(&mut home.run_stats.doors);
    if let Some(tower) = run.tower().filter(|_| !doors.is_empty()) {
        let paid = home.vaults.entry(ledger_key(data, tower, run.seed)).or_default();
        keys = charge(&mut run.earnings, &doors, paid);
    }
    let before = run.earnings.earned.mogu;
    let gained = credit_profile(run, data, profile, change);
    if run.practice {
        return gained;
    }
    let home = &mut profile.home;
    let mogu = home.deduct_penalties(data, gained.mogu, run.earnings.earned.mogu - before, floors);
    home.add_to_record(Tally::Floors, floors.into());
    home.add_to_record(Tally::Vaults, keys.items.values().sum());
    home.add_to_record(Tally::MoguEarned, gained.mogu - mogu);
    home.run_stats.keys.credit(&keys);
    let withheld = Haul { mogu, ..keys };
    profile.purse.credit(&Haul::default().zip(&withheld, i64::saturating_sub));
    gained.zip(&withheld, i64::saturating_sub)
}

/// Changes the earnings, and passes the difference on to the profile.
fn credit_profile(
    run: &mut Run,
    data: &Data,
    profile: &mut Profile,
    change: impl FnOnce(&mut Earnings),
) -> Haul {
    let before = run.earnings.paid();
    change(&mut run.earnings);
    if run.practice {
        return Haul::default();
    }
    let gained = run.earnings.paid().zip(&before, i64::saturating_sub);
    profile.purse.credit(&gained);
    if let Some(tower) = run.tower() {
        let key = ledger_key(data, tower, run.seed);
        let most = profile.ledger.remove(&key).unwrap_or_default();
        let most = most.zip(&run.earnings.earned, i64::max);
        profile.ledger.extend((!most.is_empty()).then_some((key, most)));
    }
    gained
}

/// Records the kills and the opened vaults of a segment that the hero is leaving for good.
pub fn record_segment(run: &Run, level: &Level, home: &mut Home, last: &WorldState) {
    if run.practice {
        return;
    }
    home.run_stats.doors.extend(open_vaults(level, last));
    for entity in removed_entities(level, last) {
        if let Role::Monster(foe) = level.role(entity) {
            home.count_kill(&level.data, foe.id);
        }
    }
}

/// Updates gloom and the records as a run ends. It comes before the last payment, so a win is paid with less gloom.
fn record_end(run: &Run, data: &Data, profile: &mut Profile, end: RunEnd) {
    let (has_won, home) = (profile.best.values().any(|best| best.wins > 0), &mut profile.home);
    home.run_stats.seconds = profile.play_seconds.saturating_sub(home.run_stats.began);
    if run.practice {
        return;
    }
    // Stepping into a cave and out again does not count as a run, and so renews no `once` offer.
    if end != RunEnd::Left || run.floors_cleared(run.history.current()) > 0 {
        home.taken.clear();
    }
    if matches!(end, RunEnd::Lost | RunEnd::GaveUp) {
        home.add_to_record(Tally::Defeats, 1);
    }
    if let Some(tower) = run.tower().filter(|_| end == RunEnd::Won && home.run_stats.seconds > 0) {
        let fastest = home.fastest.entry(tower).or_insert(u64::MAX);
        *fastest = home.run_stats.seconds.min(*fastest);
    }
    let Some(rules) = data.gloom() else { return };
    let room = (rules.most - home.gloom).max(0);
    home.run_stats.gloom = match end {
        RunEnd::Won => -rules.win.min(home.gloom),
        RunEnd::Lost if has_won => rules.death.min(room),
        RunEnd::GaveUp if has_won => rules.give_up.min(room),
        RunEnd::Lost | RunEnd::GaveUp | RunEnd::Left => 0,
    };
    home.gloom += home.run_stats.gloom;
}
