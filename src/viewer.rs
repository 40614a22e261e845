//! The viewer, for any host. Input changes the [`model`], and [`draw`] only reads it.

pub mod drafts;
mod draw;
mod hangul;
pub mod host;
mod inbox;
pub mod input;
mod model;
#[cfg(target_family = "wasm")]
mod page;
mod tone;
#[cfg(any(test, target_family = "wasm"))]
pub mod touch;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

pub use draw::Display;
use draw::Layout;
use host::Services;
use inbox::Inbox;
use input::Input;
use model::App;
pub use model::{Departure, Launch, Start};
#[cfg(target_family = "wasm")]
pub use model::{
    document::Ownership,
    reload::{Reloaded, TabWriter},
};

pub struct Viewer {
    app: App,
    inbox: Inbox,
    size: Size,
    is_drawn: bool,
}

impl Viewer {
    pub fn new(launch: Launch, services: Services, size: Size) -> Self {
        let app = model::start(launch, services);
        let mut viewer = Self { app, inbox: Inbox::default(), size, is_drawn: false };
        viewer.measure();
        viewer
    }

    /// Takes inputs that arrived together.
    pub fn receive(&mut self, batch: Vec<Input>) {
        self.inbox.receive(batch);
    }

    /// Handles input and lets time pass. Says whether a new frame is due.
    pub fn update(&mut self) -> bool {
        // A click means what is on screen, so the screen must catch up first.
        while self.app.departure.is_none()
            && (self.is_drawn || !self.inbox.is_click_next())
            && let Some((input, delivery)) = self.inbox.next(self.app.is_typing())
        {
            self.is_drawn &= !model::handle(&mut self.app, input, delivery);
            self.measure();
        }
        if self.app.departure.is_none() {
            self.is_drawn &= !model::tick(&mut self.app);
        }
        !self.is_drawn
    }

    /// How long the host may wait for input before the next update; for ever if there is no limit.
    pub fn longest_wait(&self) -> Option<Duration> {
        if self.inbox.is_empty() { model::next_tick(&self.app) } else { Some(Duration::ZERO) }
    }

    pub fn draw(&mut self, buffer: &mut Buffer, display: Display) {
        self.size = buffer.area.as_size();
        let layout = self.measure();
        self.app.workspace.drawn = draw::frame(&self.app, &layout, buffer, display);
        self.is_drawn = true;
    }

    /// All that the viewer knows, for a host to ask about.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The user's wish to leave, which is given once.
    pub fn take_departure(&mut self) -> Option<Departure> {
        self.app.departure.take()
    }

    /// Keeps the edits in a draft, for a host that must end without asking.
    pub fn abandon(&mut self) -> Departure {
        model::abandon(&mut self.app)
    }

    /// Lays the screen out, and tells the model how much room things have.
    fn measure(&mut self) -> Layout {
        let layout = Layout::of(&self.app, self.size);
        self.app.fit(layout.measures());
        layout
    }
}

#[cfg(test)]
pub mod tests;
