//! The real game: its command line, and its window under Xvfb with real keys and clicks.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::{Ran, Sandbox};

const GAME: &str = env!("CARGO_BIN_EXE_sporespire");
/// How long a wait may last before the test gives up. It only ends a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// Colours that nothing else has, by which the test knows what is on the screen.
const MENU: u32 = 0x010203;
const POISONED: u32 = 0x00ff01;
const RELOAD: u32 = 0x0100ff;
const ERROR: u32 = 0xff0001;
const TRIAL: &str = r#"<data>
  <interface><color raised="010203" magic="00ff01" info="0100ff" bad="ff0001"/></interface>
  <game village="porch"/>
  <monster id="slime" exp="0"/>
  <map id="porch"><rows>@T</rows><legend char="T" tower="trial"/></map>
  <item id="tonic"><effect stat="hp" add="75"/><effect stat="poison" add="1"/></item>
  <floor-template id="hall"><rows>
    @a.t.
    ....>
  </rows><legend char="a" monster="slime"/><legend char="t" item="tonic"/></floor-template>
  <tower id="trial"><floor template="hall"/></tower>
</data>"#;

fn without_display(sandbox: &Sandbox, args: &[&str]) -> Ran {
    let mut command = sandbox.command(GAME);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
    // Every login has this folder. Without it the Wayland library prints an error of its own.
    command.env("XDG_RUNTIME_DIR", sandbox.path(""));
    command.args(args).output().unwrap().into()
}

#[test]
fn a_screenshot_needs_no_display_and_shows_the_last_frame() {
    let sandbox = Sandbox::new();
    let shot = |script: &str, language| {
        sandbox.write("s.txt", script);
        without_display(&sandbox, &["--script", "s.txt", "--screenshot", "out.png", "--lang", language])
            .exits(0);
        std::fs::read(sandbox.path("out.png")).unwrap()
    };
    let tower = shot("enter moss 1", "en");
    let header = png::Decoder::new(std::io::Cursor::new(&tower)).read_info().unwrap();
    assert_eq!(header.info().size(), (1440, 810));
    assert!(
        tower == shot("enter moss 1", "en")
            && tower != shot("enter moss 2", "en")
            && tower != shot("enter moss 1", "zh-CN")
    );
    assert!(!sandbox.path("home").exists(), "a script writes no save");
}

#[test]
fn each_bad_start_gets_one_message_that_names_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "enter moss\nundo");
    sandbox.write("saves/default/auto.sav", "junk");
    let run = |line: &str| without_display(&sandbox, &line.split(' ').collect::<Vec<_>>());
    run("--script bad.txt --screenshot x.png").exits(1).says("bad.txt: line 2");
    run("--script none.txt").exits(1).says("none.txt");
    run("--data nowhere").exits(1).says("nowhere");
    run("--tower mos").exits(1).says("`moss`");
    run("--saves saves --screenshot x.png").exits(1).says("auto.sav");
    run("--lang xx").exits(2).says("zh-CN");
    run("--floor 3").exits(2).says("--tower");
    assert_eq!(sandbox.read("saves/default/auto.sav"), "junk");
    assert!(!sandbox.path("x.png").exists());
    if cfg!(target_os = "linux") {
        assert_eq!(run("--tower moss").exits(1).says("no display").stderr.lines().count(), 1);
    }
}

