//! The docs say what is true: generated pages are fresh, and the guides run as written.

use std::fs;
use std::path::{Path, PathBuf};

use sporespire::xdata::{Code, Severity, schema};

use crate::support::Sandbox;

fn page(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name)
}

#[track_caller]
fn assert_fresh(name: &str, fresh: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(page(name), fresh).unwrap();
    }
    let is_fresh = fs::read_to_string(page(name)).unwrap() == fresh;
    assert!(is_fresh, "docs/{name} is stale: run `UPDATE_DOCS=1 cargo test --test all docs`");
}

#[test]
fn the_field_reference_is_fresh() {
    assert_fresh("fields.md", &schema::field_reference());
}

#[test]
fn the_table_of_codes_is_fresh() {
    const HEAD: &str = "| Code | Severity | Meaning |\n|---|---|---|\n";
    let text = fs::read_to_string(page("diagnostics.md")).unwrap();
    let (before, rest) = text.split_once(HEAD).unwrap();
    let after = &rest[rest.find("\n## ").unwrap()..];
    let row = |code: &Code| {
        let severity = if code.severity() == Severity::Error { "error" } else { "warning" };
        format!("| `{}` | {severity} | {} |\n", code.name(), code.meaning())
    };
    assert_fresh(
        "diagnostics.md",
        &format!("{before}{HEAD}{}{after}", Code::ALL.iter().map(row).collect::<String>()),
    );
}

/// A block headed `xml PATH` or `toml PATH` is saved. In a `console` block each command is run, and must
/// print the lines below it, where `...` stands for anything.
fn run_guide(name: &str) -> usize {
    let (sandbox, guide) = (Sandbox::new(), fs::read_to_string(page(name)).unwrap());
    let mut commands = 0;
    for block in guide.split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        match heading.split_once(' ') {
            Some((_, target)) => save(&sandbox, target, body),
            None if heading == "console" => commands += run_transcript(&sandbox, body),
            None => assert_eq!(heading, "sh", "this block would go untested:\n{body}"),
        }
    }
    commands
}

#[test]
fn the_modding_guide_runs_as_written() {
    assert!(run_guide("modding.md") >= 8);
}

#[test]
fn the_guide_to_a_first_tower_runs_as_written() {
    assert!(run_guide("first-tower.md") >= 8);
}

#[test]
fn the_example_of_triggers_runs_as_written() {
    assert!(run_guide("triggers.md") >= 2);
}

#[test]
fn the_example_of_sound_runs_as_written() {
    assert_eq!(run_guide("sound.md"), 1);
}

/// `target` is a path, or `PATH after LINE` or `PATH instead of LINE` for an edit.
fn save(sandbox: &Sandbox, target: &str, body: &str) {
    let Some((path, edit)) = target.split_once(' ') else { return drop(sandbox.write(target, body)) };
    let (line, new) = match edit.strip_prefix("after ") {
        Some(line) => (line, format!("{line}\n{}", body.trim_end())),
        None => (edit.strip_prefix("instead of ").unwrap(), body.trim().into()),
    };
    let text = sandbox.read(path);
    assert!(text.contains(line), "{path} has no {line}");
    sandbox.write(path, text.replace(line, &new));
}

fn run_transcript(sandbox: &Sandbox, transcript: &str) -> usize {
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for exchange in transcript.split("$ sporetool ").skip(1) {
        let (command, expected) = exchange.split_once('\n').unwrap();
        let ran = sandbox
            .sporetool(&command.split(' ').collect::<Vec<_>>())
            .exits(expected.starts_with("error").into());
        let printed = squeeze(&(ran.stdout + &ran.stderr));
        let pattern = squeeze(expected);
        let find = |rest: &'_ str, part: &str| rest.find(part.trim()).map(|at| at + part.trim().len());
        let end = pattern.split("...").try_fold(0, |at, part| Some(at + find(&printed[at..], part)?));
        assert!(
            end.is_some() && (pattern.contains("...") || pattern == printed),
            "`{command}` printed:\n{printed}"
        );
    }
    transcript.matches("$ sporetool ").count()
}
