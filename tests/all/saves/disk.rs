//! A disk in memory that fails on demand, and forgets at a power cut whatever was not synced.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use sporespire::file::Disk;

/// A file's index, or `None` for a folder.
type Node = Option<usize>;
/// What one creation, rename or removal does to the names in a folder.
type Change = Vec<(PathBuf, Option<Node>)>;

#[derive(Clone, Default)]
struct File {
    bytes: Vec<u8>,
    is_synced: bool,
}

#[derive(Clone, Default)]
pub struct Simulation {
    files: Vec<File>,
    names: BTreeMap<PathBuf, Node>,
    durable: BTreeMap<PathBuf, Node>,
    /// Changes whose folder has not been synced since.
    pending: Vec<Change>,
    /// How many operations have been tried.
    pub steps: usize,
    /// The operations that fail.
    pub failing: std::ops::Range<usize>,
    /// Syncing a file does nothing, as if the writer had left it out.
    pub skips_syncs: bool,
}

#[derive(Default)]
pub struct Simulated(Mutex<Simulation>);

fn apply(names: &mut BTreeMap<PathBuf, Node>, change: &Change) {
    for (path, node) in change {
        names.remove(path);
        names.extend(node.map(|node| (path.clone(), node)));
    }
}

impl Simulation {
    fn step(&mut self) -> io::Result<()> {
        self.steps += 1;
        if self.failing.contains(&(self.steps - 1)) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn has(&self, path: &Path) -> bool {
        path == Path::new("/") || self.names.contains_key(path)
    }

    fn file(&mut self, path: &Path) -> io::Result<&mut File> {
        Ok(&mut self.files[self.names.get(path).copied().flatten().ok_or(ErrorKind::NotFound)?])
    }

    fn change(&mut self, change: Change) {
        apply(&mut self.names, &change);
        self.pending.push(change);
    }
}

impl Simulated {
    pub fn state(&self) -> MutexGuard<'_, Simulation> {
        self.0.lock().unwrap()
    }

    pub fn copy(&self) -> Arc<Self> {
        Arc::new(Self(Mutex::new(Simulation { steps: 0, failing: 0..0, ..self.state().clone() })))
    }

    /// Every file, with its bytes.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let state = self.state();
        let file =
            |(path, node): (&PathBuf, &Node)| Some((path.clone(), state.files[(*node)?].bytes.clone()));
        state.names.iter().filter_map(file).collect()
    }

    /// Each disk that could be found after a power cut now: any of the pending changes may have reached it,
    /// and a file that was not synced is empty, zeros, half there or whole.
    pub fn after_power_cut(&self) -> Vec<Arc<Self>> {
        let state = self.state();
        let fates: [fn(&mut Vec<u8>); 4] =
            [Vec::clear, |it| it.fill(0), |it| it.truncate(it.len() / 2), |_| {}];
        let outcomes =
            (0..1usize << state.pending.len()).flat_map(|reached| fates.map(|fate| (reached, fate)));
        let found = |(reached, fate): (usize, fn(&mut Vec<u8>))| {
            let (mut names, mut files) = (state.durable.clone(), state.files.clone());
            let changes = state.pending.iter().enumerate().filter(|(at, _)| reached >> at & 1 == 1);
            for (_, change) in changes {
                apply(&mut names, change);
            }
            let all = names.clone();
            names.retain(|path, _| path.ancestors().all(|it| it.parent().is_none() || all.contains_key(it)));
            for file in files.iter_mut().filter(|file| !file.is_synced) {
                fate(&mut file.bytes);
            }
            Arc::new(Self(Mutex::new(Simulation {
                files,
                durable: names.clone(),
                names,
                ..Simulation::default()
            })))
        };
        outcomes.map(found).collect()
    }
}

impl Disk for Simulated {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        let mut state = self.state();
        state.step()?;
        Ok(state.file(path)?.bytes.clone())
    }

    /// One that fails leaves half its bytes.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let result = state.step();
        if !state.has(path.parent().unwrap()) {
            return Err(ErrorKind::NotFound.into());
        } else if !state.has(path) {
            let node = Some(state.files.len());
            state.files.push(File::default());
            state.change(vec![(path.into(), Some(node))]);
        }
        let length = if result.is_ok() { bytes.len() } else { bytes.len() / 2 };
        *state.file(path)? = File { bytes: bytes[..length].into(), is_synced: false };
        result
    }

    fn sync_file(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.file(path)?.is_synced = !state.skips_syncs;
        Ok(())
    }

    fn sync_folder(&self, path: &Path) -> io::Result<()> {
        let state = &mut *self.state();
        state.step()?;
        let changes = state.pending.extract_if(.., |change| change[0].0.parent() == Some(path));
        for change in changes {
            apply(&mut state.durable, &change);
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        let node = *state.names.get(from).ok_or(ErrorKind::NotFound)?;
        state.change(vec![(from.into(), None), (to.into(), Some(node))]);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.names.get(path).ok_or(ErrorKind::NotFound)?;
        state.change(vec![(path.into(), None)]);
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.change(vec![(path.into(), Some(None))]);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.state().has(path)
    }

    fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        let mut state = self.state();
        state.step()?;
        let inside = state.names.keys().filter(|name| name.parent() == Some(path));
        Ok(inside.map(|name| name.file_name().unwrap().to_string_lossy().into()).collect())
    }
}
