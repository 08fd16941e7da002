//! Each module imports only those above it, and inside a module the children form no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The top modules, as in `docs/architecture.md`.
const ORDER: [&str; 16] = [
    "grid", "file", "xdata", "content", "settings", "rules", "solver", "worldgen", "check", "game", "save",
    "session", "audio", "analysis", "ui", "sdl",
];

type ModulePath = Vec<String>;

/// Every module's code as words and punctuation, without its comments.
struct Crate(BTreeMap<ModulePath, Vec<String>>);

fn tokens(source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for line in source.lines().map(|line| line.split("//").next().unwrap_or_default()) {
        let is_word = |glyph: char| glyph.is_alphanumeric() || glyph == '_';
        let glyphs: Vec<char> = line.chars().collect();
        let words = glyphs.chunk_by(|&one, &next| is_word(one) && is_word(next) || [one, next] == [':', ':']);
        tokens.extend(words.map(String::from_iter).filter(|word| !word.trim().is_empty()));
    }
    tokens
}

/// The paths of one tree, such as `a::{b, c::d}`, that starts at `*at`.
fn paths(tokens: &[String], at: &mut usize) -> Vec<ModulePath> {
    let Some(first) = tokens.get(*at) else { return Vec::new() };
    *at += 1;
    if first == "{" {
        let mut all = Vec::new();
        while tokens.get(*at).is_some_and(|token| token != "}") {
            all.extend(paths(tokens, at));
            while tokens.get(*at).is_some_and(|token| token != "," && token != "}") {
                *at += 1;
            }
            *at += usize::from(tokens.get(*at).is_some_and(|token| token == ","));
        }
        *at += 1;
        all
    } else if tokens.get(*at).is_some_and(|token| token == "::") {
        *at += 1;
        paths(tokens, at).into_iter().map(|rest| [vec![first.clone()], rest].concat()).collect()
    } else {
        vec![vec![first.clone()]]
    }
}

impl Crate {
    fn read(&mut self, folder: &Path, module: &ModulePath) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let child = if ["mod", "lib"].contains(&&*name) {
                module.clone()
            } else {
                [module.clone(), vec![name]].concat()
            };
            if path.is_dir() {
                self.read(&path, &child);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.0.insert(child, tokens(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// Every path in a module that starts with `crate`, `super` or one of its children.
    fn paths_in(&self, module: &ModulePath) -> Vec<ModulePath> {
        let (tokens, mut all, mut at) = (&self.0[module], Vec::new(), 0);
        while let Some(token) = tokens.get(at) {
            let is_child = || self.0.contains_key(&[module.clone(), vec![token.clone()]].concat());
            if tokens.get(at + 1).is_some_and(|next| next == "::")
                && (token == "crate" || token == "super" || is_child())
            {
                all.extend(paths(tokens, &mut at));
            } else {
                at += 1;
            }
        }
        all
    }

    /// The module that defines what a path names, through any re-exports.
    fn resolve(&self, from: &ModulePath, path: &[String]) -> ModulePath {
        let mut module = from.clone();
        for name in path {
            let child = [module.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if self.0.contains_key(&child) => module = child,
                _ => return self.definer(&module, name).unwrap_or(module),
            }
        }
        module
    }

    fn definer(&self, module: &ModulePath, name: &str) -> Option<ModulePath> {
        let is_definition = |pair: &[String]| {
            pair[1] == name
                && ["struct", "enum", "trait", "type", "fn", "const", "static"].contains(&&*pair[0])
        };
        let imports = self.paths_in(module);
        let has_children = self.0.keys().any(|other| other.len() > module.len() && other.starts_with(module));
        let reexport =
            imports.iter().find(|path| path.last().is_some_and(|last| last == name) && name != "*");
        if self.0.get(module)?.windows(2).any(is_definition) {
            return Some(module.clone());
        } else if let Some(reexport) = reexport.filter(|_| has_children) {
            return Some(self.resolve(module, reexport));
        }
        let globs =
            imports.iter().filter(|path| path.last().is_some_and(|last| last == "*") && path[0] != "super");
        globs
            .map(|glob| self.resolve(module, &glob[..glob.len() - 1]))
            .find_map(|inner| self.definer(&inner, name))
    }

    /// For each module, which of its children import which.
    fn imports(&self) -> BTreeMap<ModulePath, BTreeSet<(String, String)>> {
        let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for from in
            self.0.keys().filter(|module| module.first().is_some_and(|top| top != "sdl") || module.len() > 1)
        {
            for path in self.paths_in(from) {
                // The window is a program of its own, whose `crate` is `src/sdl`.
                let path = if from[0] == "sdl" && path[0] == "crate" {
                    [&path[..1], &from[..1], &path[1..]].concat()
                } else {
                    path
                };
                let to = if path[0] == "crate" && from[0] == "sdl" {
                    path[1..].to_vec()
                } else {
                    self.resolve(from, &path)
                };
                let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
                if let Some((one, other)) = from.get(shared).zip(to.get(shared)) {
                    imports.entry(from[..shared].to_vec()).or_default().insert((one.clone(), other.clone()));
                }
            }
        }
        imports
    }
}

fn imports() -> BTreeMap<ModulePath, BTreeSet<(String, String)>> {
    let mut code = Crate(BTreeMap::new());
    code.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new());
    code.imports()
}

#[test]
fn each_top_module_imports_only_those_above_it() {
    let rank = |name: &str| {
        ORDER.iter().position(|&known| known == name).unwrap_or_else(|| panic!("`{name}` has no place"))
    };
    let top = imports().remove(&Vec::new()).unwrap();
    assert!(top.contains(&("game".into(), "rules".into())), "the imports were not read");
    let wrong: Vec<_> = top.iter().filter(|(from, to)| rank(from) < rank(to)).collect();
    assert!(wrong.is_empty(), "these import a module below them: {wrong:?}");
}

#[test]
fn the_children_of_a_module_form_no_circle() {
    let mut circles = Vec::new();
    for (module, mut imports) in imports() {
        // Definitions hold one another's ids in both directions: a tower names its floor templates, whose legends
        // can name a tower. Those circles are in the data format itself. The folders inside are still checked.
        if module == ["content", "defs"] {
            continue;
        }
        // Only a circle is left once every child that imports none, or that none imports, has been taken away.
        loop {
            let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
            if imports
                .extract_if(.., |(from, to)| !(imported.contains(from) && importers.contains(to)))
                .count()
                == 0
            {
                break;
            }
        }
        if !imports.is_empty() {
            let arrows: Vec<_> = imports.iter().map(|(from, to)| format!("{from} > {to}")).collect();
            circles.push(format!("{}: {}", module.join("::"), arrows.join(", ")));
        }
    }
    assert!(circles.is_empty(), "\n{}", circles.join("\n\n"));
}
