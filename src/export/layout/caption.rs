//! The sentences of a picture: what a step did, and the true answer if a search does not give it.

use super::column::Column;
use super::marks;
use super::plan::Plan;
use super::subject::{Subject, highest_cost_by};
use crate::export::film::Frame;
use crate::export::font::{self, Font};
use crate::export::picture::Picture;
use crate::scene::{self, Mark, Story};
use crate::timeline::{Conclusion, Moment};

const GIVEN: Font = Font::regular(17.0);
const MOST_GIVEN_LINES: usize = 8;

struct Line {
    phrases: Vec<(String, Option<Mark>)>,
    is_warning: bool,
}

pub struct Captions {
    /// The user's caption, wrapped. It takes the place of ours.
    given: Option<Vec<String>>,
    size: f32,
    /// The most lines that one of ours takes.
    lines: usize,
    every_step: bool,
    /// False if only a warning is wanted: under the user's caption, or for two searches on a slide.
    narrates: bool,
    is_bare: bool,
}

impl Captions {
    pub fn new(subject: Subject, plan: &Plan, frames: &[Frame]) -> Self {
        let column = plan.page.caption_column();
        let wrap = |caption| GIVEN.wrap(font::drawable(caption).trim(), plan.page.whole().width);
        let mut captions = Self {
            given: subject.caption.map(wrap),
            size: if subject.sides.len() == 1 || column == plan.page.whole() { 15.5 } else { 13.5 },
            lines: 0,
            is_bare: subject.is_bare,
            narrates: subject.caption.is_none() && !(subject.is_slide && subject.sides.len() > 1),
            every_step: plan.content.every_step,
        };
        let moments =
            frames.iter().flat_map(|frame| subject.sides.iter().map(|side| side.at(frame.step)));
        let lengths = moments.map(|moment| captions.ours(moment, column).len());
        captions.lines = lengths.max().unwrap_or(0);
        captions
    }

    pub fn is_cut(&self) -> bool {
        self.given.as_ref().is_some_and(|lines| lines.len() > MOST_GIVEN_LINES)
    }

    pub fn draw_side(
        &self,
        picture: &mut Picture,
        column: Column,
        top: f32,
        moment: Moment,
    ) -> f32 {
        for (number, Line { phrases, is_warning }) in self.ours(moment, column).iter().enumerate() {
            let ink = if *is_warning { picture.palette.wrong } else { picture.palette.text };
            let left = column.left_at(middle_of_line(top, self.size, number));
            marks::write_phrases(picture, left, self.font(*is_warning), ink, phrases);
        }
        bottom_of_lines(top, self.size, self.lines)
    }

    pub fn draw_given(&self, picture: &mut Picture, top: f32) -> f32 {
        let mut lines: Vec<String> =
            self.given.iter().flatten().take(MOST_GIVEN_LINES).cloned().collect();
        if let Some(last) = lines.last_mut().filter(|_| self.is_cut()) {
            *last = GIVEN.shorten(&format!("{last} …"), Column::across(picture.width).width);
        }
        for (number, line) in lines.iter().enumerate() {
            let left =
                Column::across(picture.width).left_at(middle_of_line(top, GIVEN.size, number));
            picture.text(left, GIVEN, picture.palette.text, line);
        }
        bottom_of_lines(top, GIVEN.size, lines.len())
    }

    fn ours(&self, moment: Moment, column: Column) -> Vec<Line> {
        let (story, warning) = match correction(moment) {
            _ if self.is_bare => (None, None),
            warning if !self.narrates => (None, warning),
            // The account of a wrong ending gives the true answer itself.
            Some(_) if moment.is_last() => (None, Some(scene::narrate(moment))),
            warning if self.every_step || moment.is_last() => {
                (Some(scene::narrate(moment)), warning)
            }
            warning if moment.recording().program().is_some() => {
                (Some(scene::narrate_pop(moment)), warning)
            }
            // Steps are left out, so an account of each would be a blur.
            warning => {
                // Before the first pop, the search has got as far as its starts, whatever they cost.
                let cost = highest_cost_by(moment.recording().at(moment.step().max(1)));
                let wording = moment.recording().wording();
                (Some(say!(wording, "export.caption.spread", cost = cost).into()), warning)
            }
        };
        let mut lines = Vec::new();
        for (story, is_warning) in [(story, false), (warning, true)] {
            let Some(story) = story else { continue };
            let wrapped = self.font(is_warning).wrap(&story.to_string(), column.width);
            lines.extend(
                story.phrases_of(&wrapped).into_iter().map(|phrases| Line { phrases, is_warning }),
            );
        }
        lines
    }

    fn font(&self, is_warning: bool) -> Font {
        if is_warning { Font::bold(self.size) } else { Font::regular(self.size) }
    }
}

/// What must be said of a search that does not give the true answer.
fn correction(moment: Moment) -> Option<Story> {
    let recording = moment.recording();
    let fewest = recording.correction()?;
    if let Some(run) = recording.program() {
        let explanation = run.diagnosis.as_ref().filter(|why| why.step == moment.step());
        return Some(
            explanation
                .map_or_else(|| scene::program_result(recording), |why| why.sentence.to_string())
                .into(),
        );
    }
    Some(Story::from(match recording.answer() {
        Conclusion::CutOff => {
            tr!("export.caption.cut_off", steps = recording.steps(), fewest = fewest)
        }
        Conclusion::NoRoute(_) => tr!("export.caption.misses", fewest = fewest),
        answer => tr!("export.caption.not_fewest", answer = answer, fewest = fewest),
    }))
}

fn middle_of_line(top: f32, size: f32, number: usize) -> f32 {
    bottom_of_lines(top, size, number + 1) - 0.72 * size
}

fn bottom_of_lines(top: f32, size: f32, lines: usize) -> f32 {
    if lines == 0 { top } else { top + 8.0 + lines as f32 * (1.45 * size).round() }
}
