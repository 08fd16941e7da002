//! A folder on a WebDAV server, as [`Storage`]. It needs only PROPFIND, GET, PUT, DELETE and MKCOL.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use quick_xml::events::Event;
use ureq::http::{HeaderValue, Request, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use super::{Remote, SyncError};
use crate::save::{MAX_BYTES, SaveError, Storage};

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const LIST: &str = r#"<?xml version="1.0"?><propfind xmlns="DAV:"><prop><resourcetype/></prop></propfind>"#;

pub struct WebDav {
    agent: Agent,
    /// The address that the player gave, and the profile's folder in it. Both end in a slash.
    folders: [String; 2],
    credentials: Option<HeaderValue>,
}

impl WebDav {
    /// `patience` is how long the server may keep silent.
    pub fn new(remote: &Remote, password: &str, folder: &str, patience: Duration) -> Self {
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
            .timeout_connect(Some(patience))
            .timeout_recv_response(Some(patience))
            .timeout_global(Some(patience * 4));
        let credentials = remote.user.as_ref().map(|user| {
            let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")));
            let mut value = HeaderValue::try_from(basic).expect("base64 is fit for a header");
            value.set_sensitive(true);
            value
        });
        let root = format!("{}/", remote.address);
        let own = format!("{root}{}/", utf8_percent_encode(folder, SEGMENT));
        Self { agent: config.build().new_agent(), folders: [root, own], credentials }
    }

    fn url(&self, name: &str) -> String {
        format!("{}{}", self.folders[1], utf8_percent_encode(name, SEGMENT))
    }

    /// The status and the body of an answer that is a success, or one of those `expected`.
    fn ask(
        &self,
        method: &'static str,
        url: &str,
        body: &[u8],
        expected: &[u16],
    ) -> Result<(u16, Vec<u8>), SyncError> {
        let mut request = Request::builder().method(method).uri(url);
        if let Some(credentials) = &self.credentials {
            request = request.header(header::AUTHORIZATION, credentials);
        }
        if method == "PROPFIND" {
            request = request.header("Depth", "1").header(header::CONTENT_TYPE, "application/xml");
        }
        let answer = match body {
            [] => request.body(()).map(|request| self.agent.run(request)),
            body => request.body(body).map(|request| self.agent.run(request)),
        };
        let mut answer = answer.map_err(|_| SyncError::BadAddress)?.map_err(unreachable)?;
        match answer.status().as_u16() {
            status if answer.status().is_success() || expected.contains(&status) => Ok((
                status,
                answer.body_mut().with_config().limit(MAX_BYTES).read_to_vec().map_err(unreachable)?,
            )),
            status @ (401 | 403) => Err(SyncError::Denied(status)),
            status @ 300..=399 => Err(SyncError::Moved(status)),
            status => Err(SyncError::Status { method, status }),
        }
    }
}

fn unreachable(error: ureq::Error) -> SyncError {
    match error {
        ureq::Error::Timeout(_) => SyncError::Slow,
        ureq::Error::Io(cause) => SyncError::Offline(cause.to_string()),
        other => SyncError::Offline(other.to_string()),
    }
}

impl Storage for WebDav {
    fn list(&self) -> Result<Vec<String>, SaveError> {
        match self.ask("PROPFIND", &self.folders[1], LIST.as_bytes(), &[404, 405, 409, 501])? {
            (207, xml) => Ok(names_in(&String::from_utf8_lossy(&xml)).ok_or(SyncError::NotWebDav)?),
            (404 | 409, _) => Ok(Vec::new()),
            _ => Err(SyncError::NotWebDav.into()),
        }
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        let (status, bytes) = self.ask("GET", &self.url(name), &[], &[404])?;
        Ok((status != 404).then_some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        if let (404 | 409, _) = self.ask("PUT", &self.url(name), bytes, &[404, 409])? {
            // Servers differ in what they say of a folder that exists, so the second PUT is the judge.
            for folder in &self.folders {
                self.ask("MKCOL", folder, &[], &[403, 405])?;
            }
            self.ask("PUT", &self.url(name), bytes, &[])?;
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        Ok(self.ask("DELETE", &self.url(name), &[], &[404]).map(drop)?)
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.url(name).into()
    }
}

/// The last part of each `href` in a whole `multistatus`. That of a folder is empty.
fn names_in(xml: &str) -> Option<Vec<String>> {
    let xml = xml.trim_start_matches('\u{feff}');
    let (mut reader, mut names) = (quick_xml::Reader::from_str(xml), Vec::new());
    let is = |tag: quick_xml::name::QName, name: &str| tag.0.rsplit(':').next() == Some(name);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if is(tag.name(), "href") => {
                let span = reader.read_to_end(tag.name()).ok()?;
                let href = xml.get(span.start as usize..span.end as usize)?;
                names.push(
                    percent_decode_str(href.trim().rsplit('/').next()?).decode_utf8_lossy().into_owned(),
                );
            }
            Event::End(tag) if is(tag.name(), "multistatus") => return Some(names),
            Event::Eof => return None,
            _ => {}
        }
    }
}
