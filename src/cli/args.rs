//! The flags. Their values arrive as text and are checked by us, in the player's language.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::board::{BoardArgs, GivenArgs};

const EXAMPLES: &str = "\
Examples:
  pescamines                        play: arrows move, space opens, f flags
  pescamines expert --no-guess      a board that logic alone clears
  pescamines --guesses fair         never lose to bad luck
  pescamines --ranked               the rules of the ranked programs
  pescamines --rows 20 --cols 40    your own size
  pescamines --daily                today's board, the same for everyone
  pescamines --resume               go on with the game that you left
  pescamines learn                  short lessons, for a first game
  pescamines drill                  practise your own mistakes
  pescamines --plain --lang ca      line by line, in Catalan
  pescamines review 12              judge every move of your game 12
  pescamines replay record.avf      watch a game from another program
  pescamines race record.avf        play its board against it
  pescamines analyse stuck.txt      ask about a position from any game
  pescamines import replays         add a folder of them to your history
  pescamines autoplay --expert      the solver's win rate";

/// Minesweeper for the terminal. With no flags, it opens the configured size, or the board last chosen.
#[derive(Debug, Parser)]
#[command(name = "pescamines", version, after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: PlayArgs,
    #[command(flatten)]
    pub(super) global: GlobalArgs,
}

// A launch builds the flags of no command but the one that is named.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Print boards, as text or JSON
    Deal(DealArgs),
    /// Print what is certain in a position, and the odds of the rest
    Solve(SolveArgs),
    /// Edit a position, and see what is proved, the odds and the best guesses
    #[command(visible_alias = "analyze")]
    Analyse(AnalyseArgs),
    /// Let the solver play, and print its win rate
    Autoplay(AutoplayArgs),
    /// Judge every move of a game
    Review(ReviewArgs),
    /// Watch a game, with a verdict on every move
    Replay(SourceArgs),
    /// Play the board of a game, against that game
    Race(RaceArgs),
    /// Find the fewest clicks that clear a board, and list them
    Clicks(ClicksArgs),
    /// Write a game as EVF, or its board as MBF, text or a code
    Export(ExportArgs),
    /// Add the games that you played in other programs to your history
    Import(ImportArgs),
    /// List your games, the newest first
    Games(GamesArgs),
    /// Print totals and records for each kind of board
    Stats {
        /// A line of JSON for each kind
        #[arg(long)]
        json: bool,
    },
    /// Say whether you are improving, and which patterns cost you the most
    Progress(ProgressArgs),
    /// Twelve short lessons, from what a number means to guessing well
    Learn,
    /// Practise on your own mistakes and your weakest patterns
    Drill(DrillArgs),
    /// Find, show or create the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print a script that completes these flags in your shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Subcommand)]
pub(super) enum ConfigCommand {
    /// Say which files are read and which are passed over
    Path,
    /// Print the settings in force
    Show,
    /// Write a commented config, unless you have one
    Init,
}

