//! The game: its command line, and the choice between a window and a screenshot.

mod audio;
mod controllers;
mod crash;
mod display;
mod event_loop;
mod keyboard;
mod scaling;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser};
use sporespire::content::{DataArgs, FALLBACK_LANGUAGE};
use sporespire::file::SaveLoadFile;
use sporespire::game::{JumpIn, Options};
use sporespire::save;
use sporespire::session::{DEFAULT_PROFILE, OpenError, Script, ScriptError, Session, Setup, Store};
use sporespire::settings::SettingsFile;
use sporespire::ui::App;
use sporespire::ui::gfx::Canvas;
use sporespire::xdata::Sources;

/// How many times a screenshot is enlarged.
const SCREENSHOT_SCALE: usize = 3;

type Failure = Box<dyn Error>;

/// A Magic Tower roguelite. Edit its data while it runs, and the change shows at once.
///
/// Exit status: 0 fine, 1 the data, save or script is at fault, 2 wrong usage.
#[derive(Parser)]
#[command(name = "sporespire", version)]
struct Cli {
    /// The folder of saves [default: the system's data folder]
    #[arg(long, value_name = "DIR", env = "SPORESPIRE_SAVES")]
    saves: Option<PathBuf>,
    /// Whose saves to use [default: the one last chosen in the game, or `default`]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The seed of every run that names none
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Jump straight into a tower as its par hero; nothing is saved
    #[arg(long, value_name = "ID", conflicts_with = "template")]
    tower: Option<String>,
    /// The floor of --tower to start on [default: 1]
    #[arg(long, value_name = "N", requires = "tower")]
    floor: Option<u32>,
    /// Jump straight into one floor template; nothing is saved
    #[arg(long, value_name = "ID")]
    template: Option<String>,
    /// Jump straight onto a map: a Tiled .tmx file, or an .xml or .toml file that defines one; nothing is saved
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tower", "template"])]
    map: Option<PathBuf>,
    /// Play a script or a replay; nothing is saved unless --saves is given
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Draw the last frame into a PNG file and exit, with no window
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Print a script that completes these options in a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<clap_complete::Shell>,
    #[command(flatten)]
    data: DataArgs,
}

impl Cli {
    fn jump(&self) -> Option<JumpIn> {
        let tower = self.tower.clone().map(|id| JumpIn::Tower { id, floor: self.floor.unwrap_or(1) });
        tower.or(self.template.clone().map(JumpIn::Template)).or(self.map.as_ref().map(|_| JumpIn::Map))
    }

