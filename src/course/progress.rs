//! What a learner has earned and missed in the course, and where they left off.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::questions::Question;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The name of the lesson that was open last.
    pub latest: Option<String>,
    /// By each lesson's name. Those that this program does not have are kept too.
    lessons: BTreeMap<String, Standing>,
}

/// How far the learner has come in one lesson.
///
/// Pages are counted from 0. So if the pages of a released lesson are ever moved, this file needs a
/// new version, and a migration that moves these numbers with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub page: usize,
    pub is_finished: bool,
    /// How many pages set a question or a task.
    pub points: usize,
    pub earned: BTreeSet<usize>,
    pub missed: BTreeSet<usize>,
    /// The replies of the attempt that is under way, if one is. Older files lack them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replies: Option<Replies>,
}

/// By page. A page that was passed by has none, and can still earn its point.
pub type Replies = BTreeMap<usize, Reply>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Right,
    /// With the place of the choice.
    Wrong(usize),
    /// Revealed or skipped, which earns nothing.
    Shown,
}

impl Reply {
    pub fn to(question: &Question, choice: usize) -> Self {
        if choice == question.right { Self::Right } else { Self::Wrong(choice) }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, latest: None, lessons: BTreeMap::new() }
    }
}

impl Progress {
    /// There is none if the file is damaged, or of a later version.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().filter(|progress: &Self| progress.version == VERSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("names and numbers can always be written")
    }

    pub fn of(&self, lesson: &str) -> Option<&Standing> {
        self.lessons.get(lesson)
    }

    pub fn change(&mut self, lesson: &str) -> &mut Standing {
        self.lessons.entry(lesson.to_owned()).or_default()
    }

    /// Takes in all that another has earned, missed and finished.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn add(&mut self, other: &Self) {
        for (lesson, theirs) in &other.lessons {
            let ours = self.lessons.entry(lesson.clone()).or_insert_with(|| theirs.clone());
            ours.is_finished |= theirs.is_finished;
            theirs.earned.iter().for_each(|&page| ours.note_reply(page, true));
            theirs.missed.iter().for_each(|&page| ours.note_reply(page, false));
        }
    }

    /// The same, and each lesson that is not finished here goes on from wherever the other got further.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn go_on_from(&mut self, other: &Self) {
        for (lesson, theirs) in &other.lessons {
            let ours = self.change(lesson);
            if !ours.is_finished && (theirs.is_finished || theirs.page >= ours.page) {
                (ours.page, ours.points) = (theirs.page, theirs.points);
                ours.replies.clone_from(&theirs.replies);
            }
        }
        self.add(other);
        self.latest = self.latest.take().or_else(|| other.latest.clone());
    }
}

impl Standing {
    /// Whether it was finished, and is not being taken again.
    pub fn is_closed(&self) -> bool {
        self.is_finished && self.replies.is_none()
    }

    /// A point that is earned stays earned.
    pub fn note_reply(&mut self, page: usize, is_right: bool) {
        if is_right {
            self.earned.insert(page);
            self.missed.remove(&page);
        } else if !self.earned.contains(&page) {
            self.missed.insert(page);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_on_from_another_loses_no_point_and_no_page() {
        let at = |page: usize, earned: usize, missed: usize| {
            let mut progress = Progress::default();
            let standing = progress.change("bfs");
            (standing.page, standing.earned, standing.missed) =
                (page, [earned].into(), [missed].into());
            progress
        };
        for (mut ours, theirs) in [(at(2, 0, 1), at(5, 1, 3)), (at(5, 1, 3), at(2, 0, 1))] {
            ours.go_on_from(&theirs);
            let Standing { page, earned, missed, .. } = ours.of("bfs").unwrap().clone();
            assert_eq!((page, earned, missed), (5, [0, 1].into(), [3].into()));
        }
    }

    #[test]
    fn a_file_of_each_version_opens_whole() {
        let replies = [(2, Reply::Shown), (3, Reply::Right), (4, Reply::Wrong(1))];
        for (name, replies) in
            [("version-1", None), ("version-1-with-replies", Some(replies.into()))]
        {
            let bytes = std::fs::read(crate::common::case_path(&format!("progress/{name}.json")));
            let expected = Standing {
                page: 5,
                is_finished: false,
                points: 3,
                earned: [3].into(),
                missed: [4].into(),
                replies,
            };
            assert_eq!(Progress::read(&bytes.unwrap()).unwrap().of("bfs"), Some(&expected));
        }
    }
}
