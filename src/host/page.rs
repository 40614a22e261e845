//! The viewer's host in a browser. The JavaScript that calls it is in `packaging/page/src`.

mod browser;
mod drafts;
mod events;
mod host;
mod opening;
mod progress;
mod screen;
mod storage;

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::course::progress::Progress;
use crate::course::{lesson, syllabus};
use crate::document::edition::{PAGE_BYTES, PAGE_SIDE};
use crate::document::link::{self, Link};
use crate::document::{Origin, Text, name_of};
use crate::scene::look::{Colours, Theme};
use crate::viewer::drafts::Drafts;
use crate::viewer::host::{ProgressStore, Services};
use crate::viewer::input::Input;
use crate::viewer::touch::{FingerMove, Offer};
use crate::viewer::{Departure, Display, Launch, Reloaded, TabWriter, Viewer};
use crate::words::text::Language;
use drafts::BrowserDrafts;
use host::{BrowserFiles, BrowserHost};
use progress::StoredProgress;
use screen::Screen;

const PROGRESS_FILE: &str = "mirrorbeam-progress.json";
const DISPLAY: Display = Display { colours: Colours::True, ascii: false };

#[wasm_bindgen]
pub struct Page {
    viewer: Viewer,
    host: BrowserHost,
    progress: StoredProgress,
    screen: Screen,
    /// How many columns and rows are in sight. The screen has more rows if it needs them.
    size: Size,
    links: link::Writer,
    tab_writer: TabWriter,
    /// The language and the theme of the last frame, to tell when the user changes one.
    language: Language,
    theme: Theme,
    /// The texts that have been scrolled into sight, or passed over for one that mattered more.
    landmarks: Vec<String>,
}

#[wasm_bindgen]
impl Page {
    /// `tab_state` is what [`Self::tab_state`] gave before a reload, and it comes before the link.
    /// `languages` are the browser's, best first. They and `prefers_light` hold until the user chooses.
    #[wasm_bindgen(constructor)]
    pub fn new(
        fragment: &str,
        tab_state: Option<String>,
        languages: Vec<String>,
        prefers_light: bool,
    ) -> Self {
        let mut codes = storage::get(storage::LANGUAGE).into_iter().chain(languages);
        let language = codes.find_map(|code| Language::from_code(code.split('-').next()?));
        language.unwrap_or_default().select();
        let chosen = storage::get(storage::THEME);
        let theme = Theme::ALL.into_iter().find(|theme| Some(theme.name()) == chosen.as_deref());
        let theme = theme.unwrap_or(if prefers_light { Theme::Light } else { Theme::Dark });

        let reloaded = tab_state.as_deref().and_then(Reloaded::read);
        let link = (reloaded.is_none() && !fragment.is_empty()).then(|| opening::read(fragment));
        let link =
            link.and_then(|link| link.inspect_err(|why| browser::warn(&why.to_string())).ok());
        let mut drafts = Drafts::new(BrowserDrafts::default());
        let reloaded = reloaded.or_else(|| opening::edits_at(link.as_ref()?, &drafts));
        let drafted = reloaded.as_ref().and_then(|Reloaded { draft, screen, .. }| {
            drafts.resume(draft.as_ref()?, &screen.puzzle)
        });
        let (host, progress) = (BrowserHost::default(), StoredProgress::default());
        let services = Services {
            host: Box::new(host.clone()),
            files: Arc::new(BrowserFiles),
            drafts,
            progress: Box::new(progress.clone()),
        };
        let opens = link.as_ref().filter(|_| reloaded.is_none());
        let launch = Launch { theme: Some(theme), ..opening::launch(opens) };
        let (language, size) = (Language::current(), Size::ZERO);
        let mut viewer = Viewer::new(launch, services, size);
        if let Some(reloaded) = reloaded {
            reloaded.show(viewer.interrupt(), drafted);
        } else if let Some(Link::Search(search)) = &link {
            viewer.show_linked(search);
        } else if let Some(Link::Lesson(name)) = link
            && let Some(bundled) = syllabus::find(&name)
        {
            viewer.resume_lesson(bundled);
        }
        let (screen, links, tab_writer) = Default::default();
        Self {
            viewer,
            host,
            progress,
            screen,
            size,
            links,
            tab_writer,
            language,
            theme,
            landmarks: Vec::new(),
        }
    }

