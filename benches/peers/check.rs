//! `check --quick` beside `xmllint --schema`, how it scales, and the time from a save to new data.
//! It needs xmllint and GNU time.

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use sporespire::check;
use sporespire::content::shipped_files;
use sporespire::xdata::{GetData, Sources, Watcher};

use crate::common::{Cost, Result, race};

/// Only what the generated mod uses, and no unions for percentages, so that the peer is at its fastest.
const PEER_SCHEMA: &str = r#"<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:element name="data">
    <xs:complexType><xs:sequence><xs:element name="monster" maxOccurs="unbounded"><xs:complexType>
      <xs:sequence><xs:element name="trait" minOccurs="0" maxOccurs="unbounded"><xs:complexType>
        <xs:attribute name="kind" type="xs:string" use="required"/>
        <xs:attribute name="times" type="xs:positiveInteger"/>
      </xs:complexType></xs:element></xs:sequence>
      <xs:attribute name="id" type="xs:string" use="required"/>
      <xs:attribute name="extends" type="xs:string"/>
      <xs:attribute name="name" type="xs:string"/>
      <xs:attribute name="sprite" type="xs:string"/>
      <xs:attribute name="hp" type="xs:positiveInteger"/>
      <xs:attribute name="patk" type="xs:nonNegativeInteger"/>
      <xs:attribute name="pdef" type="xs:nonNegativeInteger"/>
      <xs:attribute name="gold" type="xs:nonNegativeInteger"/>
      <xs:attribute name="exp" type="xs:nonNegativeInteger"/>
    </xs:complexType></xs:element></xs:sequence></xs:complexType>
    <xs:key name="ids"><xs:selector xpath="monster"/><xs:field xpath="@id"/></xs:key>
    <xs:keyref name="parents" refer="ids"><xs:selector xpath="monster"/><xs:field xpath="@extends"/></xs:keyref>
  </xs:element>
</xs:schema>"#;

/// Every other monster extends the one before, and every fourth has a trait. `typo` goes into each `extends`.
fn monsters(count: usize, typo: &str) -> String {
    let monster = |n: usize| {
        let parent = if n % 2 == 1 { format!(r#" extends="beast{typo}-{}""#, n - 1) } else { String::new() };
        let end =
            if n.is_multiple_of(4) { r#"><trait kind="multi-strike" times="2"/></monster>"# } else { "/>" };
        let stats = format!(r#"hp="{}" patk="{}" pdef="{}" gold="3" exp="2""#, 30 + n % 900, n % 97, n % 31);
        format!("  <monster id=\"beast-{n}\" name=\"Beast {n}\" sprite=\"slime\"{parent} {stats}{end}\n")
    };
    format!("<data>\n{}</data>\n", (0..count).map(monster).collect::<String>())
}

fn write_mod(folder: &Path, name: &str, text: &str) -> Result<()> {
    fs::create_dir_all(folder.join(name))?;
    Ok(fs::write(folder.join(name).join("monsters.xml"), text)?)
}

fn check_command(name: &str) -> [&str; 5] {
    [env!("CARGO_BIN_EXE_sporetool"), "check", "--quick", "--mod", name]
}

fn beside_xmllint(folder: &Path) -> Result<()> {
    write_mod(folder, "mod", &monsters(100_000, ""))?;
    fs::write(folder.join("peer.xsd"), PEER_SCHEMA)?;
    let peer = ["xmllint", "--noout", "--schema", "peer.xsd", "mod/monsters.xml"];
    let streaming = [&peer[..], &["--stream"]].concat();
    let [ours, peer, streaming] = race(folder, [&check_command("mod"), &peer, &streaming], 0)?;
    println!("check, 100,000 monsters, beside xmllint --schema: {:.1}x", peer.seconds / ours.seconds);
    println!("                               seconds  CPU seconds    MB  × our time  × our memory");
    for (name, cost) in [
        ("sporetool check --quick", ours),
        ("xmllint --schema", peer),
        ("xmllint --schema --stream", streaming),
    ] {
        let Cost { seconds, cpu_seconds, megabytes } = cost;
        let (time, memory) = (seconds / ours.seconds, megabytes / ours.megabytes);
        println!("  {name:28} {seconds:7.3} {cpu_seconds:12.2} {megabytes:5.0} {time:11.1} {memory:13.1}");
    }
    Ok(())
}

fn scaling(folder: &Path) -> Result<()> {
    for (title, typo, status) in [("valid", "", 0), ("every `extends` misspelt", "z", 1)] {
        write_mod(folder, "small", &monsters(30_000, typo))?;
        write_mod(folder, "large", &monsters(300_000, typo))?;
        let [small, large] = race(folder, [&check_command("small"), &check_command("large")], status)?
            .map(|cost| cost.seconds);
        println!(
            "  30,000 and 300,000 monsters, {title}: {small:.3} s and {large:.3} s, {:.1}×",
            large / small
        );
    }
    Ok(())
}

fn reload(folder: &Path) -> Result<()> {
    for (path, bytes) in shipped_files() {
        sporespire::file::SaveLoadFile::default().write(&folder.join("data").join(path), bytes)?;
    }
    let sources = Sources { data: Some(folder.join("data")), mods: vec![] };
    let old = check::quick(&sources).into_result()?;
    let (sender, reloads) = mpsc::channel();
    let _watcher = Watcher::start(&sources.clone(), move || {
        let new = check::quick(&sources).data.filter(|new| !new.changes_since(&old).is_empty());
        sender.send(new.and_then(|new| new.monsters.get_int("beast", "hp").ok())).unwrap_or_default();
    })?;
    let mut times = Vec::new();
    for hp in 1..=41 {
        let start = Instant::now();
        fs::write(folder.join("data/beast.xml"), format!(r#"<data><monster id="beast" hp="{hp}"/></data>"#))?;
        while reloads.recv_timeout(Duration::from_secs(10))? != Some(hp) {}
        times.push(start.elapsed());
    }
    times.sort();
    println!(
        "  shipped data, from a save to checked and compared: median {:.0?}, worst {:.0?}",
        times[20], times[40]
    );
    Ok(())
}

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    beside_xmllint(folder.path())?;
    scaling(folder.path())?;
    reload(folder.path())
}
