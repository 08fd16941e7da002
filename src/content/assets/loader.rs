//! Reads the files that definitions name, from their own folder and the base data and nowhere else.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::content::limits;
use crate::content::shipped::{SHIPPED_FOLDER, shipped_files};
use crate::file::{FileError, SaveLoadFile};
use crate::xdata::{Code, Diagnostic, Location, Sources};

/// A decoded PNG file.
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
    /// The file's checksum, to tell when it has been edited.
    pub checksum: u32,
}

/// A rectangle that lies inside a sheet.
#[derive(Clone)]
pub struct Cutout {
    sheet: Arc<Sheet>,
    corner: [u32; 2],
    pub size: [u32; 2],
}

impl Cutout {
    /// `None` if it is empty or reaches outside the sheet.
    pub fn new(sheet: &Arc<Sheet>, corner: [u64; 2], size: [u32; 2]) -> Option<Self> {
        let fits =
            |axis: usize, side: u32| size[axis] > 0 && corner[axis] + u64::from(size[axis]) <= side.into();
        let corner = (fits(0, sheet.width) && fits(1, sheet.height)).then(|| corner.map(|at| at as u32))?;
        Some(Self { sheet: sheet.clone(), corner, size })
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.sheet.pixels[((self.corner[1] + y) * self.sheet.width + self.corner[0] + x) as usize]
    }

    pub fn checksum(&self) -> u32 {
        self.sheet.checksum
    }
}

/// Counts down from a limit, and gives an error when the limit is passed.
pub struct Budget {
    left: u64,
    limit: u64,
    unit: &'static str,
}

impl Budget {
    pub fn new(limit: u64, unit: &'static str) -> Self {
        Self { left: limit, limit, unit }
    }

    pub fn spend(&mut self, amount: u64, at: impl FnOnce() -> Location) -> Result<(), Diagnostic> {
        self.left = self.left.checked_sub(amount).ok_or_else(|| {
            let message = format!("this goes past the limit of {} {}", self.limit, self.unit);
            Diagnostic::new(Code::Limit, at(), message, "make it smaller, or use fewer")
        })?;
        Ok(())
    }
}

pub struct AssetLoader<'a> {
    sources: &'a Sources,
    sheets: BTreeMap<(usize, PathBuf), Arc<Sheet>>,
    bytes: Budget,
    pixels: Budget,
    pub cells: Budget,
}

