//! Every screen: its state, and what an input does to it. `ui::screens` draws them.

// A screen that no menu or key opens is a mistake.
#![deny(dead_code)]

pub(crate) mod analysis;
pub(crate) mod board_entry;
pub(crate) mod fewest_clicks;
pub(crate) mod form;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod lessons;
pub(crate) mod menu;
pub(crate) mod pause;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod sitting;
pub(crate) mod splits;
pub(crate) mod watch;

use super::controller::Controller;

/// The one list of screens, which it gives to the macro `$user`. Each is a variant of [`Screen`],
/// and must implement `Controller` here and `Draw` in `ui`.
macro_rules! with_screens {
    ($user:ident) => {
        $user! {
            Play(play::Play),
            Pause(pause::Pause),
            Menu(menu::Menu),
            Form(form::Form),
            BoardEntry(board_entry::BoardEntry),
            Settings(settings::SettingsList),
            Games(games::GameList),
            Progress(progress::ProgressPage),
            Lessons(lessons::LessonList),
            Practice(practice::PracticeList),
            Sitting(sitting::SittingScreen),
            Review(review::Review),
            FewestClicks(fewest_clicks::FewestClicks),
            Splits(splits::SplitsPage),
            Watch(watch::Watch),
            Analysis(analysis::AnalysisBoard),
            Help(help::HelpPage),
        }
    };
}
pub(crate) use with_screens;

macro_rules! define_screen {
    ($($variant:ident($state:ty),)*) => {
        #[derive(Debug)]
        pub(crate) enum Screen {
            $($variant(Box<$state>),)*
        }

        $(impl From<$state> for Screen {
            fn from(state: $state) -> Self {
                Self::$variant(Box::new(state))
            }
        })*

        impl Screen {
            pub(super) fn controller(&self) -> &dyn Controller {
                match self {
                    $(Self::$variant(state) => &**state,)*
                }
            }

            pub(super) fn controller_mut(&mut self) -> &mut dyn Controller {
                match self {
                    $(Self::$variant(state) => &mut **state,)*
                }
            }
        }
    };
}
with_screens!(define_screen);
