//! What keys do while a dialog is in front.

use mirrorbeam::map::Heading;

use super::app::App;
use super::attempt::LessonAttempt;
use super::dialog::{Confirm, Dialog, Field, Intent, Menu, MenuKind, Purpose};
use super::searches::Lineup;
use super::spot::Spot;
use super::text_field::moved;
use super::{dispatch, opening, saving};
use crate::course::syllabus;
use crate::document::edition::IS_PAGE;
use crate::document::{Text, WantedEnds, bundled, edit};
use crate::viewer::input::Key;
use crate::viewer::tone::Tone;
use crate::words::text::Language;

/// The dialog has been taken out of the app, and stays closed unless it is put back.
pub fn press(app: &mut App, dialog: Dialog, key: Key) {
    match (dialog, key) {
        (Dialog::Confirm(Confirm::Unsaved { then: Intent::Quit }), Key::Ctrl('c')) => {
            app.departure = Some(saving::abandon(app));
        }
        (_, Key::Ctrl('c')) => saving::ask_if_unsaved(app, Intent::Quit),
        (Dialog::Confirm(Confirm::DeleteDraft(picker)), Key::Esc | Key::Char('n')) => {
            app.dialog = Some(Dialog::Picker(*picker))
        }
        (_, Key::Esc) => {}
        (Dialog::Confirm(confirm), _) => answer(app, confirm, key),
        (Dialog::Field(field), Key::Enter) => submit(app, field),
        (Dialog::Field(mut field), _) => {
            field.press(key);
            app.dialog = Some(Dialog::Field(field));
        }
        (Dialog::Picker(picker), Key::Delete) if picker.draft_to_delete().is_some() => {
            app.dialog = Some(Dialog::Confirm(Confirm::DeleteDraft(Box::new(picker))));
        }
        (Dialog::Picker(mut picker), _) => {
            picker.press(key, &app.workspace.services);
            app.dialog = Some(Dialog::Picker(picker));
            advance(app);
        }
        (Dialog::Menu(menu), Key::Char(symbol)) if menu.place_of(symbol).is_some() => {
            press_in_menu(app, menu, key)
        }
        (Dialog::Menu(mut menu), Key::Char(digit @ '0'..='9')) => {
            menu.type_digit(digit);
            app.dialog = Some(Dialog::Menu(menu));
        }
        (_, Key::Char('q')) if !IS_PAGE => saving::ask_if_unsaved(app, Intent::Quit),
        (dialog, Key::Char('i')) => {
            Language::current().other().select();
            app.dialog = Some(dialog);
        }
        (dialog, Key::Char('c')) => (app.theme, app.dialog) = (app.theme.next(), Some(dialog)),
        (Dialog::Menu(menu), _) => press_in_menu(app, menu, key),
        (Dialog::Help { .. }, Key::Char('?') | Key::F1 | Key::Enter) => {}
        (Dialog::Help { scroll }, _) => {
            let places = app.workspace.measures.help_overflow + 1;
            app.dialog = Some(Dialog::Help { scroll: moved(scroll, places, key) });
        }
    }
}

fn answer(app: &mut App, confirm: Confirm, key: Key) {
    match (confirm, key) {
        (_, Key::Char('n')) => {}
        (Confirm::Unsaved { then }, Key::Char('y')) => saving::carry_out(app, then),
        (Confirm::Unsaved { then }, Key::Char('s') | Key::Ctrl('s')) => {
            saving::save(app, Some(then))
        }
        (Confirm::Overwrite { path, then, .. }, Key::Char('y')) => saving::write(app, path, then),
        (Confirm::Overwrite { then, .. }, Key::Char('s')) => saving::ask_name(app, then),
        (Confirm::DeleteDraft(mut picker), Key::Char('y')) => {
            let services = &mut app.workspace.services;
            if picker.draft_to_delete().is_some_and(|draft| services.drafts.delete_listed(draft)) {
                picker.list_drafts_again(services);
                app.dialog = Some(Dialog::Picker(*picker));
            } else {
                app.workspace.say(tr!("notice.draft_stays"), Tone::Bad);
            }
        }
        (Confirm::Restore(leftover), Key::Char('y') | Key::Enter) => {
            opening::restore(app, &leftover)
        }
        (Confirm::Restore(_), Key::Char('d')) => {
            app.workspace.services.drafts.adopt_leftover();
            app.workspace.services.drafts.set_aside();
            opening::offer_draft(app);
        }
        (Confirm::Restore(_), Key::Char('q')) if !IS_PAGE => {
            saving::ask_if_unsaved(app, Intent::Quit)
        }
        (confirm, _) => app.dialog = Some(Dialog::Confirm(confirm)),
    }
}

