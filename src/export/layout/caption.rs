//! The sentences of a picture: what a step did, and the true answer if a search does not give it.

use mirrorbeam::Algorithm;

use super::plan::Plan;
use super::{Column, Subject, layer_cost};
use crate::export::film::Frame;
use crate::export::font::{self, Font};
use crate::export::scene::Scene;
use crate::replay::{Answer, Moment, Recording};
use crate::teach;

const GIVEN: Font = Font::regular(17.0);
const MOST_GIVEN_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Plain,
    Warning,
}

impl Tone {
    fn font(self, size: f32) -> Font {
        if self == Self::Plain { Font::regular(size) } else { Font::bold(size) }
    }
}

type Line = (Tone, String);

pub struct Captions {
    /// The user's caption, wrapped. It takes the place of ours.
    given: Option<Vec<String>>,
    size: f32,
    /// The most lines that one of ours takes.
    lines: usize,
    /// Steps are left out, so an account of each would be a blur.
    sampled: bool,
}

impl Captions {
    pub fn new(subject: Subject, plan: &Plan, frames: &[Frame]) -> Self {
        let column = plan.columns[0];
        let mut captions = Self {
            given: subject
                .caption
                .map(|it| GIVEN.wrap(font::drawable(it).trim(), Column::WHOLE.width)),
            size: if column == Column::WHOLE { 16.0 } else { 13.5 },
            lines: 0,
            sampled: frames.windows(2).any(|pair| pair[1].step > pair[0].step + 1),
        };
        let moments =
            frames.iter().flat_map(|frame| subject.sides.iter().map(|it| it.at(frame.step)));
        captions.lines = moments.map(|it| captions.ours(it, column).len()).max().unwrap_or(0);
        captions
    }

    pub fn is_cut(&self) -> bool {
        self.given.as_ref().is_some_and(|lines| lines.len() > MOST_GIVEN_LINES)
    }

    pub fn draw_side(&self, scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
        let mut lines = self.ours(moment, column);
        lines.resize(self.lines, (Tone::Plain, String::new()));
        paragraph(scene, column, top, self.size, &lines)
    }

    pub fn draw_given(&self, scene: &mut Scene, top: f32) -> f32 {
        let shown = self.given.iter().flatten().take(MOST_GIVEN_LINES);
        let mut lines: Vec<Line> = shown.map(|line| (Tone::Plain, line.clone())).collect();
        if let Some((_, last)) = lines.last_mut().filter(|_| self.is_cut()) {
            *last = GIVEN.shorten(&format!("{last} …"), Column::WHOLE.width);
        }
        paragraph(scene, Column::WHOLE, top, GIVEN.size, &lines)
    }

    fn ours(&self, moment: Moment, column: Column) -> Vec<Line> {
        let (story, warning) = match (&self.given, correction(moment.recording())) {
            (Some(_), warning) => (None, warning),
            // The account of a wrong ending gives the true answer itself.
            (None, Some(_)) if moment.is_last() => (None, Some(teach::narrate(moment))),
            (None, warning) if self.sampled && !moment.is_last() => {
                (Some(progress(moment)), warning)
            }
            (None, warning) => (Some(teach::narrate(moment)), warning),
        };
        let wrap = |(tone, text): (Tone, Option<String>)| {
            let lines = tone.font(self.size).wrap(&text.unwrap_or_default(), column.width);
            lines.into_iter().map(move |line| (tone, line))
        };
        [(Tone::Plain, story), (Tone::Warning, warning)].into_iter().flat_map(wrap).collect()
    }
}

/// Which layer the search has come to.
fn progress(moment: Moment) -> String {
    let cost = layer_cost(moment.recording(), moment.step());
    match moment.recording().algorithm() {
        Algorithm::Bfs => tr!("export.caption.moves", cost = cost),
        _ => tr!("export.caption.mirrors", cost = cost),
    }
}

/// What must be said of a search that does not give the true answer.
fn correction(recording: &Recording) -> Option<String> {
    let fewest = recording.correction()?;
    Some(match recording.answer() {
        Answer::CutOff => tr!("export.caption.cut_off", steps = recording.steps(), fewest = fewest),
        answer => tr!("export.caption.not_fewest", answer = answer, fewest = fewest),
    })
}

fn paragraph(scene: &mut Scene, column: Column, top: f32, size: f32, lines: &[Line]) -> f32 {
    if lines.is_empty() {
        return top;
    }
    let (mut y, pitch) = (top + 6.0, (1.45 * size).round());
    for (tone, line) in lines {
        let ink = if *tone == Tone::Plain { scene.palette.text } else { scene.palette.wrong };
        scene.text(column.left_at(y + pitch / 2.0), tone.font(size), ink, line);
        y += pitch;
    }
    y
}
