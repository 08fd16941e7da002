//! What sync asks of a server, and what it does when refused, against a small WebDAV server in memory.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use sporespire::save::sync::{Remote, SyncError, WebDav};
use sporespire::save::{SaveError, Storage};

use crate::saves::{AUTO, Machine};

#[derive(Default)]
struct State {
    /// With the number of the request that wrote each, as its ETag.
    files: BTreeMap<String, (usize, Vec<u8>)>,
    methods: Vec<String>,
    count: usize,
    /// The answers to the next PUTs. An empty one is never given.
    refusals: VecDeque<&'static str>,
}

struct Server {
    url: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    fn start() -> Self {
        let (listener, state) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<State>>::default());
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), state: state.clone() };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                std::thread::spawn(move || answer(stream, &state));
            }
        });
        server
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// The requests since the last call.
    fn methods(&self) -> String {
        std::mem::take(&mut self.state().methods).join(" ")
    }

    fn machine(&self, commands: &str) -> Machine {
        let machine = Machine::new();
        machine.play(commands).exits(0);
        machine.tool(&format!("save sync {}", self.url)).exits(0);
        self.methods();
        machine
    }
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> =
        (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length =
        head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).unwrap();
    let words: Vec<_> = head[0].split(' ').collect();
    let (method, name) = (words[0], words[1].rsplit('/').next().unwrap().to_owned());
    let (status, body) = {
        let state = &mut *state.lock().unwrap();
        state.methods.push(method.into());
        state.count += 1;
        match method {
            "PROPFIND" => {
                let entry = |(name, (tag, _)): (&String, &(usize, _))| {
                    format!(
                        "<response><href><![CDATA[/a&b/{name}]]></href><getetag>{tag}</getetag></response>"
                    )
                };
                let entries: String = state.files.iter().map(entry).collect();
                ("207 OK", format!("<multistatus>{entries}</multistatus>").into_bytes())
            }
            "GET" => ("200 OK", state.files[&name].1.clone()),
            "PUT" if let Some(refusal) = state.refusals.pop_front() => (refusal, Vec::new()),
            "PUT" => {
                state.files.insert(name, (state.count, body));
                ("201 Created", Vec::new())
            }
            _ => {
                state.files.remove(&name);
                ("200 OK", Vec::new())
            }
        }
    };
    if status.is_empty() {
        return drop(reader.read(&mut [0]));
    }
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.into_bytes(), body].concat()).unwrap();
}

#[test]
fn only_what_is_new_is_downloaded() {
    let server = Server::start();
    let saves: String = (1..=20).map(|slot| format!("; save {slot}")).collect();
    let (home, away) = (server.machine(&format!("enter test 1{saves}")), server.machine(""));
    home.window().script("move left");
    assert_eq!(server.methods(), "PROPFIND PROPFIND PUT DELETE PROPFIND", "opening, then closing");
    away.tool("save sync").exits(0).says("received auto");
    assert_eq!(server.methods(), "PROPFIND GET PROPFIND");
}

#[test]
fn damage_that_the_listing_does_not_show_is_repaired_once_another_machine_reads_it() {
    let server = Server::start();
    let (home, away) = (server.machine("enter test 1"), server.machine(""));
    home.play("move left").exits(0);
    home.tool("save sync").exits(0);
    server.state().files.first_entry().unwrap().get_mut().1.fill(0);
    away.tool("save sync").exits(1).says("not a Sporespire save");
    home.tool("save sync").exits(0).says("sent auto");
    away.tool("save sync").exits(0).says("received auto");
    assert_eq!((away.saved(AUTO), server.state().files.len()), (home.saved(AUTO), 1));
}

#[test]
fn a_closing_sync_that_fails_or_hangs_is_told_once_at_the_next_start_and_made_up_for() {
    let server = Server::start();
    let home = server.machine("enter test 1");
    for (refusal, words) in [("507 Insufficient Storage", "out of space"), ("", "took too long")] {
        let mut player = home.window();
        player.script("move left");
        server.state().refusals.push_back(refusal);
        drop(player);
        home.window().sees("The last sync did not finish").sees(words);
        home.window().does_not_see("The last sync");
        assert_eq!(server.machine("").saved(AUTO).state.run, home.saved(AUTO).state.run);
    }
}

#[test]
fn a_busy_server_is_asked_again_and_each_refusal_is_named() {
    let server = Server::start();
    let dav = WebDav::new(&Remote::new(&server.url, None).unwrap(), "", "p", Duration::from_secs(60));
    dav.list().unwrap();
    let put = |refusals: &[&'static str]| {
        server.methods();
        server.state().refusals = refusals.iter().copied().collect();
        let result = dav.write("file", b"x").map_err(|error| match error {
            SaveError::Sync(error) => error,
            other => panic!("{other}"),
        });
        (result, server.state().methods.len())
    };
    for (refusal, error) in [
        ("423 Locked\r\nRetry-After: 0", SyncError::Locked),
        ("429 Slow Down\r\nRetry-After: 0", SyncError::TooManyRequests),
        ("503 Busy\r\nRetry-After: 0", SyncError::Unavailable(503)),
    ] {
        assert_eq!(put(&[refusal; 3]), (Ok(()), 4));
        assert_eq!(put(&[refusal; 9]), (Err(error), 4));
    }
    assert_eq!(put(&["503 Busy"]), (Ok(()), 2));
    for (refusal, error) in [
        ("429 Slow Down\r\nRetry-After: 1800", SyncError::TooManyRequests),
        ("503 Busy\r\nRetry-After: Tue, 31 Dec 2999 23:59:59 GMT", SyncError::Unavailable(503)),
        ("403 Forbidden", SyncError::Forbidden("PUT".into())),
        ("413 Too Large", SyncError::TooLarge),
        ("507 Full", SyncError::Full),
    ] {
        assert_eq!(put(&[refusal]), (Err(error), 1));
    }
}
