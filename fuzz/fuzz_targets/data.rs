//! Any text as a mod, in XML if it starts with `<` and otherwise in TOML: it loads, or its faults can be shown.

#![no_main]

use sporespire::check;
use sporespire::xdata::{Overlay, Sources, render};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let name = if text.starts_with('<') { "mod.xml" } else { "mod.toml" };
    let loaded = check::thorough(&Sources::default(), &Overlay::of(&[(name, text)]));
    assert!(loaded.data.is_some() || render(&loaded.diagnostics, false).contains("error"));
});
