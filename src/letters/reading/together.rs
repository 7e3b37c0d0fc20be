//! Letters that run together in a group. `1: AEIOU` is five tiles, `5: CH` is one, and `8: JX` is
//! unclear.

use super::names::{self, ListedName, Names};
use super::quotes::ListItem;
use super::statement::{Origin, ScoredTiles};
use crate::letters::error::Subject;
use crate::letters::tile::is_blank;
use crate::letters::unicode::letter;
use crate::letters::{Alphabet, Cause, Error, Tile};
use crate::text::Text;

/// What letters with nothing between them mean, in all the groups of one alphabet.
#[derive(Clone, Copy, PartialEq)]
pub enum Together {
    OneTile,
    EachATile,
    /// The long groups have no double quotes, so a group that has them is one tile.
    EachATileUnlessQuoted,
}

impl Together {
    /// Each letter is a tile if no group separates its letters, and some group has four or more.
    pub fn of<'a>(lists: impl Iterator<Item = ScoredTiles<'a>>) -> Self {
        let mut together = Self::OneTile;
        for ScoredTiles { tiles, origin, .. } in lists {
            if origin != Origin::Group || names::count(tiles) > 1 {
                return Self::OneTile;
            }
            let Some((run, is_quoted)) = long_run(tiles) else { continue };
            if letters(run).count() > 3 && together != Self::EachATile {
                together = if is_quoted { Self::EachATile } else { Self::EachATileUnlessQuoted };
            }
        }
        together
    }

    /// The part of `group` in which each letter is a tile, if there is one.
    pub fn run_in(self, group: Text<'_>) -> Option<Text<'_>> {
        if self == Self::OneTile {
            return None;
        }
        let Ok(listed) = Names::of_tiles(group, false).next()? else {
            return long_run(group).map(|(run, _)| run);
        };
        let is_kept = listed.is_double_quoted && self == Self::EachATileUnlessQuoted;
        // A count belongs to one tile, as in `CH ×1`.
        (!is_kept && listed.count.is_none() && !is_blank(listed.name)).then_some(listed.text)
    }
}

/// The first name in `group` if it is too long for a tile, and whether it is in double quotes.
fn long_run(mut group: Text<'_>) -> Option<(Text<'_>, bool)> {
    let error = Names::of_tiles(group, false).next()?.err()?;
    let item = ListItem::read(&mut group)?;
    let run = if item.opens && item.closes { item.inside } else { item.whole };
    (error.cause() == Cause::RunTogether).then_some((run, item.is_double_quoted))
}

/// Each letter of `run`, with its marks.
pub fn letters(mut run: Text<'_>) -> impl Iterator<Item = Text<'_>> {
    core::iter::from_fn(move || {
        let start = run;
        run.next()?;
        run.eat_while(|c| letter::is_mark(c) || letter::is_direction_mark(c));
        Some(start.until(run.index()))
    })
}

impl Alphabet {
    /// Refuses a tile such as `JX`, which may be J and X. Call it once all the tiles are in.
    pub(super) fn check_group(&self, scored: ScoredTiles, together: Together) -> Result<(), Error> {
        if scored.origin != Origin::Group || together.run_in(scored.tiles).is_some() {
            return Ok(());
        }
        for listed in Names::of_tiles(scored.tiles, self.has_dotless_i()).flatten() {
            if self.may_be_several_tiles(listed) {
                let subject = Subject::Tile(Tile { name: listed.name, points: 0 }, listed.first());
                return Err(Error::at(listed.text.index(), Cause::RunTogether, subject));
            }
        }
        Ok(())
    }

    fn may_be_several_tiles(&self, listed: ListedName) -> bool {
        let is_no_tile = |c: char| self.position_of([c.into(), 0, 0]).is_none();
        let mut letters = Tile { name: listed.name, points: 0 }.letters();
        !listed.is_double_quoted
            && listed.name[1] != 0
            && letters.all(|c| c.is_ascii_lowercase() && is_no_tile(c))
    }
}
