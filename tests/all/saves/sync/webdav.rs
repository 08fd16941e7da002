//! Sync with a real WebDAV server, which each test starts on loopback, and with sockets that never answer properly.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::time::Duration;

use sporespire::save::sync::{Remote, SyncError, WebDav};
use sporespire::save::{Container, SaveError, Storage};
use sporespire::session::Notice;
use sporespire::ui::Input;

use crate::saves::{AUTO, KEY, Machine, Running, holds};
use crate::support::player::Player;
use crate::support::scenario::Scenario;

pub const PASSWORD: &str = "hunter 2:密";
pub const VARIABLE: &str = "SPORESPIRE_SYNC_PASSWORD";
const WON: &str = "enter test 1; explore; goto 4 0; goto 5 0; leave";

struct Server {
    url: String,
    host: Machine,
    _rclone: Running,
}

impl Server {
    fn start() -> Self {
        let host = Machine::new();
        host.sandbox.write("served/readme.txt", "");
        let mut command = host.sandbox.command("rclone");
        command.args("serve webdav served --addr 127.0.0.1:0".split(' ')).stderr(Stdio::piped());
        command.env("RCLONE_USER", "me").env("RCLONE_PASS", PASSWORD);
        let mut rclone = Running(command.spawn().expect("rclone is missing: tools/test installs it"));
        let mut log = BufReader::new(rclone.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        let port =
            log.find_map(|line| Some(line.split_once("http://127.0.0.1:")?.1.split('/').next()?.to_owned()));
        std::thread::spawn(move || log.count());
        Self { url: format!("http://127.0.0.1:{}/存档", port.unwrap()), host, _rclone: rclone }
    }
}

fn enter(player: &mut Player, text: &str) {
    player.app.input(Input::Text(text.into()));
    player.keys("return");
}

#[test]
fn the_tool_carries_a_profile_between_machines_and_asks_when_both_have_moved_on() {
    let server = Server::start();
    carries_a_profile(
        &server.url.replace("存档", "games/magic/存档"),
        &server.host,
        "served/games/magic/存档/default",
    );
}

/// Takes two machines through a server, which keeps the profile in `folder` on `host`.
pub fn carries_a_profile(url: &str, host: &Machine, folder: &str) {
    let [home, away] =
        [(); 2].map(|()| Machine::new().with(VARIABLE, PASSWORD).with("SPORESPIRE_SAVE_KEY", KEY));
    let first = format!("save sync {url} --user me");
    home.tool("save sync").exits(2).says("not set up");
    home.play(&format!("{WON}; save 1")).exits(0);
    home.tool(&first).exits(0).says("sent auto\nsent slot-1");
    away.tool(&first).exits(0).says("received auto\nreceived slot-1");
    assert_eq!(away.saved(AUTO), home.saved(AUTO));

    home.play("buy t-drill").exits(0);
    away.play("enter test 2").exits(0);
    home.tool("save sync").exits(0).says("sent auto");
    away.tool("save sync").exits(1).says("local:  test, floor 1").says("remote: village").says("--keep");
    away.tool("save sync --keep remote").exits(0).says("the other game is in slot-2");
    assert_eq!(home.tool("save sync --format json").exits(0).json()["received"][0], "slot-2");
    away.tool("save sync").exits(0).says("up to date");
    assert!(home.saved("saves/default/slot-2.sav").state.run.is_some());

    home.tool("save encrypt").exits(0);
    home.tool("save sync").exits(0);
    away.tool("save sync").exits(0).says("this profile now is too");
    let sealed: Vec<_> =
        host.files(folder).iter().map(|(_, bytes)| Container::read(bytes).is_encrypted()).collect();
    assert_eq!(sealed, [true; 3]);

    // A damaged file is marked, and the mark goes once the file has been sent again.
    let dav =
        WebDav::new(&Remote::new(url, Some("me")).unwrap(), PASSWORD, "default", Duration::from_secs(60));
    dav.write(&dav.list().unwrap().into_iter().find(|name| name.starts_with("auto")).unwrap(), b"junk")
        .unwrap();
    let third = Machine { env: home.env.clone(), ..Machine::new() };
    third.tool(&first).exits(1).says("not a Sporespire save");
    assert_eq!(host.files(folder).len(), 4);
    home.tool("save sync").exits(0).says("sent auto");
    third.tool("save sync").exits(0).says("received auto");
    assert_eq!(host.files(folder).len(), 3);
    assert!([&home, &away, host].iter().flat_map(|it| it.files(".")).all(|file| !holds(&file.1, PASSWORD)));
}

#[test]
fn a_refusal_is_named_sets_nothing_up_and_never_repeats_the_password() {
    let (server, machine) = (Server::start(), Machine::new().with(VARIABLE, "mistaken"));
    machine.play(WON).exits(0);
    let before = machine.files("saves");
    let refused = machine.tool(&format!("save sync {} --user me", server.url)).exits(1).says("HTTP 401");
    let typed = machine
        .tool(&format!("save sync {}", server.url.replace("//", "//me:mistaken@")))
        .exits(2)
        .says(VARIABLE);
    assert!(!format!("{refused:?}{typed:?}").contains("mistaken"));
    assert_eq!(machine.files("saves"), before);
}

#[test]
fn any_profile_name_is_one_folder_on_the_server() {
    let (server, [home, away]) = (Server::start(), [(); 2].map(|()| Machine::new().with(VARIABLE, PASSWORD)));
    home.sandbox.write("script.txt", "enter test 1");
    home.tool("play script.txt --saves saves --profile ../蘑菇?#%").exits(0);
    let sync = format!("save sync {} --user me --profile ../蘑菇?#%", server.url);
    home.tool(&sync).exits(0);
    away.tool(&sync).exits(0).says("received auto");
    assert_eq!(server.host.files("served/存档/%2E%2E%2F蘑菇%3F%23%25").len(), 1);
}

#[test]
fn the_game_sets_sync_up_from_its_menu_syncs_as_it_opens_and_closes_and_lets_the_player_choose() {
    let (server, [home, away]) = (Server::start(), [(); 2].map(|()| Machine::new()));
    home.start().play(WON);
    for (machine, outcome) in [(&home, "1 sent, 0 received"), (&away, "0 sent, 1 received")] {
        let mut player = machine.window();
        player.click("Settings").click("Cloud sync").click("Set it up");
        for text in [&server.url, "me", PASSWORD] {
            enter(&mut player, text);
        }
        assert_eq!(player.sees(outcome).does_not_see(PASSWORD).game().profile().runs, 1);
        assert!(machine.files("saves").iter().all(|file| !holds(&file.1, PASSWORD)));
    }
    away.window().script("enter test 2");
    assert!(home.window().sees("Continue").game().run().is_some());

    home.start().play("leave");
    away.window().script("explore");
    let mut player = home.window();
    player.sees("Both machines have moved on").click("The other machine's").does_not_see("Both machines");
    assert!(player.game().run().is_some());
    player.click("Load").click("Slot 1").sees("In the village");
}

#[test]
fn play_goes_on_while_the_server_is_silent_and_when_it_is_offline() {
    let (machine, silent) = (Machine::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let remote = |address| Remote::new(&format!("http://{address}"), None).unwrap();
    let mut game = machine.start();
    game.0.start_syncing(remote(silent.local_addr().unwrap()), "").unwrap();
    let connection = silent.accept().unwrap();
    game.play(WON);
    game.0.tick(Duration::ZERO);
    assert!(game.0.is_syncing());
    drop(connection);
    let is_offline = |game: &mut Scenario| {
        game.notices()
            .iter()
            .any(|it| matches!(it, Notice::SyncFailed(SaveError::Sync(SyncError::Offline(_)))))
    };
    assert!(is_offline(&mut game));

    // A port that this test holds, and on which nothing listens.
    let deaf = TcpStream::connect(silent.local_addr().unwrap()).unwrap();
    game.0.start_syncing(remote(deaf.local_addr().unwrap()), "").unwrap();
    assert!(is_offline(&mut game));
    assert_eq!(&machine.saved(AUTO).state, game.game().state());

    let impatient = WebDav::new(&remote(silent.local_addr().unwrap()), "", "p", Duration::from_millis(50));
    assert!(matches!(impatient.list(), Err(SaveError::Sync(SyncError::Slow))));
}

/// What a listing gives when the server answers so.
fn listing(status: &'static str, body: &'static str) -> Result<Vec<String>, SyncError> {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let remote = Remote::new(&format!("http://{}", server.local_addr().unwrap()), None).unwrap();
    std::thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        std::io::copy(&mut stream, &mut std::io::sink())
    });
    WebDav::new(&remote, "", "p", Duration::from_secs(30)).list().map_err(|error| match error {
        SaveError::Sync(error) => error,
        other => panic!("{other}"),
    })
}

#[test]
fn listings_are_read_in_any_servers_style_and_other_answers_are_named() {
    let styled = r#"<?xml version="1.0"?><d:multistatus xmlns:d="DAV:"><d:response><d:href>
        /remote.php/dav/files/A&amp;B/p/auto%2E1.sav </d:href></d:response></d:multistatus>"#;
    assert_eq!(listing("207 Multi-Status", styled).unwrap(), ["auto.1.sav"]);
    assert_eq!(listing("207 Multi-Status", &styled[..styled.len() - 16]), Err(SyncError::NotWebDav));
    assert_eq!(listing("200 OK", "<html>Sign in to this network</html>"), Err(SyncError::NotWebDav));
    assert_eq!(listing("302 Found\r\nLocation: /elsewhere", ""), Err(SyncError::Moved(302)));
    assert_eq!(listing("500 Oops", ""), Err(SyncError::Status { method: "PROPFIND".into(), status: 500 }));
    let cdata = "<multistatus><response><href><![CDATA[/A&B/p/auto.1.sav]]></href></response></multistatus>";
    assert_eq!(listing("207 Multi-Status", cdata).unwrap(), ["auto.1.sav"]);
}
