//! What the viewer opens with, for a link.

use crate::course::syllabus;
use crate::document::bundled::Bundled;
use crate::document::link::{Link, LinkedSearch};
use crate::document::{Loaded, Text, WantedEnds, bundled};
use crate::viewer::drafts::Drafts;
use crate::viewer::{Launch, Ownership, Reloaded};

/// A link to a lesson that the course does not have is refused too.
pub fn read(fragment: &str) -> anyhow::Result<Link> {
    let link = Link::read(fragment)?;
    if let Link::Lesson(name) = &link {
        syllabus::find_linked(name)?;
    }
    Ok(link)
}

/// With no map in the link, the viewer opens on the sample.
pub fn launch(link: Option<&Link>) -> Launch {
    // A link leads to its own map, which has nothing to do with what was pasted in an earlier visit.
    let ownership = if link.is_some() { Ownership::Own } else { Ownership::Home };
    let loaded = if let Some(Link::Search(search)) = link {
        search.loaded()
    } else {
        load(bundled::sample())
    };
    Launch { ownership, ..Launch::new(loaded) }
}

/// The address of a tab that was closed leads back to its unsaved edits. A draft does not hold the map
/// that they were made to, so unless that is a bundled one they come back as a new map.
pub fn edits_at(link: &Link, drafts: &Drafts) -> Option<Reloaded> {
    let Link::Search(screen) = link else { return None };
    let (draft, edited) = drafts.holding(&screen.puzzle)?;
    let saved = load(edited.unwrap_or(bundled::sample()));
    (saved.puzzle != *screen.puzzle).then(|| Reloaded {
        document: saved.into(),
        screen: LinkedSearch { puzzle: screen.puzzle.clone(), ..*screen },
        is_new_map: edited.is_none(),
        draft: Some(draft),
        attempt: None,
    })
}

fn load(bundled: Bundled) -> Loaded {
    Text::from(bundled).load(WantedEnds::ANY).expect("every bundled map can be read")
}
