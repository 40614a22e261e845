//! The deque, queue or heap, in the order that it will pop.

use mirrorbeam::FrontierKind;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;

use crate::replay::{Entry, Moment};
use crate::teach::{frontier_name, state};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target, indent, narrow, row, take_top};
use crate::tui::ink::Tone;

/// An entry and its tag need this many columns.
const COLUMN: usize = 18;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, side: usize) {
    let name = frontier_name(app.player.algorithms()[side]);
    let Some(moment) = app.player.moment(side) else {
        canvas.frame(area, &name);
        return;
    };
    let waiting = moment.counters().frontier();
    let inside = canvas.frame(area, &format!("{name} · {waiting}"));
    if inside.is_empty() {
        return;
    }
    if app.is_guessing() || waiting == 0 {
        let why = if app.is_guessing() { tr!("panel.hidden") } else { tr!("panel.empty") };
        canvas.paragraph(inside.inner(Margin::new(1, 0)), &why, Tone::Faint);
    } else if moment.recording().algorithm().frontier() == FrontierKind::Deque {
        List::new(app, moment).deque(canvas, inside);
    } else {
        let columns = split(inside, (usize::from(inside.width) / (COLUMN + 1)).max(1));
        let slots: Vec<Rect> = columns.into_iter().flat_map(Rect::rows).collect();
        List::new(app, moment).fill(canvas, &slots, waiting, |shown| (shown + 2) / 4);
    }
    if !app.is_guessing() {
        canvas.label(
            row(area, usize::from(area.height) - 1),
            &counters(moment, usize::from(area.width).saturating_sub(4)),
            Tone::Faint,
        );
    }
}

/// Pops, pushes, stale pops and the largest frontier, as exactly as a number of columns allows.
pub fn counters(moment: Moment<'_>, columns: usize) -> String {
    let it = moment.counters();
    let exact_below = |limit: usize, message: &str| {
        let brief = |n: usize| match n {
            _ if n < limit => n.to_string(),
            ..1_000_000 => format!("{}k", n / 1000),
            _ => format!("{}M", n / 1_000_000),
        };
        let [pops, pushes, stale, largest] =
            [it.pops, it.pushes, it.stale_pops, it.largest_frontier].map(brief);
        tr!(message, pops = pops, pushes = pushes, stale = stale, largest = largest)
    };
    let mut texts =
        [usize::MAX, 10_000, 1000].into_iter().map(|limit| exact_below(limit, "panel.counters"));
    texts
        .find(|text| width(text) <= columns)
        .unwrap_or_else(|| exact_below(1000, "panel.counters_short"))
}

fn split(area: Rect, parts: usize) -> Vec<Rect> {
    let each = usize::from(area.width) / parts;
    (0..parts).map(|part| narrow(indent(area, part * each + 1), each.saturating_sub(1))).collect()
}

struct List<'a> {
    app: &'a App,
    moment: Moment<'a>,
    front: Option<Entry>,
    back: Option<Entry>,
}

impl<'a> List<'a> {
    fn new(app: &'a App, moment: Moment<'a>) -> Self {
        Self { app, moment, front: moment.frontier().next(), back: moment.frontier().next_back() }
    }

