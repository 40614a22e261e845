//! Colours that can be read, and maps that fill their room.

use mirrorbeam::map::Grid;
use proptest::prelude::*;

use super::*;
use crate::common::seeded;
use crate::scene::look::Rgb;
use crate::viewer::draw::contrast::{is_text, rgb_of};
use crate::viewer::model::camera::Camera;

fn mirrors_on_map(user: &User) -> Vec<Position> {
    let is_mirror = |at: &Position| ["/", "\\"].contains(&user.buffer[*at].symbol());
    user.view().area.positions().filter(is_mirror).collect()
}

#[track_caller]
fn assert_legible(user: &User) {
    // What stands behind a dialog is faded on purpose.
    let spots = &user.app().workspace.drawn.spots;
    let in_front = spots.iter().rfind(|spot| matches!(spot.target, model::spot::Target::Nothing));
    for point in in_front.map_or(user.buffer.area, |spot| spot.area).positions() {
        let cell = &user.buffer[point];
        let contrast = rgb_of(cell.fg).unwrap().contrast_with(rgb_of(cell.bg).unwrap());
        assert!(
            !is_text(cell.symbol()) || contrast >= 4.5,
            "{cell:?} at {point} in\n{}",
            user.screen()
        );
    }
}

#[test]
fn every_text_stands_out_from_its_ground_in_true_colour_and_in_256() {
    let tour =
        "Right*3 Right*9 l b z f End v Enter d x x x f e Right d Esc p Esc t Esc o Esc ? Esc";
    for colours in [Colours::True, Colours::Indexed] {
        for theme in [Theme::Dark, Theme::Light] {
            for &problem in Problem::ALL {
                let mut user = User::new(Launch {
                    theme: Some(theme),
                    ..launch(bundled::first_of(problem).name)
                });
                user.display.colours = colours;
                tour.split(' ').for_each(|keys| assert_legible(user.keys(keys)));
            }
        }
    }
}

#[test]
fn with_256_colours_a_wall_is_grey_and_unlike_the_floor() {
    for theme in [Theme::Dark, Theme::Light] {
        let mut user = User::new(Launch { theme: Some(theme), ..launch("sample") });
        user.display.colours = Colours::Indexed;
        user.keys("Right");
        let ground = |row, col| rgb_of(user.buffer[user.at(row, col)].bg).unwrap();
        let wall @ Rgb(red, green, blue) = ground(3, 0);
        assert!(red == green && green == blue, "{wall:?}");
        assert!([ground(5, 0), ground(5, 1)].iter().all(|floor| floor.contrast_with(wall) >= 3.0));
    }
}

#[test]
fn a_large_map_fills_a_large_screen_and_shows_its_mirrors() {
    for theme in Theme::ALL {
        let mut user = User::new(Launch { theme: Some(theme), ..launch("city") });
        let area = user.resize(200, 55).keys("End").view().area;
        assert!(area.height >= 45, "{area}");
        assert_eq!(mirrors_on_map(&user).len(), 4);
        assert_eq!(user.screen().contains("\\━━━━"), theme == Theme::Mono);
    }
}

#[test]
fn a_mirror_stands_on_its_corner_at_any_scale() {
    let map = mirrorbeam::map::generate(mirrorbeam::map::Kind::Scatter, 41, 23, 2, None).unwrap();
    let mut user = User::new(Launch { theme: Some(Theme::Mono), ..launch_text(&map.to_string()) });
    for rows in 14..30 {
        let mirrors = mirrors_on_map(user.resize(78, rows).keys("End Tab*3"));
        assert!(!mirrors.is_empty(), "{}", user.screen());
        for at in mirrors {
            let beside = [at.x - 1, at.x + 1].map(|x| user.buffer[(x, at.y)].symbol());
            assert!(
                beside.iter().any(|&symbol| "━┏┓┗┛┣┫┳┻╋C[]".contains(symbol)),
                "{at} in\n{}",
                user.screen()
            );
        }
        user.keys("Tab");
    }
}

#[test]
fn mirrors_that_would_touch_are_left_out() {
    let mut user = open("labyrinth");
    let mirrors = mirrors_on_map(user.keys("End x"));
    let touch =
        |a: &Position, b: &Position| a != b && a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
    assert!(!user.view().zoom.has_text() && !mirrors.is_empty(), "{}", user.screen());
    assert!(mirrors.iter().all(|one| mirrors.iter().all(|other| !touch(one, other))));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_map_fills_its_room_and_the_mouse_reaches_every_cell(
        (width, height) in (8..260_usize, 8..260_usize),
        (columns, rows) in (20..200_u16, 10..60_u16),
    ) {
        let (grid, room) = (Grid::new(width, height).unwrap(), Rect::new(3, 2, columns, rows));
        let view = Camera::default().view(&grid, room);
        prop_assert!(view.shows_all(&grid) && room.union(view.area) == room);
        // Cells with text are all of one size, in whole columns and half rows.
        let least_percent = if view.zoom.has_text() { 66 } else { 84 };
        let filled = (100 * view.area.width / columns).max(100 * view.area.height / rows);
        prop_assert!(filled >= least_percent, "{:?} fills {}%", view.zoom, filled);

        let mut reached = std::collections::BTreeSet::new();
        for point in view.area.positions() {
            reached.extend(view.sharing_character(view.cell_at(point)));
        }
        prop_assert_eq!(reached.len(), width * height);
    }
}
