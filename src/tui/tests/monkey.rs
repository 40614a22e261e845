//! Anything that a user can send, in any order.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::common::seeded;
use crate::tui::dialog::{Confirm, Dialog, Purpose};

const KEYS: &str = "Up Down Left Right Left Right S-Up S-Down S-Left S-Right Enter Enter Esc Tab Backspace Delete Home End \
    PageUp PageDown Space Space C-s C-z C-y C-u a b c d e e f g h i j k l m n o p r s t u v w x y z 0 1 2 3 9 [ ] + - , . ? $ ㄷ 한";
const PASTES: [&str; 6] = [
    "C.C",
    "2 3\rC*\r..\r.C",
    "",
    "3 1\nC\x1bC",
    "가나다\n\n",
    "type octile\nheight 1\nwidth 3\nmap\n...",
];

fn event() -> impl Strategy<Value = Event> {
    use MouseButton::{Left, Right};
    use MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollUp, Up};
    let kinds = vec![
        Down(Left),
        Down(Left),
        Down(Right),
        Drag(Left),
        Drag(Left),
        Up(Left),
        Moved,
        ScrollUp,
        ScrollDown,
    ];
    prop_oneof![
        24 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(key),
        10 => (select(kinds), 0..90u16, 0..28u16).prop_map(|(kind, x, y)| mouse(kind, (x, y))),
        1 => select(PASTES.to_vec()).prop_map(|text| Event::Paste(text.to_owned())),
        1 => (0..130u16, 0..45u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
        1 => Just(Event::Resize(80, 24)),
    ]
}

/// `MONKEY_CASES` makes the run longer.
fn cases() -> u32 {
    std::env::var("MONKEY_CASES").map_or(40, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded(cases()) })]

    #[test]
    fn nothing_panics_and_undo_returns_to_the_first_map(
        map in select(vec!["sample", "sealed", "rings", "floors"]),
        mode in select(vec!["c", "e", "e z z", "p", "v Enter", "t Enter", "t 2 Enter Enter r Enter r Enter", "o", "w"]),
        events in prop::collection::vec(event(), 150),
    ) {
        let mut viewer = Viewer::new(launch(map));
        viewer.keys(mode);
        for event in events {
            // The monkey must not write files, nor open whatever lies in this folder.
            let risky = match &viewer.app.dialog {
                Some(Dialog::Field(field)) => matches!(field.purpose, Purpose::FileName { .. }) || field.text.len() > 6,
                Some(Dialog::Picker(picker)) => matches!(picker.item(), Some(picker::Item::File(_))),
                Some(Dialog::Confirm(confirm)) => matches!(confirm, Confirm::Overwrite { .. }),
                _ => false,
            };
            viewer.send([if risky { key("Esc") } else { event }]).wait(0.3);
            prop_assert!(!viewer.screen().contains('\x1b'));
        }
        viewer.app.history.end_stroke();
        (0..viewer.app.history.depth()).for_each(|_| viewer.app.history.undo());
        prop_assert_eq!(viewer.app.map(), &viewer.app.document.saved);
    }
}
