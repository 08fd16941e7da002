//! Any text as a script: each command that it holds is spelt back as itself, and can be sent.

#![no_main]

use std::sync::{Arc, LazyLock};

use sporespire::check;
use sporespire::session::{Script, Session, Setup, report};
use sporespire::content::Data;
use sporespire::xdata::Sources;

static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Arc::new(check::quick(&Sources::default()).into_result().expect("it ships sound")));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(script) = Script::parse(text) else { return };
    let mut session = Session::with_data(DATA.clone(), Setup::default()).expect("it needs no disk");
    for line in &script.lines {
        assert_eq!(line.command.to_string().parse().as_ref(), Ok(&line.command));
        drop(session.send_line(line));
    }
    report(session.game());
});