fn submit(app: &mut App, mut field: Field) {
    let typed = field.text.value().trim();
    let outcome = match (&mut field.purpose, app.mode.editor_mut()) {
        (Purpose::FileName { .. }, _) if typed.is_empty() => Err(tr!("field.name_advice")),
        (Purpose::FileName { then }, _) => {
            let path = app.workspace.services.files.path_of(typed);
            return saving::save_to(app, path, then.take());
        }
        (
            &mut (Purpose::Size { is_new } | Purpose::Side { is_new } | Purpose::Box { is_new }),
            Some(editor),
        ) => (field.size().ok_or_else(|| field.purpose.size_form()))
            .and_then(|size| editor.set_size(size, is_new, &mut app.workspace)),
        (Purpose::Positions, Some(editor)) => editor.set_positions(typed, &mut app.workspace),
        (&mut Purpose::Weight(edge), Some(editor)) => editor.weigh(edge, typed, &mut app.workspace),
        (Purpose::NodeName, Some(editor)) => editor.rename(typed, &mut app.workspace),
        (Purpose::NodeToFind, Some(editor)) => editor.find_node(typed, app.workspace.puzzle()),
        _ if !typed.bytes().all(|digit| digit.is_ascii_digit()) => Err(tr!("cli.error.whole")),
        _ => {
            if let Some(watch) = app.mode.watch_mut().filter(|_| !typed.is_empty()) {
                watch.jump(typed.parse().unwrap_or(usize::MAX), &mut app.workspace);
            }
            Ok(())
        }
    };
    app.dialog = outcome.err().map(|error| Dialog::Field(Field { error: Some(error), ..field }));
}

fn press_in_menu(app: &mut App, mut menu: Menu, key: Key) {
    let chosen = match key {
        Key::Char(symbol) => menu.place_of(symbol),
        Key::Enter => Some(menu.selected),
        _ => None,
    };
    let Some(place) = chosen else {
        menu.selected = match key {
            Key::Arrow(heading) if !heading.is_vertical() => {
                item_beside(menu.selected, heading, &app.workspace.drawn.spots)
                    .unwrap_or(menu.selected)
            }
            _ => moved(menu.selected, menu.len(), key),
        };
        app.dialog = Some(Dialog::Menu(menu));
        return;
    };
    if Some(place) == menu.current {
        app.mode.searches_mut().lineup.is_chosen |=
            matches!(menu.kind, MenuKind::Algorithms { versus: false, .. });
        return;
    }
    let mut lineup = Lineup { is_chosen: true, ..app.mode.searches().lineup };
    match menu.kind {
        MenuKind::Lessons { progress, .. } => {
            let paused = app.attempt_to_resume().map(LessonAttempt::row_in_list);
            return match syllabus::lessons().nth(place) {
                _ if paused == Some(place) => dispatch::return_to_lesson(app),
                Some(bundled) => saving::ask_to_open_lesson(app, bundled),
                None => saving::ask_to_open_attempt(app, LessonAttempt::review(&progress)),
            };
        }
        MenuKind::Problems { problems, text, .. } => {
            let own = app.workspace.document.text_for(problems[place]);
            let text = text.or(own).unwrap_or_else(|| bundled::first_of(problems[place]).into());
            let text = Text { problem: Some(problems[place]), ..text };
            return saving::offer_to_open(app, text.load(WantedEnds::ANY));
        }
        MenuKind::Brushes(problem) => {
            let editor = app.mode.editor_mut().into_iter();
            return editor.for_each(|editor| editor.brush = Some(edit::brushes(problem)[place]));
        }
        MenuKind::Algorithms { versus: true, answers } => {
            lineup.versus = answers.algorithms().get(place).copied()
        }
        MenuKind::Algorithms { versus: false, answers } => {
            lineup.algorithm = answers.algorithms()[place]
        }
    }
    // A second search is put beside the first, which stays where it is.
    let stays = lineup.algorithm == app.mode.searches().lineup.algorithm;
    let step = app.mode.watch().filter(|_| stays).map_or(0, |watch| watch.player.wanted_step);
    opening::start_new_searches(app, lineup, step);
}

/// The nearest item in the next column that way, if the list was drawn in columns.
fn item_beside(selected: usize, heading: Heading, spots: &[Spot]) -> Option<usize> {
    let items = spots.iter().filter_map(|spot| Some((spot.target.item()?, spot.area)));
    let (_, here) = items.clone().find(|&(place, _)| place == selected)?;
    let is_that_way = |x: u16| if heading == Heading::Left { x < here.x } else { x > here.x };
    let beside = items.filter(|(_, area)| is_that_way(area.x));
    beside.min_by_key(|(_, area)| area.y.abs_diff(here.y)).map(|(place, _)| place)
}

/// Collects a dialog's work, and opens the picker's map once it is both chosen and read. Says
/// whether the screen has changed.
pub fn advance(app: &mut App) -> bool {
    match &mut app.dialog {
        Some(Dialog::Menu(Menu { kind: MenuKind::Algorithms { answers, .. }, .. })) => {
            answers.advance(app.workspace.host())
        }
        Some(Dialog::Picker(picker)) => {
            let has_news = picker.poll();
            if let Some(loaded) = picker.chosen() {
                app.dialog = None;
                if !loaded.as_ref().is_ok_and(|loaded| app.workspace.document.shows(loaded)) {
                    saving::offer_to_open(app, loaded);
                }
            }
            has_news
        }
        _ => false,
    }
}

pub fn is_busy(dialog: &Dialog) -> bool {
    match dialog {
        Dialog::Menu(Menu { kind: MenuKind::Algorithms { answers, .. }, .. }) => {
            !answers.is_complete()
        }
        Dialog::Picker(picker) => picker.is_reading(),
        _ => false,
    }
}
