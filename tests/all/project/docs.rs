//! The docs say what is true: generated pages are fresh, and the guides run as written.

use std::fs;
use std::path::{Path, PathBuf};

use sporespire::content::schema;
use sporespire::xdata::shape::{Record, Shape};
use sporespire::xdata::{Code, Kind, MAX_SIDE, Severity};

use crate::support::{Ran, Sandbox};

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

#[test]
fn the_documented_size_limit_is_the_real_one() {
    let text = fs::read_to_string(page("diagnostics.md")).unwrap().replace(',', "");
    assert!(text.contains(&format!("| A map or sprite | {MAX_SIDE} cells a side |")));
}

#[test]
fn every_xml_example_passes_the_xsd() {
    let sandbox = Sandbox::new();
    sandbox.sporetool(&["schema", "schema"]).exits(0);
    let mut examples = Vec::new();
    let pages = fs::read_dir(page("")).unwrap().map(|entry| entry.unwrap().path());
    for path in pages.chain([page("../README.md")]).filter(|path| path.extension() == Some("md".as_ref())) {
        let text = fs::read_to_string(&path).unwrap();
        for (number, block) in text.split("```xml").skip(1).enumerate() {
            let (target, body) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let file = match target.split_whitespace().next() {
                Some(file) => {
                    save(&sandbox, target.trim(), body);
                    sandbox.read(file)
                }
                None => in_context(body),
            };
            examples
                .push(sandbox.write(format!("{}-{number}.xml", path.file_name().unwrap().display()), file));
        }
    }
    assert!(examples.len() >= 19);
    let mut xmllint = sandbox.command("xmllint");
    xmllint.args(["--noout", "--nonet", "--schema", "schema/sporespire.xsd"]).args(examples);
    Ran::from(xmllint.output().expect("this test needs xmllint, from libxml2-utils")).exits(0);
}

/// A whole file from an example that shows only definitions, or only fields.
fn in_context(example: &str) -> String {
    let mut names = example.split('<').skip(1).filter_map(|tag| tag.split([' ', '>', '/', '\n']).next());
    let name = names.find(|name| !name.starts_with(['!', '?'])).unwrap();
    if schema::schema().kinds.iter().any(|kind| kind.name == name) {
        return format!("<data>{example}</data>");
    }
    let holder =
        |kind: &Kind| Some(format!("<{0}>{1}</{0}>", kind.name, inside(&kind.record, name, example)?));
    schema::schema().kinds.iter().find_map(holder).unwrap_or_else(|| example.into())
}

/// The example, in the elements that lead from a group to its field `name`.
fn inside(record: &Record, name: &str, example: &str) -> Option<String> {
    record.fields.iter().find_map(|field| match field.shape {
        _ if field.name == name => Some(example.into()),
        Shape::Record(inner) | Shape::List(Shape::Record(inner)) => {
            Some(format!("<{0}>{1}</{0}>", field.name, inside(inner, name, example)?))
        }
        _ => None,
    })
}

#[test]
fn the_xsd_checks_a_definition_that_is_the_root() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", r#"<npc id="a" say="Hello"/>"#);
    sandbox.write("mod/b.xml", r#"<tower><monster id="b" hp="1"/></tower>"#);
    sandbox.write("wrong.xml", r#"<npc id="a" sya="Hello"/>"#);
    sandbox.sporetool(&["schema", "schema", "--mod", "mod"]).exits(0);
    for (file, status) in [("mod/a.xml", 0), ("mod/b.xml", 0), ("wrong.xml", 3)] {
        let mut xmllint = sandbox.command("xmllint");
        xmllint.args(["--noout", "--nonet", "--schema", "schema/sporespire.xsd", file]);
        Ran::from(xmllint.output().unwrap()).exits(status);
    }
}