    /// One group for each of its two costs: side by side if there is room, or else stacked.
    fn deque(&self, canvas: &mut Canvas<'_>, inside: Rect) {
        let (waiting, dearer) = (self.moment.counters().frontier(), self.moment.dearer_entries());
        let cost = self.front.map_or(0, |front| front.cost);
        let mut areas = split(inside, if usize::from(inside.width) >= 2 * COLUMN { 2 } else { 1 });
        if let [lower] = &mut areas[..] {
            let upper = take_top(lower, usize::from(inside.height).div_ceil(2));
            areas.insert(0, upper);
        }
        let mut slots = |place: usize, count: usize| -> Vec<Rect> {
            let (mut area, cost) = (areas[place], cost + place as u32);
            let header = take_top(&mut area, 1);
            let tint = canvas.ink.palette().layer(self.moment.recording().band(cost)).tint[0];
            canvas.buffer.set_style(
                header,
                canvas.ink.bg(tint).patch(canvas.ink.if_mono(Modifier::UNDERLINED)),
            );
            let (header, title) =
                (indent(header, 1), tr!("panel.group", cost = cost, count = count));
            let fits = width(&title) <= header.width.into();
            canvas.write(
                header,
                &if fits { title } else { format!("{cost} · {count}") },
                Tone::Strong,
            );
            area.rows().collect()
        };
        let (cheap, dear) = (slots(0, waiting - dearer), slots(1, dearer));
        self.fill(canvas, &cheap, waiting - dearer, |shown| usize::from(dearer == 0 && shown > 1));
        self.fill(canvas, &dear, dearer, |shown| shown);
    }

    /// Shows as many as fit of `count` entries, with a gap for the rest. `from_back` says how many of
    /// those shown are the frontier's last; the others are its first.
    fn fill(
        &self,
        canvas: &mut Canvas<'_>,
        slots: &[Rect],
        count: usize,
        from_back: impl Fn(usize) -> usize,
    ) {
        let gap = usize::from(count > slots.len() && slots.len() > 1);
        let shown = count.min(slots.len() - gap);
        let tail = from_back(shown);
        let mut last: Vec<Entry> = self.moment.frontier().rev().take(tail).collect();
        last.reverse();
        let first = self.moment.frontier().take(shown - tail).map(Some);
        let lines = first.chain((0..gap).map(|_| None)).chain(last.into_iter().map(Some));
        for (&slot, line) in slots.iter().zip(lines) {
            match line {
                Some(entry) => self.entry(canvas, slot, entry),
                None => {
                    _ = canvas.write(slot, &tr!("panel.more", count = count - shown), Tone::Faint)
                }
            }
        }
    }

    fn entry(&self, canvas: &mut Canvas<'_>, slot: Rect, entry: Entry) {
        let (moment, kind) = (self.moment, self.moment.recording().algorithm().frontier());
        let (stale, fresh) =
            (moment.is_stale(entry), entry.pushed_at == moment.step() && moment.step() > 0);
        let mut text = state(entry.cell, entry.heading);
        if kind != FrontierKind::Deque {
            text = format!("{text} {}", entry.cost);
        }
        let style = match (stale, fresh) {
            (true, _) => canvas.ink.tone(Tone::Stale),
            (false, true) => canvas.ink.tone(Tone::Queued),
            (false, false) => canvas.ink.tone(Tone::Queued).not_bold(),
        };
        if self.app.pointed.map_or(self.app.cursor == Some(entry.cell), |pointed| pointed == entry)
        {
            canvas.buffer.set_style(slot, canvas.ink.tone(Tone::Lit));
        }
        let rest = indent(canvas.styled(slot, &text, style), 1);
        canvas.spot(slot, Target::Entry(entry));

        let is_free = moment.popped().is_some_and(|parent| parent.cost == entry.cost);
        let (tag, tone) = match kind {
            _ if stale => (tr!("tag.stale"), Tone::Faint),
            FrontierKind::Heap if fresh => (tr!("tag.new"), Tone::Strong),
            FrontierKind::Deque if fresh && is_free => (tr!("tag.to_front"), Tone::Strong),
            _ if fresh => (tr!("tag.to_back"), Tone::Strong),
            FrontierKind::Heap if self.front == Some(entry) => (tr!("tag.top"), Tone::Faint),
            FrontierKind::Heap => return,
            _ if self.front == Some(entry) => (tr!("tag.front"), Tone::Faint),
            _ if self.back == Some(entry) => (tr!("tag.back"), Tone::Faint),
            _ => return,
        };
        let short = tag.split_once(' ').map_or("", |(sign, _)| sign);
        canvas.write(rest, if width(&tag) <= rest.width.into() { &tag } else { short }, tone);
    }
}
