//! `analyse`: the analysis board.

use super::args::AnalyseArgs;
use super::flag::flag;
use super::{CommandContext, Failure, plain, play, position};
use crate::core::{Pos, Spec, View};
use crate::files::user_files::whole_number;
use crate::tui::app::screens::analysis::AnalysisBoard;

pub(super) fn run(
    args: &AnalyseArgs,
    is_plain: bool,
    context: &CommandContext,
) -> Result<(), Failure> {
    let view = match &args.position {
        None => View::new(args.board.applied_to(&context.settings)?.board),
        Some(path) => {
            let view = position::read(path)?;
            match flag("--mines", args.board.mines.as_ref(), whole_number)? {
                Some(mines) => {
                    view.with_spec(Spec::new(view.size(), mines).map_err(Failure::usage)?)
                }
                None => view,
            }
        }
    };
    if is_plain {
        return plain::run(
            &args.board,
            context,
            context.settings.clone(),
            plain::Beginning::Analysis(view),
        );
    }
    play::practice_screen(context, |cx| AnalysisBoard::new(view, Pos::default(), cx))
}