/// A process that ends with the test, however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// An X server of the test's own, whose screen is a file.
struct Desktop {
    sandbox: Sandbox,
    display: String,
    size: (usize, usize),
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
        Self::of_size(960, 540)
    }

    fn of_size(width: usize, height: usize) -> Self {
        let sandbox = Sandbox::new();
        sandbox.copy_data();
        sandbox.write("trial/trial.xml", TRIAL);
        // A lesson's box has the colour of a reload.
        sandbox.write("saves/settings.toml", "lessons = false");
        let mut server = sandbox.command("Xvfb");
        server
            .args(
                format!("-displayfd 1 -screen 0 {width}x{height}x24 -fbdir . -nolisten tcp -noreset")
                    .split(' '),
            )
            .stdout(Stdio::piped());
        let mut server =
            Running(server.stderr(Stdio::null()).spawn().expect("Xvfb is missing: tools/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { sandbox, display: format!(":{number}"), size: (width, height), _server: server }
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = self.sandbox.command(program);
        command.env("DISPLAY", &self.display).env("SDL_VIDEODRIVER", "x11").args(args.split(' '));
        command
    }

    fn start(&self) -> Running {
        self.until("the last window to go", || !self.shows(MENU));
        let game = Running(self.command(GAME, "--data data --mod trial --saves saves").spawn().unwrap());
        self.until("the title screen", || self.shows(MENU));
        // With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove 3 3 mousemove 5 5");
        game
    }

    fn xdotool(&self, args: &str) {
        assert!(
            self.command("xdotool", args)
                .status()
                .expect("xdotool is missing: tools/test installs it")
                .success()
        );
    }

    fn shows(&self, color: u32) -> bool {
        let screen = std::fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        screen.as_rchunks().1.iter().any(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff == color)
    }

    /// The width and the height of what is not black on the screen.
    fn picture_size(&self) -> (usize, usize) {
        let (screen, (width, height)) =
            (std::fs::read(self.sandbox.path("Xvfb_screen0")).unwrap(), self.size);
        let pixels = screen[screen.len() - 4 * width * height..].as_chunks::<4>().0;
        let is_lit = |x: usize, y: usize| pixels[y * width + x][..3] != [0; 3];
        (
            (0..width).filter(|&x| is_lit(x, height / 2)).count(),
            (0..height).filter(|&y| is_lit(width / 2, y)).count(),
        )
    }

    fn until(&self, what: &str, mut is_done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits for the game to exit, and gives what it saved.
    fn saved_by(&self, mut game: Running) -> Value {
        self.until("the game to exit", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
        self.sandbox
            .sporetool(&["save", "export", "saves/default/auto.sav", "--data", "data", "--mod", "trial"])
            .exits(0)
            .json()
    }

    fn signal(&self, game: &Running, signal: &str) {
        let line = format!("kill -s {signal} {}", game.0.id());
        assert!(self.sandbox.command("sh").args(["-c", &line]).status().unwrap().success());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn real_keys_play_a_live_edit_counts_and_quitting_resumes() {
    let desktop = Desktop::new();
    let game = desktop.start();
    desktop.xdotool("key Return Right Return");
    desktop.sandbox.sporetool(&["set", "monster", "slime", "hp", "450", "--data", "data"]).exits(0);
    desktop.until("the reload", || desktop.shows(RELOAD));
    desktop.sandbox.write("data/broken.xml", "<monsters><monster");
    desktop.until("the error banner", || desktop.shows(ERROR));
    desktop.xdotool("key Right Escape Up Return");
    std::fs::remove_file(desktop.sandbox.path("data/broken.xml")).unwrap();
    let saved = desktop.saved_by(game);
    let cost =
        desktop.sandbox.sporetool(&["fight", "slime", "--format", "json", "--data", "data"]).json()["damage"]
            .as_i64()
            .unwrap();
    assert!(cost > 300);
    assert_eq!(
        (&saved["tower_player"]["hp"], &saved["tower_state"]["x"]),
        (&(1000 - cost).into(), &1.into())
    );

    let game = desktop.start();
    desktop.xdotool("key Return Right Right");
    desktop.until("the tonic", || desktop.shows(POISONED));
    desktop.signal(&game, "TERM");
    assert_eq!(desktop.saved_by(game)["tower_player"]["hp"], 1075 - cost);

    let game = desktop.start();
    desktop.xdotool("key Return Down Right Return Return Escape Up Return");
    let saved = desktop.saved_by(game);
    assert_eq!((&saved["last_run"]["won"], &saved["tower_state"]), (&true.into(), &Value::Null));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn clicks_land_on_their_cell_at_any_size_and_ctrl_c_saves() {
    let desktop = Desktop::new();
    let game = desktop.start();
    // The floor is 5 by 2 cells round (240, 128), so the tonic is at (256, 120) and twice that on the screen.
    desktop.xdotool("key Return Right Return");
    // A click counts only once the floor is on show.
    desktop.until("the tonic", || {
        desktop.xdotool("mousemove 512 240 click 1");
        desktop.shows(POISONED)
    });
    // In a window of 800 by 400 the picture is enlarged by 400 / 270, and starts at (44, 0).
    desktop.xdotool("search --name Sporespire windowsize --sync 800 400");
    desktop.xdotool("mousemove 5 5 key z");
    desktop.until("the undo", || !desktop.shows(POISONED));
    desktop.xdotool("mousemove 423 178 click 1");
    desktop.until("the tonic", || desktop.shows(POISONED));
    desktop.signal(&game, "INT");
    let saved = desktop.saved_by(game);
    assert_eq!((&saved["tower_state"]["x"], &saved["tower_player"]["hp"]), (&3.into(), &1075.into()));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn the_picture_fills_a_laptops_screen_unless_whole_number_scaling_is_chosen() {
    let desktop = Desktop::of_size(1366, 768);
    let _game = desktop.start();
    desktop.until("a window with room left for its title bar", || desktop.picture_size() == (1280, 720));
    desktop.xdotool("search --name Sporespire windowmove 0 0 windowsize --sync 1366 768");
    desktop.until("a full picture", || matches!(desktop.picture_size(), (1365.., 768)));
    // The title's last row but one is the settings, and their sixth is the scaling.
    desktop.xdotool("mousemove 5 5 key Up Up Return Down Down Down Down Down Return");
    desktop.until("a picture at twice its size", || desktop.picture_size() == (960, 540));
    desktop.until("the setting", || {
        desktop.sandbox.read("saves/settings.toml").contains("whole-number-scaling = true")
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn a_bad_start_opens_a_box_only_with_no_options() {
    let desktop = Desktop::new();
    desktop.sandbox.write("data/broken.xml", "<monsters><monster");
    let bare = || {
        let mut command = desktop.sandbox.command(GAME);
        command.env("DISPLAY", &desktop.display).env("SDL_VIDEODRIVER", "x11").env("SPORESPIRE_DATA", "data");
        command
    };
    let has_box =
        || desktop.command("xdotool", "search --name sporespire").output().unwrap().status.success();
    let mut game = Running(bare().arg("--seed=1").stderr(Stdio::null()).spawn().unwrap());
    desktop.until("the game to exit", || game.0.try_wait().unwrap().is_some());
    // A launcher such as Steam pipes stderr into a log that the player never sees.
    let _game = Running(bare().stderr(Stdio::piped()).spawn().unwrap());
    desktop.until("the box", has_box);
}