impl<'a> AssetLoader<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self {
            sources,
            sheets: BTreeMap::new(),
            bytes: Budget::new(limits::ASSET_BYTES, "bytes in Tiled and PNG files"),
            pixels: Budget::new(limits::SHEET_PIXELS, "pixels in sheets and the sprites cut from them"),
            cells: Budget::new(limits::ALL_MAP_CELLS, "cells in the layers of all maps"),
        }
    }

    /// The path of the file `name`, relative to the file that `at` is in.
    pub fn path(name: &str, at: &Location) -> PathBuf {
        normalize(&at.path().with_file_name("").join(name))
    }

    /// A file named at `at`. One that a mod lacks is looked for at the same place in the base data.
    pub fn read(&mut self, path: &Path, at: &Location) -> Result<Vec<u8>, Diagnostic> {
        let fault = |code, message: String, help: &str| Diagnostic::new(code, at.clone(), message, help);
        let outside = || {
            let message = format!("{} is outside this folder and the game's data", path.display());
            fault(
                Code::Outside,
                message,
                "copy the file into this folder, or give --mod a folder that holds both",
            )
        };
        let (whole, roots) = (absolute(path), self.roots(at.file.layer));
        let base = self.sources.data.as_deref();
        let within = |root: &Path| whole.strip_prefix(absolute(root)).ok();
        let in_memory = [SHIPPED_FOLDER, "."].map(Path::new);
        let is_on_disk =
            if at.file.layer == 0 { base.is_some() } else { at.file.layer <= self.sources.mods.len() };
        let folders = if is_on_disk { &roots[..] } else { &in_memory };
        let inner = folders.iter().find_map(|root| within(root)).ok_or_else(outside)?;
        let mut locations =
            is_on_disk.then(|| whole.clone()).into_iter().chain(base.map(|base| base.join(inner)));
        let bytes = match locations.find_map(|place| place.canonicalize().ok()) {
            // A link may lead anywhere, and a pipe or a device may never end.
            Some(real)
                if !roots.iter().flat_map(|root| root.canonicalize()).any(|root| real.starts_with(root)) =>
            {
                return Err(outside());
            }
            Some(real) if real.is_file() => {
                SaveLoadFile::default().read(&real, limits::ASSET_BYTES).map_err(|error| {
                    let code = if matches!(error, FileError::TooLarge { .. }) {
                        Code::Limit
                    } else {
                        Code::Unreadable
                    };
                    fault(code, error.to_string(), "check its size and its permissions")
                })?
            }
            _ => {
                let shipped = shipped_files().into_iter().find(|&(name, _)| base.is_none() && name == inner);
                let message = format!("there is no file {}", path.display());
                let help = "a path is relative to the file that names it";
                shipped.ok_or_else(|| fault(Code::Unreadable, message, help))?.1.into()
            }
        };
        self.bytes.spend(bytes.len() as u64, || at.clone())?;
        Ok(bytes)
    }

    /// The folders on disk that the files of a layer may read.
    fn roots(&self, layer: usize) -> Vec<&'a Path> {
        let Sources { data, mods } = self.sources;
        let own = match layer.checked_sub(1).and_then(|index| mods.get(index)) {
            // A mod that is a single file may read its own folder, and any mod folder that contains it.
            Some(file) if file.is_file() => {
                let round = mods
                    .iter()
                    .filter(|folder| folder.is_dir() && absolute(file).starts_with(absolute(folder)));
                let folder =
                    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
                round.map(PathBuf::as_path).chain([folder]).collect()
            }
            own => Vec::from_iter(own.map(PathBuf::as_path)),
        };
        own.into_iter().chain(data.as_deref()).collect()
    }

    /// Counts the pixels of a picture that will be made from a sheet.
    pub fn spend_pixels(&mut self, count: u64, at: &Location) -> Result<(), Diagnostic> {
        self.pixels.spend(count, || at.clone())
    }

    /// A PNG file. Pixels of the colour `clear` become transparent.
    pub fn sheet(
        &mut self,
        path: &Path,
        clear: Option<[u8; 3]>,
        at: &Location,
    ) -> Result<Arc<Sheet>, Diagnostic> {
        let key = (at.file.layer, path.join(format!("{clear:?}")));
        if let Some(sheet) = self.sheets.get(&key) {
            return Ok(sheet.clone());
        }
        let bytes = self.read(path, at)?;
        let unreadable = |error: png::DecodingError| {
            let message = format!("{} is not a sound PNG file: {error}", path.display());
            Diagnostic::new(Code::Unsupported, at.clone(), message, "save the picture as a PNG")
        };
        let mut decoder = png::Decoder::new(Cursor::new(&bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        self.spend_pixels(u64::from(width) * u64::from(height), at)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        let pixel = |samples: &[u8]| {
            let [red, green, blue, alpha] = match *samples {
                [grey, alpha] => [grey, grey, grey, alpha],
                [red, green, blue, alpha] => [red, green, blue, alpha],
                _ => [0; 4],
            };
            if clear == Some([red, green, blue]) { [0; 4] } else { [red, green, blue, alpha] }
        };
        let pixels = samples[..frame.buffer_size()].chunks(frame.color_type.samples()).map(pixel).collect();
        let sheet =
            Sheet { width: frame.width, height: frame.height, pixels, checksum: crc32fast::hash(&bytes) };
        Ok(self.sheets.entry(key).or_insert(sheet.into()).clone())
    }
}

/// Removes `.`, and `..` where possible, without looking at the disk.
pub fn normalize(path: &Path) -> PathBuf {
    let mut normalized = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if normalized.file_name().is_some() => _ = normalized.pop(),
            part => normalized.push(part),
        }
    }
    normalized
}

pub fn absolute(path: &Path) -> PathBuf {
    normalize(&std::path::absolute(path).unwrap_or_else(|_| path.into()))
}
