//! Gives the map a size that the user has typed.

use mirrorbeam::problem::{MAX_POSITION, Outline, Slices};

use super::Editor;
use crate::document::edit::{self, Endpoint};
use crate::document::edition::LARGEST_SIDE;
use crate::viewer::model::workspace::Workspace;
use crate::viewer::tone::Tone;

impl Editor {
    /// Resizes the map, or starts a new one. The error says why that size will not do.
    pub fn set_size(
        &mut self,
        size: Slices,
        is_new: bool,
        workspace: &mut Workspace,
    ) -> Result<(), String> {
        let old = workspace.puzzle().clone();
        let refusal = || match old.board().outline {
            Outline::Slices => tr!("field.box_range", side = LARGEST_SIDE),
            _ => say!(old.problem(), "field.size_range", side = LARGEST_SIDE),
        };
        let puzzle = match size.width.max(size.height).max(size.count) {
            longest if longest > LARGEST_SIDE => None,
            _ if is_new => edit::blank(old.problem(), size),
            _ => edit::resized(&old, size),
        };
        let puzzle = puzzle.filter(|it| it.longest_side() <= LARGEST_SIDE).ok_or_else(refusal)?;
        if is_new {
            self.start_new_map(puzzle, workspace);
            return Ok(());
        }
        let has_moved = |end: Endpoint| {
            end.can_move_in(old.problem()) && end.cell_in(&puzzle) != end.cell_in(&old)
        };
        if Endpoint::BOTH.into_iter().any(has_moved) {
            workspace.say(say!(old.problem(), "notice.end_moved"), Tone::Strong);
        }
        self.replace_puzzle(puzzle, workspace);
        Ok(())
    }

    /// Sets both ends of the number line on show from a text such as `5 17`.
    pub fn set_positions(&mut self, typed: &str, workspace: &mut Workspace) -> Result<(), String> {
        let old = workspace.puzzle();
        let read = old.problem().read(typed.as_bytes()).ok();
        let puzzle = read.and_then(|read| old.with_parts(read.parts().clone()).ok());
        let puzzle = puzzle.ok_or_else(|| tr!("field.positions_advice", most = MAX_POSITION))?;
        self.replace_puzzle(puzzle, workspace);
        Ok(())
    }
}