    /// The file of `--map` is one more mod, after the others.
    fn sources(&self) -> Result<Sources, Failure> {
        let mut sources = self.data.sources();
        if let Some(map) = &self.map {
            let kinds = ["tmx", "xml", "toml"];
            if !map.is_file() {
                return Err(format!("there is no file {}", map.display()).into());
            } else if !kinds
                .iter()
                .any(|kind| map.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind)))
            {
                return Err(format!(
                    "{} is not a .tmx, .xml or .toml file: save the map as one",
                    map.display()
                )
                .into());
            }
            sources.mods.push(map.clone());
        }
        Ok(sources)
    }

    fn is_interactive(&self) -> bool {
        self.script.is_none() && self.screenshot.is_none()
    }

    /// A script or a screenshot touches a real profile only if `--saves` was typed.
    fn store(&self, saves_typed: bool, settings: &SettingsFile) -> Store {
        if self.jump().is_some() || !saves_typed && (self.script.is_some() || self.screenshot.is_some()) {
            return Store::Memory;
        }
        let chosen = settings.get().profile.as_ref().filter(|_| self.is_interactive());
        let name = self.profile.as_ref().or(chosen).map_or(DEFAULT_PROFILE, String::as_str).into();
        self.saves().map_or(Store::NoHome, |saves| Store::Profile { saves, name })
    }

    fn saves(&self) -> Option<PathBuf> {
        self.saves.clone().or_else(|| save::default_folder().ok())
    }

    /// A script or a screenshot writes no settings, and reads them only if `--saves` was typed.
    fn settings(&self, saves_typed: bool) -> SettingsFile {
        let is_interactive = self.is_interactive();
        let folder = self.saves().filter(|_| is_interactive || saves_typed);
        let settings =
            folder.map(|folder| SettingsFile::open(&folder, SaveLoadFile::default())).unwrap_or_default();
        if is_interactive {
            return settings;
        }
        let mut settings = settings.detached();
        settings.change(|settings| settings.lessons = false);
        settings
    }

    /// Without `--lang` or a setting a window follows the system's locale, and a screenshot is in English.
    fn language(&self, session: &Session, chosen: Option<&str>) -> &'static str {
        let data = session.game().data();
        match &self.data.lang {
            None => {
                let locales = sys_locale::get_locales().filter(|_| self.screenshot.is_none());
                let found = chosen
                    .map(String::from)
                    .into_iter()
                    .chain(locales)
                    .find_map(|code| data.language(&code).ok());
                found.map_or(FALLBACK_LANGUAGE, |language| language.id.as_str())
            }
            _ => self.data.language(data).unwrap_or_else(|error| {
                Self::command().error(clap::error::ErrorKind::InvalidValue, error).exit()
            }),
        }
    }

    fn in_script(&self, error: ScriptError) -> Failure {
        match (&self.script, &error) {
            (None, _) | (_, ScriptError::File(_)) => error.into(),
            (Some(path), _) => format!("{}: {error}", path.display()).into(),
        }
    }
}

fn run(cli: &Cli, saves_typed: bool) -> Result<(), Failure> {
    let script = cli.script.as_deref().map(Script::read).transpose().map_err(|error| cli.in_script(error))?;
    let settings = cli.settings(saves_typed);
    let session = Session::open(Setup {
        sources: cli.sources()?,
        store: cli.store(saves_typed, &settings),
        jump: cli.jump(),
        options: Options { seed: cli.seed, ..Options::default() },
        watch: cli.screenshot.is_none(),
        secrets: save::Secrets::from_env(),
        is_attended: cli.is_interactive(),
        ..Setup::default()
    })?;
    for warning in session.warnings() {
        anstream::eprintln!("warning: {warning}");
    }
    let language = cli.language(&session, settings.get().language.as_deref());
    let mut app = App::new(session, language)?.with_settings(settings);
    if let Some(script) = script {
        app.play(script);
    }
    let played = match &cli.screenshot {
        Some(path) => {
            app.wait_for_background().map_err(Failure::from).and_then(|()| screenshot(&mut app, path))
        }
        None => crash::catch_panic(&mut app, event_loop::run),
    };
    app.stop_playing();
    if let Err(error) = app.settings_file().flush() {
        anstream::eprintln!("warning: the settings are not saved: {error}");
    }
    app.session().close()?;
    played.map_err(|error| error.downcast().map_or_else(|other| other, |error| cli.in_script(*error)))
}

fn screenshot(app: &mut App, path: &Path) -> Result<(), Failure> {
    let mut canvas = Canvas::default();
    app.paint(&mut canvas);
    Ok(SaveLoadFile::default().write(path, &canvas.png(SCREENSHOT_SCALE)?)?)
}

fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some(shell) = cli.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "sporespire", &mut script);
        anstream::print!("{}", String::from_utf8_lossy(&script));
        return ExitCode::SUCCESS;
    }
    let Err(failure) = run(&cli, matches.value_source("saves") == Some(ValueSource::CommandLine)) else {
        return ExitCode::SUCCESS;
    };
    // Faults in the data come with their own headings.
    let heading = if matches!(failure.downcast_ref(), Some(OpenError::Data(_))) { "" } else { "error: " };
    anstream::eprintln!("{heading}{failure}");
    // A game started from its icon has no options. With options, only a crash during play opens a box.
    if std::env::args_os().len() == 1 || cli.is_interactive() && failure.is::<crash::Crash>() {
        crash::show_message_box(&failure);
    }
    ExitCode::FAILURE
}
