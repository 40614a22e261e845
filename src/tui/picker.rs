//! The list of maps to open: bundled ones, generators and files, with a preview of one.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use anyhow::bail;
use mirrorbeam::map::Kind;
use mirrorbeam::{Beam, solve};

use super::job::Job;
use crate::store::bundled::{self, Bundled};
use crate::store::{Ends, Loaded, Recipe, Text, expand_home, name_of};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Bundled(Bundled),
    Generator(Recipe),
    Folder(String),
    File(PathBuf),
}

/// A map and its beam, or why it cannot be read.
pub type Preview = anyhow::Result<(Loaded, Option<Beam>)>;

pub struct Picker {
    /// Part of a name, a path, or a generator with its size, seed and share of walls.
    pub filter: String,
    pub items: Vec<Item>,
    pub selected: usize,
    /// How far the arrows have moved a generator's seed from the filter's, or from 1.
    pub seed_shift: i64,
    pub preview: Option<Job<Preview>>,
    /// The user has chosen, and waits for the preview to be read.
    pub chosen: bool,
}

impl Item {
    pub fn name(&self) -> String {
        match self {
            Self::Bundled(bundled) => bundled.name.to_owned(),
            Self::Generator(recipe) => recipe.kind.name().to_owned(),
            Self::Folder(name) => format!("{}{MAIN_SEPARATOR}", text::harmless(name)),
            Self::File(path) => name_of(path),
        }
    }

    fn load(self) -> Preview {
        let loaded = match self {
            Self::Bundled(bundled) => Text::from(bundled).load(Ends::ANY)?,
            Self::Generator(recipe) => Loaded::loose(recipe.name(), recipe.generate()?),
            // A pipe or a device could keep us waiting for ever.
            Self::File(path) if path.exists() && !path.is_file() => bail!(tr!("picker.not_a_file")),
            Self::File(path) => Text::of_file(&path)?.load(Ends::ANY)?,
            Self::Folder(_) => bail!(tr!("picker.folder")),
        };
        let beam = solve(&loaded.map);
        Ok((loaded, beam))
    }
}

impl Picker {
    pub fn new() -> Self {
        let mut picker = Self {
            filter: String::new(),
            items: Vec::new(),
            selected: 0,
            seed_shift: 0,
            preview: None,
            chosen: false,
        };
        picker.refresh(0);
        picker
    }

    /// Lists what matches the filter, and selects a place in that list.
    pub fn refresh(&mut self, place: usize) {
        let (folder, part) = self.split_filter();
        let mut items = Vec::new();
        if folder.is_empty() {
            let name = part.strip_suffix(".txt").unwrap_or(part).to_lowercase();
            items.extend(
                bundled::ALL
                    .iter()
                    .filter(|it| it.name.contains(&name))
                    .map(|&it| Item::Bundled(it)),
            );
            items.extend(
                Kind::ALL.iter().filter_map(|&kind| self.recipe(kind)).map(Item::Generator),
            );
        }
        items.extend(files(folder, part));
        // An exact name comes first, and a file before a bundled map, as on the command line.
        items.sort_by_key(|item| {
            (item.name() != part, item.name() != part || !matches!(item, Item::File(_)))
        });
        self.items = items;
        self.select(place);
    }

    pub fn select(&mut self, place: usize) {
        self.selected = place.min(self.items.len().saturating_sub(1));
        self.chosen = false;
        self.preview = self.item().cloned().map(|item| Job::start(move |_| Some(item.load())));
    }

    pub fn item(&self) -> Option<&Item> {
        self.items.get(self.selected)
    }

    /// Goes into the selected folder, or asks for the selected map.
    pub fn choose(&mut self) {
        if let Some(Item::Folder(name)) = self.item() {
            self.filter = format!("{}{name}{MAIN_SEPARATOR}", self.split_filter().0);
            self.refresh(0);
        } else {
            self.chosen = true;
        }
    }

    /// The filter's folder, with its last separator, and the rest.
    fn split_filter(&self) -> (&str, &str) {
        self.filter.split_at(self.filter.rfind(is_separator).map_or(0, |at| at + 1))
    }

    /// Reads a filter such as `maze 41x21 7` or `scatter 30%`.
    fn recipe(&self, kind: Kind) -> Option<Recipe> {
        let mut words = self.filter.split_whitespace();
        let mut recipe = Recipe { kind, size: kind.default_size(), seed: 1, walls: None };
        kind.name().contains(&words.next().unwrap_or("").to_lowercase()).then_some(())?;
        for word in words {
            recipe.size = Recipe::parse_size(word).unwrap_or(recipe.size);
            recipe.seed = word.parse().unwrap_or(recipe.seed);
            recipe.walls = word.strip_suffix('%').and_then(|it| it.parse().ok()).or(recipe.walls);
        }
        Some(Recipe { seed: recipe.seed.wrapping_add_signed(self.seed_shift), ..recipe })
    }
}

/// The files of a folder whose names hold some text, then its folders. Hidden ones must be asked for.
fn files(folder: &str, part: &str) -> Vec<Item> {
    let folder = expand_home(folder);
    let entries = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
    let part = part.to_lowercase();
    let mut found: Vec<(bool, String, PathBuf)> = entries
        .map(|entry| {
            (entry.file_name().to_string_lossy().into_owned(), folder.join(entry.file_name()))
        })
        .filter(|(name, _)| {
            name.to_lowercase().contains(&part) && (!name.starts_with('.') || part.starts_with('.'))
        })
        .map(|(name, path)| (path.is_dir(), name, path))
        .collect();
    found.sort();
    found.extend("..".starts_with(&part).then(|| (true, "..".to_owned(), PathBuf::new())));
    found
        .into_iter()
        .map(
            |(is_folder, name, path)| if is_folder { Item::Folder(name) } else { Item::File(path) },
        )
        .collect()
}
