//! Clap's errors, as messages that can be translated and that carry no escape sequence.

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::args::Args;
use crate::files::config::Settings;
use crate::message::{Message, msg, quote};

pub(super) fn explain(error: &Error) -> Message {
    let detail = |kind: ContextKind| match error.get(kind)? {
        ContextValue::Strings(values) => Some(values.join(", ")).filter(|all| !all.is_empty()),
        value => Some(quote(&value.to_string())).filter(|text| !text.is_empty()),
    };
    let flag = detail(ContextKind::InvalidArg)
        .or(detail(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let nearest = detail(ContextKind::SuggestedArg).or(detail(ContextKind::SuggestedSubcommand));
    let choices = detail(ContextKind::ValidValue).or(detail(ContextKind::ValidSubcommand));
    match (error.kind(), detail(ContextKind::InvalidValue), nearest, choices) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _, Some(nearest), _) => {
            msg!("usage.misspelt", flag = flag, nearest = nearest)
        }
        (ErrorKind::ArgumentConflict, ..) => match detail(ContextKind::PriorArg) {
            Some(other) if other != flag => msg!("usage.conflict", flag = flag, other = other),
            _ => msg!("usage.twice", flag = flag),
        },
        (ErrorKind::InvalidValue, Some(value), _, Some(choices)) => {
            msg!("value.not_choice", value = value, choices = choices)
        }
        (ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument, ..) => {
            msg!("usage.missing", flag = flag)
        }
        (ErrorKind::InvalidUtf8, ..) => msg!("usage.not_text"),
        _ => msg!("usage.unknown", flag = flag),
    }
}

/// The value of `--lang`, from arguments that clap refused.
pub(super) fn language_asked() -> Option<String> {
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.find(|&part| part == "--lang")?;
    parts.next().map(str::to_owned)
}

/// For a first word that is neither a command nor a preset.
pub(super) fn unknown_word(word: &str, settings: &Settings) -> Message {
    /// The likeness from which clap, too, suggests a name.
    const ALIKE: f64 = 0.7;
    let definition = Args::command();
    let names =
        definition.get_subcommands().map(clap::Command::get_name).chain(settings.preset_names());
    let likenesses = names.map(|name| (strsim::jaro(&word.to_lowercase(), name), name));
    match likenesses
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .filter(|nearest| nearest.0 > ALIKE)
    {
        Some((_, nearest)) => msg!("usage.misspelt", flag = quote(word), nearest = nearest),
        None => msg!("usage.unknown", flag = quote(word)),
    }
}
