//! The words with which people title the columns of an edge list, or label its other lines.
//!
//! Each list is in lower case, with a space between its words.

use crate::map::read::labels;

pub const FROM: &str =
    "from source src start origin u node1 vertex1 출발 출발지 출발점 시작 시작점 정점1";
pub const TO: &str =
    "to target dst dest destination end v node2 vertex2 도착 도착지 도착점 끝 끝점 정점2";
/// This title settles which column is the weight, where several could be.
pub const WEIGHT: &str = "weight 가중치";
const MEASURES: &str = "w wt cost distance dist length len time duration value price fare toll km miles \
    meters minutes min hours seconds 비용 거리 시간 길이 요금 값 소요시간 이동시간 이동거리";
/// Columns that only tell one edge from another.
pub const IDENTIFIERS: &str = "id no no. index idx key label name note 번호 순번 이름 비고";
/// The title of a column whose fields are words such as `Directed`, as Gephi writes.
pub const DIRECTION: &str = "type direction 방향";
/// Either the fields of that column, or the title of one whose fields are yes or no.
pub const ONE_WAY: &str = "directed oneway one-way 단방향 일방 일방통행";
pub const TWO_WAY: &str = "undirected twoway two-way both bidirectional mutual 양방향 무방향";
pub const YES: &str = "true yes y t 1 o 예";
pub const NO: &str = "false no n f 0 x 아니오 아니요";

/// A line that starts with one of these most likely gives the target.
const TARGET_LABELS: &str = "end target goal dest destination 도착 도착지 도착점 끝 끝점 목표";
/// These may label the start or a count, but an edge often leads from a node of such a name too.
const NAMES_OR_LABELS: &str = "start source src origin n m 출발 출발지 출발점 시작 시작점";

/// Whether a field is among some titles, whatever its case, its gaps and its unit in brackets.
pub fn is_title(field: &str, titles: &str) -> bool {
    let word = field.split('(').next().unwrap_or(field).to_lowercase().replace([' ', '_'], "");
    titles.split(' ').any(|title| title == word)
}

/// Whether a title has a word for something that adds up along a route, as `travel_time` has.
pub fn could_be_weight(title: &str) -> bool {
    title.split([' ', '_']).any(|word| is_title(word, WEIGHT) || is_title(word, MEASURES))
}

/// Whether the first of two words is more likely a label that lacks its colon than a node. That is
/// likelier where the other lines have weights.
pub fn could_be_label(word: &str, is_among_weights: bool) -> bool {
    if !word.starts_with(char::is_alphabetic) {
        return false;
    }
    let (label, has_value) = word.split_once('=').map_or((word, false), |(label, _)| (label, true));
    labels::starts_with_label(&format!("{label}:"))
        || is_title(label, TARGET_LABELS)
        || ((is_among_weights || has_value) && is_title(label, NAMES_OR_LABELS))
}
