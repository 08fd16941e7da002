//! Why a sync can fail.

use serde::{Deserialize, Serialize};

/// The environment variable that holds the sync password.
pub const PASSWORD_VARIABLE: &str = "SPORESPIRE_SYNC_PASSWORD";

/// Why a sync stopped. No message holds an address as it was typed, since that might hold a password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SyncError {
    #[error("sync is not set up for this profile: give the address of a WebDAV folder")]
    Off,
    #[error("the address is neither a URL such as https://HOST/FOLDER nor a folder that exists")]
    BadAddress,
    #[error("the address holds a password: leave it out, and set {PASSWORD_VARIABLE}")]
    PasswordInAddress,
    #[error("over http:// anyone on the way could read the password: use https://")]
    Insecure,
    #[error("there is a password but no user: give the user's name too")]
    NoUser,
    #[error("the server cannot be reached: {0}")]
    Offline(String),
    #[error("the server took too long to answer")]
    Slow,
    #[error(
        "the server refused the user or the password (HTTP {0}): the password goes in {PASSWORD_VARIABLE}"
    )]
    Denied(u16),
    #[error("the server points to another address (HTTP {0}): give that one")]
    Moved(u16),
    #[error("the address is not a WebDAV folder")]
    NotWebDav,
    #[error("the server answered {method} with HTTP {status}")]
    Status { method: String, status: u16 },
    #[error(
        "the server does not allow {0} in that folder (HTTP 403): check the address and this user's rights"
    )]
    Forbidden(String),
    #[error("the server takes no file as large as this save (HTTP 413): raise its upload limit")]
    TooLarge,
    #[error("another program has locked a file on the server (HTTP 423): try again later")]
    Locked,
    #[error("the server has had too many requests (HTTP 429): try again later")]
    TooManyRequests,
    #[error("the server is unavailable or overloaded (HTTP {0}): try again later")]
    Unavailable(u16),
    #[error("the server is out of space (HTTP 507): make room there")]
    Full,
    #[error(
        "wrong key: {file} on the server was not encrypted with the key in {origin}. Nothing was changed. \
         Every machine needs the same key: change it on the others too, and sync them"
    )]
    WrongKey { file: String, origin: String },
    /// A failure of an earlier sync that was not the server's, in words.
    #[error("{0}")]
    Other(String),
}