    /// Handles input and lets time pass. Says whether it has painted a new frame.
    pub fn update(&mut self) -> bool {
        let is_frame_due = self.viewer.update();
        if is_frame_due {
            self.remember_choices();
            let viewer = &mut self.viewer;
            self.screen
                .show(viewer.size_on(self.size), self.theme, |buffer| viewer.draw(buffer, DISPLAY));
        }
        is_frame_due
    }

    /// The milliseconds after which to [`Self::work`] and update again, if there is a reason to.
    pub fn longest_wait(&self) -> Option<f64> {
        let wait = self.viewer.longest_wait().map(|wait| wait.as_secs_f64() * 1000.0);
        if self.host.has_work() { Some(0.0) } else { wait }
    }

    /// Gives the searches a turn.
    pub fn work(&self) {
        self.host.take_turns();
    }

    /// Takes the name that the browser gives a key. Says whether the viewer has such a key.
    pub fn press(&mut self, name: &str, control: bool, shift: bool) -> bool {
        let key = events::key(name, control, shift);
        self.viewer.receive(key.map(Input::Key).into_iter().collect());
        key.is_some()
    }

    pub fn point(&mut self, action: &str, column: u16, row: u16) {
        let input = |action| Input::Mouse(action, Position::new(column, row));
        self.viewer.receive(events::mouse_action(action).map(input).into_iter().collect());
    }

    /// Whether a finger that moves from here drags, and does not swipe or scroll.
    pub fn drags_from(&self, column: u16, row: u16) -> bool {
        self.viewer.finger_move_from(Position::new(column, row)) == FingerMove::Drags
    }

    /// The rows of a swipe from here that make one notch of the wheel, if the viewer takes swipes.
    pub fn rows_to_a_notch(&self, column: u16, row: u16) -> Option<usize> {
        let finger_move = self.viewer.finger_move_from(Position::new(column, row));
        if let FingerMove::Swipes(rows) = finger_move { Some(rows) } else { None }
    }

    pub fn cancel_drag(&mut self) {
        self.viewer.cancel_drag();
    }

    pub fn paste(&mut self, text: String) {
        self.viewer.receive(vec![Input::Paste(text)]);
    }

    /// Every row is painted again.
    pub fn resize(&mut self, columns: u16, rows: u16, is_touched: bool) {
        (self.size, self.screen) = (Size::new(columns, rows), Screen::default());
        self.viewer.set_touched(is_touched);
        self.viewer.receive(vec![Input::Resize]);
    }

    /// Opens a map, a teacher's lesson, or a file of progress.
    pub fn open(&mut self, name: &str, bytes: Vec<u8>) {
        let path = Path::new(name);
        let ends_in =
            |wanted: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
        if ends_in("toml") {
            self.viewer.open_lesson(lesson::read(&bytes).map_err(|why| why.context(name_of(path))));
        } else if ends_in("json") {
            self.load_progress(name, &bytes);
        } else {
            let text = Text::new(name_of(path), Origin::File(path.into()), bytes);
            self.viewer.open_map(text);
        }
    }

    pub fn save_progress(&self) {
        match self.progress.as_seen() {
            Ok(progress) => browser::download(PROGRESS_FILE, &progress.to_bytes()),
            Err(error) => browser::warn(&format!("{error:#}")),
        }
    }

    /// What the file has earned is added to what is here, so that loading one loses nothing.
    pub fn load_progress(&mut self, name: &str, bytes: &[u8]) {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let Some(loaded) = Progress::read(text.as_bytes()) else {
            return browser::warn(&tr!("page.not_progress", name = name_of(Path::new(name))));
        };
        match self.progress.update(&|progress| progress.go_on_from(&loaded)) {
            Ok(()) => {
                self.viewer.catch_up_with_progress();
                self.viewer.list_lessons();
                browser::warn(&tr!("page.progress_loaded"));
            }
            Err(error) => browser::warn(&tr!("progress.not_saved", cause = format!("{error:#}"))),
        }
    }

