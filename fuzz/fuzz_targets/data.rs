//! Any text as a mod, in XML if it starts with `<` and otherwise in TOML: it loads, or its faults can be shown.

#![no_main]

use sporespire::check;
use sporespire::xdata::{Overlay, Sources, render, render_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let name = if text.starts_with('<') { "mod.xml" } else { "mod.toml" };
    let base = Sources { data: Some(concat!(env!("CARGO_MANIFEST_DIR"), "/base").into()), mods: vec![] };
    let loaded = check::thorough(&base, &Overlay::of(&[(name, text)]));
    assert!(render(&loaded.diagnostics, false).contains("error") || loaded.data.is_some());
    render_json(&loaded.diagnostics);
});
