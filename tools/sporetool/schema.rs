//! `sporetool schema`: XSD and JSON Schema for editors.

use std::path::{Path, PathBuf};

use sporespire::content::{self, DataArgs, schema};
use sporespire::file::SaveLoadFile;

use crate::common::{Outcome, print};

/// Writes an XSD and a JSON Schema, so that editors complete and check fields
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write sporespire.xsd and sporespire.schema.json in
    dir: PathBuf,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    for path in write(&args.dir, options)? {
        print(path.display())?;
    }
    Ok(())
}

/// The data is read only for the names of its root elements, so it need not be valid.
pub fn write(folder: &Path, options: &DataArgs) -> Outcome<[PathBuf; 2]> {
    let paths = ["sporespire.xsd", "sporespire.schema.json"].map(|name| folder.join(name));
    let texts = [schema::xsd(&content::read_files(&options.sources())), schema::json_schema()];
    for (path, text) in paths.iter().zip(texts) {
        SaveLoadFile::default().write(path, text.as_bytes())?;
    }
    Ok(paths)
}
