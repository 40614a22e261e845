//! The viewer. An event becomes a command, a command changes the [`App`], and drawing only reads it.

mod answers;
mod app;
mod camera;
mod canvas;
mod card;
mod command;
mod course;
mod dialog;
mod editor;
mod ink;
mod input;
mod job;
mod keeper;
mod layout;
mod panel;
mod picker;
mod player;
mod quiz;
mod terminal;
mod wire;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use mirrorbeam::Algorithm;
use ratatui::layout::Size;

use crate::look::Theme;
use crate::store::{Drafts, Loaded};
use crate::teach::lesson::Lesson;
use app::{App, Effect};
use canvas::Spot;
use input::Inputs;

/// What the viewer does first.
#[derive(Clone, Debug)]
pub enum Start {
    Step(usize),
    Last,
    FirstDifference,
    /// Plays from this step.
    Play(usize),
    Edit,
    Lessons,
    /// With its place in the course, if it has one.
    Lesson(Lesson, Option<usize>),
}

/// What the viewer opens with.
pub struct Launch {
    pub loaded: Loaded,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    pub start: Start,
    /// Stays in the title for as long as the map is unchanged.
    pub banner: Option<String>,
    /// If there is none, the terminal decides.
    pub theme: Option<Theme>,
    pub ascii: bool,
}

impl Launch {
    pub fn new(loaded: Loaded) -> Self {
        let (algorithm, start) = (Algorithm::default(), Start::Step(0));
        Self { loaded, algorithm, versus: None, start, banner: None, theme: None, ascii: false }
    }
}

/// Fails unless there is a terminal to draw on.
pub fn require_terminal() -> anyhow::Result<()> {
    anyhow::ensure!(io::stdout().is_terminal(), tr!("cli.no_terminal"));
    Ok(())
}

pub fn run(launch: Launch) -> anyhow::Result<()> {
    require_terminal()?;
    let ink = terminal::ink(launch.theme, launch.ascii);
    let mut app = App::new(launch, ink, Drafts::folder());
    Ok(drive(&mut app, &mut terminal::Screen::open()?)?)
}

/// What the loop needs of the world: a terminal, or a test's script.
trait Host {
    fn size(&self) -> io::Result<Size>;
    fn now(&self) -> Instant;
    fn draw(&mut self, app: &App) -> io::Result<Vec<Spot>>;
    /// Waits for input, for ever if there is no timeout, and gives all that has come.
    fn events(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>>;
    fn perform(&mut self, effect: Effect) -> io::Result<()>;
}

/// Runs until the user quits. It draws once for each batch of input, and sleeps when nothing moves.
fn drive(app: &mut App, host: &mut impl Host) -> io::Result<()> {
    let mut inputs = Inputs::default();
    let mut changed = true;
    while !app.has_quit {
        changed |= app.tick(host.now());
        if changed {
            app.resize(host.size()?);
            app.spots = host.draw(app)?;
        }
        if inputs.is_empty() {
            inputs = Inputs::new(host.events(app.next_tick())?);
        }
        changed = false;
        while let Some(input) = inputs.next(app.is_typing()).filter(|_| !app.has_quit) {
            changed |= app.handle(input);
            if let Some(effect) = app.effect.take() {
                host.perform(effect)?;
            }
            // A click means what is on screen, so the screen must catch up first.
            if changed && inputs.is_click_next() {
                break;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