    pub fn list_lessons(&mut self) {
        self.viewer.list_lessons();
    }

    /// What follows the `#` of a link to the screen.
    pub fn fragment(&mut self) -> Result<String, String> {
        self.links.write(&self.viewer.link()).map_err(|error| error.to_string())
    }

    /// What a reload is to bring back, unless it is too large.
    pub fn tab_state(&mut self) -> Option<String> {
        self.viewer.tab_state(&mut self.tab_writer, &mut self.links)
    }

    pub fn is_unsaved(&self) -> bool {
        self.viewer.app().is_unsaved()
    }

    /// Closes any dialog, and pauses.
    pub fn interrupt(&mut self) {
        self.viewer.interrupt();
    }

    /// Each command that works right now, as the fields of its [`Offer`], parted by tabs.
    pub fn offers(&self) -> Vec<String> {
        let fields = |Offer { key, name, words, button }| {
            format!("{key}\t{name}\t{words}\t{}", button.map_or(-1, |place| place as i32))
        };
        self.viewer.offers().into_iter().map(fields).collect()
    }

    /// Runs the command that is offered with a key.
    pub fn run(&mut self, key: &str) {
        if let Some(offer) = self.viewer.offers().iter().find(|offer| offer.key.to_string() == key)
        {
            self.viewer.take_offer(offer);
        }
    }

    pub fn speech(&self) -> Vec<String> {
        self.viewer.speech()
    }

    /// The row to bring into sight, if something that matters is new since this was last asked.
    pub fn row_with_news(&mut self) -> Option<u16> {
        let landmarks = self.viewer.landmarks();
        let row = landmarks.iter().find(|it| !self.landmarks.contains(&it.text)).map(|it| it.row);
        self.landmarks = landmarks.into_iter().map(|it| it.text).collect();
        row
    }

    pub fn is_text_field_at(&self, column: u16, row: u16) -> bool {
        self.viewer.is_text_field_at(Position::new(column, row))
    }

    pub fn wants_number(&self) -> bool {
        self.viewer.wants_number()
    }

    /// It grows whenever another map or lesson is opened.
    pub fn openings(&self) -> usize {
        self.viewer.app().workspace.openings
    }

    pub fn has_dialog(&self) -> bool {
        self.viewer.app().dialog.is_some()
    }

    pub fn language(&self) -> String {
        Language::current().code().to_owned()
    }

    pub fn switch_language(&mut self) {
        self.viewer.switch_language();
    }

    pub fn switch_theme(&mut self) {
        self.viewer.set_theme(self.viewer.app().theme.next());
    }

    pub fn is_typing(&self) -> bool {
        self.viewer.app().is_typing()
    }

    /// Brings the draft up to date now, and says whether it is safe to close the page.
    pub fn keep_edits(&mut self) -> bool {
        !matches!(self.viewer.abandon(), Departure::QuitWithoutDraft(..))
    }

    /// Puts back any points that another tab has written over.
    pub fn mend_progress(&self) {
        // The next reply says so if progress cannot be saved.
        let _ = self.progress.update(&|_| {});
    }

    fn remember_choices(&mut self) {
        // A choice that cannot be stored still holds for this visit.
        if self.language != Language::current() {
            self.language = Language::current();
            let _ = storage::set(storage::LANGUAGE, self.language.code());
        }
        if self.theme != self.viewer.app().theme {
            self.theme = self.viewer.app().theme;
            let _ = storage::set(storage::THEME, self.theme.name());
        }
    }
}

/// The words of the page round the screen, from `locales/page.toml`.
#[wasm_bindgen]
pub fn words(key: &str) -> String {
    tr!(&format!("page.{key}"), side = PAGE_SIDE, version = env!("CARGO_PKG_VERSION"))
}

/// This much of a file is enough to open it or to refuse it.
#[wasm_bindgen]
pub fn bytes_to_read() -> usize {
    PAGE_BYTES + 1
}
