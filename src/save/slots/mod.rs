//! One profile's folder: its slots and their backups, recovery from damage, and its settings.

mod encrypted;
mod files;
mod folder;
pub mod journal;
mod recovery;
mod remote;
mod settings;
mod storage;
mod store;

pub use files::Backup;
pub use folder::{ProfileFolder, ProfileLock, Slot, default_folder};
pub use recovery::{LoadedSave, Recovery, Remedy};
pub use remote::Remote;
pub use settings::SettingsDamage;
pub use storage::{Folder, Storage};
pub use store::SaveStore;
