//! `sporetool save sync`: one profile with a WebDAV server, or with another folder.

use serde_json::json;
use sporespire::save::sync::{self, Conflict, Remote, Side, SyncError, connect, receive, resolve};
use sporespire::save::{SaveError, SaveStore, Slot, Storage};
use sporespire::session::Notice;

use super::{describe, take_profile};
use crate::common::{Failure, Format, Outcome, print};

/// Syncs a profile's slots with a WebDAV server. The password goes in SPORESPIRE_SYNC_PASSWORD
#[derive(clap::Args)]
pub struct Args {
    /// A WebDAV folder, or a local one. The game then syncs there too [default: the last one]
    url: Option<String>,
    /// The user's name at the server
    #[arg(long, value_name = "NAME", requires = "url")]
    user: Option<String>,
    /// Where both machines have moved on, whose game stays in the slot. The other goes into a free one
    #[arg(long, value_enum)]
    keep: Option<Keep>,
    /// Stop syncing this profile
    #[arg(long, conflicts_with_all = ["url", "keep"])]
    off: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Keep {
    Local,
    Remote,
}

#[derive(Default)]
struct Tally {
    sent: Vec<Slot>,
    received: Vec<Slot>,
    /// Each slot whose conflict is settled, and where the other game went.
    settled: Vec<(Slot, Slot)>,
    conflicts: Vec<Conflict>,
    faults: Vec<SaveError>,
}

pub fn run(own: &Args, args: &super::Args) -> Outcome {
    let typed = own.url.as_ref().map(|url| Remote::new(url, own.user.as_deref())).transpose();
    let typed = typed.map_err(|error| Failure::Usage(error.to_string()))?;
    if typed.is_none() {
        args.require_profile()?;
    }
    let (save_store, _lock) = take_profile(args.folder()?)?;
    if own.off {
        return Ok(save_store.set_remote(None)?);
    }
    let remote = match (typed, save_store.remote()) {
        (Some(typed), Some(last)) if typed.address == last.address && typed.user.is_none() => last,
        (typed, last) => typed.or(last).ok_or(Failure::Usage(SyncError::Off.to_string()))?,
    };
    save_store.tidy()?;
    let side = own.keep.map(|keep| if let Keep::Local = keep { Side::Ours } else { Side::Theirs });
    let tally = sync_fully(&save_store, &*connect(&remote, &save_store)?, side)?;
    if save_store.remote().as_ref() != Some(&remote) {
        save_store.set_remote(Some(remote))?;
    }
    tell(&tally, args.format)?;
    if tally.conflicts.is_empty() && tally.faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// What is received or settled gives more to send, so it goes round until nothing changes.
fn sync_fully(save_store: &SaveStore, remote: &dyn Storage, side: Option<Side>) -> Result<Tally, SaveError> {
    const MOST_ROUNDS: usize = 8;
    let mut tally = Tally::default();
    for _ in 0..MOST_ROUNDS {
        let (was_encrypted, changes) =
            (save_store.is_encrypted(), tally.received.len() + tally.settled.len());
        let exchange = sync::exchange(save_store, remote);
        if save_store.is_encrypted() && !was_encrypted {
            save_store.tidy()?;
            anstream::eprintln!("note: the saves on the server are encrypted, so this profile now is too");
        }
        let exchange = exchange?;
        let notices = [
            exchange.journal_was_damaged.then_some(Notice::SyncJournalDamaged),
            (!exchange.unencrypted.is_empty()).then_some(Notice::SyncedUnencrypted(exchange.unencrypted)),
        ];
        for warning in notices.iter().flatten().filter_map(Notice::warning) {
            anstream::eprintln!("warning: {warning}");
        }
        tally.sent.extend(exchange.sent);
        (tally.faults, tally.conflicts) = (exchange.faults, Vec::new());
        for offer in exchange.offers {
            let slot = offer.slot;
            match receive(save_store, offer)? {
                Some(conflict) => tally.conflicts.push(conflict),
                None => tally.received.push(slot),
            }
        }
        if let Some(side) = side {
            for Conflict { offer, .. } in std::mem::take(&mut tally.conflicts) {
                tally.settled.push((offer.slot, resolve(save_store, &offer, side)?));
            }
        }
        if changes == tally.received.len() + tally.settled.len() {
            break;
        }
    }
    Ok(tally)
}

fn tell(Tally { sent, received, settled, conflicts, faults }: &Tally, format: Format) -> Outcome {
    for fault in faults {
        anstream::eprintln!("error: {fault}");
    }
    if format == Format::Json {
        let names = |slots: &[Slot]| slots.iter().map(Slot::to_string).collect::<Vec<_>>();
        let settled = settled
            .iter()
            .map(|(slot, spare)| json!({ "slot": slot.to_string(), "other": spare.to_string() }));
        let conflicts = conflicts.iter().map(|Conflict { ours, offer }| {
            json!({ "slot": offer.slot.to_string(), "local": ours, "remote": offer.theirs.summary() })
        });
        let (settled, conflicts): (Vec<_>, Vec<_>) = (settled.collect(), conflicts.collect());
        return print(
            json!({ "sent": names(sent), "received": names(received), "settled": settled, "conflicts": conflicts }),
        );
    }
    let mut lines: Vec<_> = received.iter().map(|slot| format!("received {slot}")).collect();
    lines.extend(settled.iter().map(|(slot, spare)| format!("settled {slot}: the other game is in {spare}")));
    lines.extend(sent.iter().map(|slot| format!("sent {slot}")));
    for Conflict { ours, offer } in conflicts {
        let (ours, theirs) = (describe(ours), describe(&offer.theirs.summary()));
        lines.push(format!(
            "conflict: both machines have moved on in {}, or it is not known which game is the newer\n  local:  {ours}\n  remote: {theirs}",
            offer.slot
        ));
    }
    if !conflicts.is_empty() {
        lines.push(
            "Both are kept. Choose with --keep local or --keep remote; the other goes into a free slot."
                .into(),
        );
    } else if lines.is_empty() && faults.is_empty() {
        lines.push("up to date".into());
    }
    print(lines.join("\n"))
}
