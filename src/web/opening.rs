//! What the viewer opens with, for a link.

use crate::document::{Ends, Loaded, Text, bundled};
use crate::link::{Link, LinkedSearch};
use crate::viewer::{Launch, Start};

/// With no map in the link, it is the sample.
pub fn launch(link: Option<&Link>) -> Launch {
    let load = |map| Text::from(map).load(Ends::ANY).expect("every bundled map can be read");
    let Some(Link::Search(LinkedSearch { map, algorithm, versus, step, is_editing })) = link else {
        return Launch { is_from_link: link.is_some(), ..Launch::new(load(bundled::SAMPLE)) };
    };
    // A link holds no name, but a bundled map can have its own back.
    let known = bundled::of(map.problem()).map(load).find(|known| known.map == **map);
    Launch {
        algorithm: *algorithm,
        versus: *versus,
        start: if *is_editing { Start::Edit } else { Start::Step(*step) },
        is_from_link: true,
        ..Launch::new(known.unwrap_or_else(|| Loaded::loose(tr!("page.linked"), (**map).clone())))
    }
}
