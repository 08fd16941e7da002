//! A folder on a WebDAV server, as [`Storage`]. It needs only PROPFIND, GET, PUT, DELETE and MKCOL.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::{HeaderValue, Request, Response, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use crate::save::format::MAX_BYTES;
use crate::save::slots::Remote;
use crate::save::slots::Storage;

use super::listing;
use crate::save::error::{SaveError, SyncError};

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
/// How many times a request is repeated when the server says that it is busy.
const RETRIES: u32 = 3;

pub struct WebDav {
    agent: Agent,
    /// The URL of the profile's folder, ending in a slash.
    folder: String,
    /// Whether that folder is known to exist.
    has_folder: AtomicBool,
    timeout: Duration,
    credentials: Option<HeaderValue>,
}

impl WebDav {
    /// `patience` is how long the server may keep silent.
    pub fn new(remote: &Remote, password: &str, folder: &str, timeout: Duration) -> Self {
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but it builds without cmake")]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(Proxy::try_from_env().filter(|_| !remote.is_on_this_machine()))
            .allow_non_standard_methods(true)
            .http_status_as_error(false)
            // The password goes to the address that it was given for, and to no other.
            .max_redirects(0)
            .timeout_connect(Some(timeout))
            .timeout_recv_response(Some(timeout))
            .timeout_global(Some(timeout * 4));
        let credentials = remote.user.as_ref().map(|user| {
            let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")));
            let mut value = HeaderValue::try_from(basic).expect("base64 is fit for a header");
            value.set_sensitive(true);
            value
        });
        let folder = format!("{}/{}/", remote.address, utf8_percent_encode(folder, SEGMENT));
        Self { agent: config.build().new_agent(), folder, has_folder: false.into(), timeout, credentials }
    }

    fn url(&self, name: &str) -> String {
        format!("{}{}", self.folder, utf8_percent_encode(name, SEGMENT))
    }

    /// Makes a folder, and any above it that are missing. 405 means that it exists.
    fn make_folder(&self, url: &str) -> Result<(), SyncError> {
        let parent = url.trim_end_matches('/').rsplit_once('/').map(|(parent, _)| format!("{parent}/"));
        // Above the server's root there is only `https://`.
        let parent = parent.filter(|parent| !parent.ends_with("://")).ok_or(SyncError::NotWebDav)?;
        if let (404 | 409, _) = self.request_with_retries("MKCOL", url, &[], &[404, 405, 409])? {
            self.make_folder(&parent)?;
            self.request_with_retries("MKCOL", url, &[], &[405])?;
        }
        Ok(())
    }

    /// The status and the body of an answer that is a success, or one of those `expected`.
    fn request_with_retries(
        &self,
        method: &'static str,
        url: &str,
        body: &[u8],
        expected: &[u16],
    ) -> Result<(u16, Vec<u8>), SyncError> {
        let mut answer = self.send(method, url, body)?;
        // Every request that is made here is safe to repeat.
        for retry in 0..RETRIES {
            let pause = retry_after(&answer).unwrap_or(self.timeout / 60 * 2u32.pow(retry));
            if !matches!(answer.status().as_u16(), 423 | 429 | 502..=504) || pause > self.timeout {
                break;
            }
            std::thread::sleep(pause);
            answer = self.send(method, url, body)?;
        }
        Err(match answer.status().as_u16() {
            status if answer.status().is_success() || expected.contains(&status) => {
                let body = answer.body_mut().with_config().limit(MAX_BYTES).read_to_vec();
                return Ok((status, body.map_err(connection_error)?));
            }
            status @ 300..=399 => SyncError::Moved(status),
            401 => SyncError::Denied(401),
            403 => SyncError::Forbidden(method.into()),
            413 => SyncError::TooLarge,
            423 => SyncError::Locked,
            429 => SyncError::TooManyRequests,
            status @ 502..=504 => SyncError::Unavailable(status),
            507 => SyncError::Full,
            status => SyncError::Status { method: method.into(), status },
        })
    }

    fn send(&self, method: &'static str, url: &str, body: &[u8]) -> Result<Response<Body>, SyncError> {
        let mut request = Request::builder().method(method).uri(url);
        if let Some(credentials) = &self.credentials {
            request = request.header(header::AUTHORIZATION, credentials);
        }
        if method == "PROPFIND" {
            request = request.header("Depth", "1").header(header::CONTENT_TYPE, "application/xml");
        }
        let answer = match body {
            [] if method != "PUT" => request.body(()).map(|request| self.agent.run(request)),
            body => request.body(body).map(|request| self.agent.run(request)),
        };
        answer.map_err(|_| SyncError::BadAddress)?.map_err(connection_error)
    }
}

/// How long the server asks us to wait, which it gives in seconds or as a date.
fn retry_after(answer: &Response<Body>) -> Option<Duration> {
    let text = answer.headers().get(header::RETRY_AFTER)?.to_str().ok()?.trim();
    text.parse().ok().map(Duration::from_secs).or_else(|| {
        let moment = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
        moment.duration_since(jiff::Timestamp::now()).try_into().ok()
    })
}

fn connection_error(error: ureq::Error) -> SyncError {
    match error {
        ureq::Error::Timeout(_) => SyncError::Slow,
        ureq::Error::Io(cause) => SyncError::Offline(cause.to_string()),
        other => SyncError::Offline(other.to_string()),
    }
}

impl Storage for WebDav {
    fn list(&self) -> Result<Vec<String>, SaveError> {
        Ok(self.stamps()?.into_keys().collect())
    }

    fn stamps(&self) -> Result<BTreeMap<String, String>, SaveError> {
        let (status, xml) = self.request_with_retries(
            "PROPFIND",
            &self.folder,
            listing::REQUEST.as_bytes(),
            &[404, 405, 409, 501],
        )?;
        self.has_folder.store(status == 207, Ordering::Relaxed);
        match status {
            207 => Ok(listing::stamps_in(&String::from_utf8_lossy(&xml)).ok_or(SyncError::NotWebDav)?),
            404 | 409 => Ok(BTreeMap::new()),
            _ => Err(SyncError::NotWebDav.into()),
        }
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        let (status, bytes) = self.request_with_retries("GET", &self.url(name), &[], &[404])?;
        Ok((status != 404).then_some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        // Servers differ in how they refuse a PUT into a missing folder, so it is made first.
        if !self.has_folder.load(Ordering::Relaxed) {
            self.make_folder(&self.folder)?;
            self.has_folder.store(true, Ordering::Relaxed);
        }
        Ok(self.request_with_retries("PUT", &self.url(name), bytes, &[]).map(drop)?)
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        Ok(self.request_with_retries("DELETE", &self.url(name), &[], &[404]).map(drop)?)
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.url(name).into()
    }
}
