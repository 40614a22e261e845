//! Which steps an animation shows, and for how long.

use std::ops::RangeInclusive;

/// Times are in hundredths of a second, as in a GIF.
const SHORTEST_FRAME: usize = 10;
/// How long the last frame stays, so that the result can be read.
const HOLD: u16 = 300;
/// By default, a film takes half a second a step, up to this long.
const USUAL_STEP: usize = 50;
const USUAL_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub step: usize,
    /// In hundredths of a second.
    pub delay: u16,
}

/// Spreads the steps evenly over the time, leaving some out if they would come too fast. The first
/// and the last are always shown, and the last holds.
pub fn frames(steps: RangeInclusive<usize>, seconds: Option<f32>) -> Vec<Frame> {
    let (first, last) = steps.into_inner();
    let pops = last - first;
    let usual = (pops * USUAL_STEP).min(USUAL_LIMIT);
    let time = seconds.map_or(usual, |seconds| (seconds * 100.0).round() as usize);
    let count = pops.min(time / SHORTEST_FRAME);
    let share = |whole: usize, frame: usize| whole * frame / count;
    let moving = (0..count).map(|frame| Frame {
        step: first + share(pops, frame),
        delay: u16::try_from(share(time, frame + 1) - share(time, frame)).unwrap_or(u16::MAX),
    });
    moving.chain([Frame { step: last, delay: HOLD }]).collect()
}

/// Every one of the steps, for still pictures.
pub fn stills(steps: RangeInclusive<usize>) -> Vec<Frame> {
    steps.map(|step| Frame { step, delay: HOLD }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_search_shows_every_step_and_holds_the_last() {
        let shown = frames(3..=5, None);
        let expected = [(3, 50), (4, 50), (5, HOLD)].map(|(step, delay)| Frame { step, delay });
        assert_eq!(shown, expected);
    }

    #[test]
    fn a_long_search_is_sampled_to_fit_its_time_exactly() {
        let shown = frames(0..=50_000_000, Some(7.25));
        let (last, moving) = shown.split_last().unwrap();
        assert_eq!((moving[0].step, moving.len(), last.step), (0, 72, 50_000_000));
        assert_eq!(moving.iter().map(|frame| frame.delay).sum::<u16>(), 725);
        assert!(shown.is_sorted_by(|earlier, later| earlier.step < later.step));
    }
}
