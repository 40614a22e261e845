//! The list of maps to open: drafts, the one on screen, earlier ones, bundled ones, generators and
//! files, with a preview of one.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};
use std::sync::Arc;

use anyhow::bail;
use mirrorbeam::map::{Heading, Kind};
use mirrorbeam::problem::Problem;
use tui_input::Input;

use super::job::Job;
use super::text_field;
use super::workspace::Workspace;
use crate::document::bundled::{self, Bundled};
use crate::document::edition::IS_PAGE;
use crate::document::{Loaded, Recipe, Text, WantedEnds, WhichProblem, name_of};
use crate::timeline::{Conclusion, Stops, quick_solution};
use crate::viewer::drafts::{ListedDraft, State};
use crate::viewer::host::{Files, FolderEntry, Services};
use crate::viewer::input::Key;
use crate::words::text;

#[derive(Clone)]
pub enum Item {
    OnScreen(Arc<Loaded>),
    /// It was open earlier in this run, and came from no file.
    Earlier(Arc<Loaded>),
    Bundled(Bundled),
    Generator(Recipe),
    Draft(ListedDraft),
    Folder(String),
    File(PathBuf),
}

/// A map with its answer and route, or why it cannot be read.
pub type Solved = anyhow::Result<(Loaded, Conclusion, Stops)>;

pub struct Picker {
    /// Part of a name, a problem, a path, or a generator with its size, seed and share of walls.
    pub filter: Input,
    pub items: Vec<Item>,
    pub selected: usize,
    /// The list holds the bundled maps and the generators of this map's problem.
    on_screen: Arc<Loaded>,
    earlier: Vec<Arc<Loaded>>,
    drafts: Vec<ListedDraft>,
    /// How far the arrows have moved a generator's seed from the filter's, or from 1.
    seed_shift: i64,
    preview: Option<Job<Solved>>,
    /// The user has chosen, and waits for the preview to be read.
    is_chosen: bool,
}

impl Item {
    pub fn name(&self) -> String {
        match self {
            Self::OnScreen(loaded) | Self::Earlier(loaded) => loaded.name.clone(),
            Self::Bundled(bundled) => bundled.name.to_owned(),
            Self::Generator(recipe) => recipe.kind.name().to_owned(),
            Self::Draft(draft) => {
                draft.name.as_deref().map_or_else(|| tr!("picker.draft"), text::harmless)
            }
            Self::Folder(name) => format!("{}{MAIN_SEPARATOR}", text::harmless(name)),
            Self::File(path) => name_of(path),
        }
    }

    fn load(self, files: &dyn Files, on_screen: Problem) -> Solved {
        let loaded = match &self {
            Self::OnScreen(loaded) | Self::Earlier(loaded) => Loaded::clone(loaded),
            Self::Bundled(bundled) => Text::from(*bundled).load(WantedEnds::ANY)?,
            Self::Generator(recipe) => Loaded::loose(recipe.name(), recipe.generate()?),
            Self::Draft(draft) => {
                let name = tr!("name.recovered", name = self.name());
                Text { name, ..files.read(&draft.path)? }.recover(draft.problem)?
            }
            Self::File(path) => files.read(path)?.load_expecting(on_screen, WantedEnds::ANY)?,
            Self::Folder(_) => bail!(tr!("picker.folder")),
        };
        let (answer, route) = quick_solution(&loaded.puzzle);
        Ok((loaded, answer, route))
    }
}

impl Picker {
    pub fn new(Workspace { document, loose_maps, services, .. }: &Workspace) -> Self {
        let mut picker = Self {
            filter: Input::default(),
            items: Vec::new(),
            selected: 0,
            on_screen: Arc::new(document.as_loaded()),
            earlier: loose_maps.iter().filter(|loaded| !document.shows(loaded)).cloned().collect(),
            drafts: services.drafts.list(),
            seed_shift: 0,
            preview: None,
            is_chosen: false,
        };
        picker.refresh(0, services);
        picker
    }

    pub fn press(&mut self, key: Key, services: &Services) {
        match (key, self.item()) {
            (Key::Enter, Some(Item::Folder(name))) => {
                self.filter = format!("{}{name}{MAIN_SEPARATOR}", self.split_filter().0).into();
                self.refresh(0, services);
            }
            (Key::Enter, _) => self.is_chosen = true,
            (Key::Arrow(heading), Some(&Item::Generator(recipe))) if !heading.is_vertical() => {
                self.seed_shift +=
                    if heading == Heading::Right { 1 } else { -i64::from(recipe.seed > 0) };
                self.refresh(self.selected, services);
            }
            _ => {
                let before = self.filter.value().to_owned();
                if matches!(key, Key::Home | Key::End) || !text_field::edit(&mut self.filter, key) {
                    self.select(text_field::moved(self.selected, self.items.len(), key), services);
                } else if self.filter.value() != before {
                    self.seed_shift = 0;
                    self.refresh(0, services);
                }
            }
        }
    }

    /// The draft that `Delete` is meant for. Within the typed text, that key deletes a letter.
    pub fn draft_to_delete(&self) -> Option<&ListedDraft> {
        let is_past_text = self.filter.cursor() == self.filter.value().chars().count();
        if let Item::Draft(draft) = self.item().filter(|_| is_past_text)? {
            Some(draft)
        } else {
            None
        }
    }

    /// Takes the drafts as they now are.
    pub fn list_drafts_again(&mut self, services: &Services) {
        self.drafts = services.drafts.list();
        self.refresh(self.selected, services);
    }

