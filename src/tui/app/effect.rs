//! What the app asks of the world.

use super::job::{Job, Query};
use crate::core::Spec;
use crate::files::config::{Change, LastBoard, NewPreset};
use crate::game::GameChanges;

/// Something for the terminal layer to carry out.
#[derive(Debug)]
pub(crate) enum Effect {
    Work(Job),
    Query(Query),
    Save(GameChanges),
    /// Find the date, and call [`App::start_daily`](super::App::start_daily).
    Daily(Spec),
    SaveSetting(Change),
    SavePreset(NewPreset),
    /// Open on this board next time.
    Remember(LastBoard),
    /// Put this on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}
