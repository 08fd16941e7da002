//! `sporetool check` as a modder runs it.

use crate::support::Sandbox;

#[test]
fn a_missing_folder_gets_one_message() {
    Sandbox::new().sporetool(&["check", "nowhere"]).exits(1).says("nowhere does not exist").says("1 error,");
}