#[derive(Debug, clap::Args)]
pub(super) struct SolveArgs {
    /// The position, or - for standard input
    pub(super) file: PathBuf,
    /// Add the chance to win the game from each cell worth trying; it can take some seconds
    #[arg(long)]
    pub(super) win: bool,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

/// The other flags of a board say how a game is dealt, and mean nothing to `analyse`.
const ANALYSE_FLAGS: [&str; 8] =
    ["position", "difficulty", "beginner", "intermediate", "expert", "rows", "cols", "mines"];

#[derive(Debug, clap::Args)]
#[command(mut_args(|flag| {
    let is_shown = ANALYSE_FLAGS.contains(&flag.get_id().as_str());
    flag.hide(!is_shown)
}))]
#[command(mut_arg("mines", |flag| flag.help("The mine total, in place of any that the position gives")))]
pub(super) struct AnalyseArgs {
    /// The position; without it, an empty board
    #[arg(value_name = "FILE|LINK", conflicts_with_all = ["preset", "rows", "cols"])]
    pub(super) position: Option<PathBuf>,
    #[command(flatten)]
    pub(super) board: BoardArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct SourceArgs {
    /// The id of one of your games, or an EVF, EVFS, AVF, RMV, RAWVF or MVF file
    #[arg(value_name = "FILE|ID")]
    pub(super) game: PathBuf,
}

#[derive(Debug, clap::Args)]
pub(super) struct RaceArgs {
    /// A replay file, the id of one of your games, or a line that a friend shared
    #[arg(value_name = "FILE|ID|LINE", required = true)]
    pub(super) game: Vec<String>,
    /// Play by the rules of the ranked programs
    #[arg(long)]
    pub(super) ranked: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ReviewArgs {
    /// The id of one of your games, an EVF, EVFS, AVF, RMV, RAWVF or MVF file, or a zip of them;
    /// without it, your last finished game
    #[arg(value_name = "FILE|ID")]
    pub(super) game: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ClicksArgs {
    /// A board or replay file, a code or link, or the id of one of your games
    #[arg(value_name = "FILE|CODE|ID")]
    pub(super) board: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    #[command(flatten)]
    pub(super) source: SourceArgs,
    /// What to write; without it, the extension of the output file decides
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub(super) format: Option<ExportFormat>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    pub(super) force: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ImportArgs {
    /// Replay files, EVFS sets, zips, or folders to search for them
    #[arg(value_name = "PATH", required_unless_present_any = ["remove", "player", "not_player", "mine", "list"])]
    pub(super) paths: Vec<PathBuf>,
    /// The names that contain this text are yours; with no PATH, among all that were imported
    #[arg(long, value_name = "TEXT")]
    pub(super) player: Vec<String>,
    /// The names that contain this text are other people's, and their games count in nothing
    #[arg(long, value_name = "TEXT")]
    pub(super) not_player: Vec<String>,
    /// Every name is yours
    #[arg(long)]
    pub(super) mine: bool,
    /// List the names on imported games, and say which are yours
    #[arg(long, conflicts_with = "paths")]
    pub(super) list: bool,
    /// Remove every imported game; those played here stay
    #[arg(long, conflicts_with_all = ["paths", "player", "not_player", "mine", "list"])]
    pub(super) remove: bool,
    /// Do not ask before removing
    #[arg(long, conflicts_with_all = ["paths", "player", "not_player", "mine", "list"])]
    pub(super) yes: bool,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum ExportFormat {
    /// The whole game, as EVF version 3
    Evf,
    /// The board, for Arbiter and others
    #[value(alias = "abf")]
    Mbf,
    /// The board, with * for a mine and . for a safe cell
    #[value(alias = "txt")]
    Text,
    /// The board and its start, as one word
    Code,
}

#[derive(Debug, clap::Args)]
pub(super) struct AutoplayArgs {
    /// How many games to play [default: 1000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) games: Option<String>,
    /// How many threads to play on [default: every core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) jobs: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Show it playing, full screen; up and down set the speed
    #[arg(long, conflicts_with_all = ["games", "jobs", "json"])]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) board: BoardArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct GamesArgs {
    /// A line of JSON for each game
    #[arg(long)]
    pub(super) json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("seed", |flag| flag.hide(true)), mut_arg("first_pick", |flag| flag.hide(true)))]
#[command(mut_arg("no_guess", |flag| flag.help("Only boards that needed no guess")))]
#[command(mut_arg("logic", |flag| flag.help("Only boards of this grade: single, pair, chain or count")))]
#[command(mut_arg("quick", |flag| flag.help("Only games with automatic easy steps")))]
#[command(mut_arg("guesses", |flag| flag.help("Only games under this rule: luck, fair or strict")))]
#[command(mut_arg("ranked", |flag| flag.help("Only games by the ranked rules")))]
pub(super) struct ProgressArgs {
    /// A line of JSON for each kind of board
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) board: BoardArgs,
    /// Only daily boards
    #[arg(long)]
    pub(super) daily: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct DrillArgs {
    /// Only this pattern, such as 1-2-1; or guess, or clicks
    #[arg(long, value_name = "NAME")]
    pub(super) pattern: Option<String>,
    /// How many drills [default: 10]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) count: Option<String>,
    /// The same seed gives the same drills
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
    /// Three minutes of drills that get harder
    #[arg(long, conflicts_with_all = ["pattern", "count", "seed", "json"])]
    pub(super) run: bool,
    /// Print a line of JSON for each drill, in place of asking it
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct DealArgs {
    /// The first cell to open [default: the centre]
    #[arg(long, value_name = "ROW,COL", conflicts_with = "daily")]
    pub(super) start: Option<String>,
    /// Deal this many boards, each with its own seed drawn from --seed
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "daily"], allow_negative_numbers = true)]
    pub(super) count: Option<String>,
    /// Deal layouts that fit this position, each equally likely: a file, a link, or - for standard input
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["start", "board", "daily", "preset", "rows", "cols", "mines", "no_guess", "logic", "first_pick"])]
    pub(super) from: Option<PathBuf>,
    /// A line of JSON for each board
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) board: BoardArgs,
    #[command(flatten)]
    pub(super) given: GivenArgs,
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct GlobalArgs {
    /// auto, dark, light, classic, contrast, or a theme file of your own
    #[arg(long, global = true, value_name = "NAME")]
    pub(super) theme: Option<String>,
    /// en, ca or es; without it, the system's language
    #[arg(long, global = true, value_name = "CODE")]
    pub(super) lang: Option<String>,
    /// Picture tiles: auto, kitty, sixel or off
    #[arg(long, global = true, value_name = "MODE")]
    pub(super) graphics: Option<String>,
    /// Read this file instead of your own config and ./config.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) config: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(super) struct PlayArgs {
    /// A preset to play, such as expert
    #[arg(value_name = "PRESET", group = "preset")]
    pub(super) preset_name: Option<String>,
    /// Play line by line, for screen readers, dumb terminals and scripts
    #[arg(long, global = true)]
    pub(super) plain: bool,
    /// Continue the newest unfinished game, or the one with this id
    #[arg(long, value_name = "ID", conflicts_with_all = ["board", "daily", "preset", "rows", "cols", "mines", "seed", "logic"])]
    pub(super) resume: Option<Option<String>>,
    #[command(flatten)]
    pub(super) board: BoardArgs,
    #[command(flatten)]
    pub(super) given: GivenArgs,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_example_in_the_help_and_the_readme_is_understood() {
        let lines = EXAMPLES.lines().chain(include_str!("../../README.md").lines()).map(str::trim);
        let examples: Vec<&str> = lines.filter(|line| line.starts_with("pescamines ")).collect();
        assert!(examples.len() > 10);
        for example in examples {
            let words = example.split("  ").next().unwrap().split(' ');
            assert!(Args::try_parse_from(words).is_ok(), "{example}");
        }
    }

    #[test]
    fn each_command_keeps_its_summary_once_its_flags_are_built() {
        for listed in super::Args::command().get_subcommands() {
            let mut built = listed.clone();
            built.build();
            assert_eq!(built.get_about(), listed.get_about(), "{}", listed.get_name());
        }
    }
}