    pub fn type_text(&mut self, typed: &str, services: &Services) {
        typed.chars().for_each(|symbol| _ = text_field::edit(&mut self.filter, Key::Char(symbol)));
        self.refresh(0, services);
    }

    /// Lists what matches the filter, and selects a place in that list.
    fn refresh(&mut self, place: usize, services: &Services) {
        let (folder, part) = self.split_filter();
        let (mut items, problem) = (Vec::new(), self.on_screen.puzzle.problem());
        if self.filter.value().is_empty() {
            items.push(Item::OnScreen(self.on_screen.clone()));
        }
        if folder.is_empty() {
            let wanted = part.strip_suffix(".txt").unwrap_or(part).to_lowercase();
            let is_wanted = |item: &Item| item.name().to_lowercase().contains(&wanted);
            let asks_for_drafts = tr!("picker.draft").starts_with(&wanted);
            let is_listed = |bundled: &Bundled| !wanted.is_empty() || bundled.problem() == problem;
            items.extend(self.earlier.iter().cloned().map(Item::Earlier).filter(is_wanted));
            items.extend(bundled::all().filter(is_listed).map(Item::Bundled).filter(is_wanted));
            items.extend(
                problem.kinds.iter().filter_map(|&kind| self.recipe(kind)).map(Item::Generator),
            );
            let of_problem = bundled::all().filter(|map| is_called(map.problem(), &wanted));
            items.extend(of_problem.map(Item::Bundled).filter(|item| !is_wanted(item)));
            let drafts = self.drafts.iter().cloned().map(Item::Draft);
            items.extend(drafts.filter(|draft| asks_for_drafts || is_wanted(draft)));
        }
        items.extend(files_in(&*services.files, folder, part));
        // With nothing typed, edits that are saved nowhere come first. Otherwise an exact name does,
        // and a file before a bundled map, as on the command line.
        items.sort_by_key(|item| match item {
            Item::Draft(draft) if part.is_empty() && draft.state == State::Live => 0,
            Item::Draft(draft) if part.is_empty() && draft.state == State::SetAside => 1,
            _ if item.name() != part => 3,
            Item::File(_) => 0,
            Item::Draft(_) => 2,
            _ => 1,
        });
        self.items = items;
        self.select(place, services);
    }

    pub fn select(&mut self, place: usize, services: &Services) {
        (self.selected, self.is_chosen) = (place.min(self.items.len().saturating_sub(1)), false);
        let (files, problem) = (services.files.clone(), self.on_screen.puzzle.problem());
        self.preview = self.item().cloned().map(|item| {
            Job::start(&*services.host, |_| async move { item.load(&*files, problem) })
        });
    }

    /// Whether the preview has been read since this was last asked.
    pub fn poll(&mut self) -> bool {
        self.preview.as_mut().is_some_and(Job::poll)
    }

    pub fn is_reading(&self) -> bool {
        self.preview.as_ref().is_some_and(Job::is_running)
    }

    pub fn preview(&self) -> Option<&Solved> {
        self.preview.as_ref()?.result()
    }

    /// The map that was chosen, once it is read. The only error is that the user must say which problem it is.
    pub fn chosen(&self) -> Option<anyhow::Result<Loaded>> {
        match self.preview().filter(|_| self.is_chosen)? {
            Ok((loaded, ..)) => Some(Ok(loaded.clone())),
            Err(error) => {
                error.downcast_ref::<WhichProblem>().map(|which| Err(which.clone().into()))
            }
        }
    }

    pub fn item(&self) -> Option<&Item> {
        self.items.get(self.selected)
    }

    /// The filter's folder, with its last separator, and the rest.
    fn split_filter(&self) -> (&str, &str) {
        let filter = self.filter.value();
        filter.split_at(filter.rfind(is_separator).map_or(0, |at| at + 1))
    }

    /// Reads a filter such as `maze 41x21 7` or `scatter 30%`.
    fn recipe(&self, kind: Kind) -> Option<Recipe> {
        let mut words = self.filter.value().split_whitespace();
        let mut recipe = Recipe::new(self.on_screen.puzzle.problem(), kind, 1);
        kind.name().contains(&words.next().unwrap_or("").to_lowercase()).then_some(())?;
        for word in words {
            recipe.size = Recipe::parse_size(word).unwrap_or(recipe.size);
            recipe.seed = word.parse().unwrap_or(recipe.seed);
            recipe.walls =
                word.strip_suffix('%').and_then(|share| share.parse().ok()).or(recipe.walls);
        }
        Some(Recipe { seed: recipe.seed.wrapping_add_signed(self.seed_shift), ..recipe })
    }
}

/// Whether a text is a problem's name or its judge's number, or starts its Korean title.
fn is_called(problem: Problem, wanted: &str) -> bool {
    let starts_title = || say!(problem, "title").to_lowercase().starts_with(wanted);
    Problem::from_name(wanted) == Some(problem) || (!wanted.is_ascii() && starts_title())
}

/// The files of a folder whose names hold some text, then its folders. Hidden ones must be asked for.
fn files_in(files: &dyn Files, folder: &str, part: &str) -> Vec<Item> {
    let part = part.to_lowercase();
    let mut found = files.list(&files.path_of(folder));
    found.retain(|FolderEntry { name, .. }| {
        name.to_lowercase().contains(&part) && (!name.starts_with('.') || part.starts_with('.'))
    });
    found.sort();
    let item = |FolderEntry { is_folder, name, path }| {
        if is_folder { Item::Folder(name) } else { Item::File(path) }
    };
    let parent = (!IS_PAGE && "..".starts_with(&part)).then(|| Item::Folder("..".to_owned()));
    found.into_iter().map(item).chain(parent).collect()
}
