//! Lines such as `from: a`, in which a grid or a graph of the user's own says what its rows cannot.

pub const OF_A_GRID: [&str; 4] = ["from", "to", "moves", "wall"];
pub const OF_A_GRAPH: [&str; 5] = ["nodes", "edges", "from", "to", "pin"];
/// Below an input, these introduce what it is expected to give.
const ANSWERS: [&str; 7] = ["answer", "ans", "output", "expected", "답", "정답", "출력"];

/// The label in lower case and its value, if a line starts with one of these labels and a colon.
pub fn split<'a>(line: &'a str, labels: &[&'static str]) -> Option<(&'static str, &'a str)> {
    let (word, value) = line.split_once(':')?;
    let word = word.trim_matches([' ', '\t', '"']);
    let label = labels.iter().find(|label| label.eq_ignore_ascii_case(word))?;
    // A spreadsheet pads the line with blank fields.
    Some((label, value.trim_matches(|one: char| one.is_whitespace() || ",;\"".contains(one))))
}

pub fn is_answer(line: &str) -> bool {
    split(line, &ANSWERS).is_some()
}

/// Whether a line of a graph that starts so would be no edge.
pub fn starts_with_label(line: &str) -> bool {
    split(line, &OF_A_GRAPH).is_some() || is_answer(line)
}

/// The two whole numbers of a value such as `3 5`, `3,5` or `(3, 5)`.
pub fn two_numbers(value: &str) -> Option<[usize; 2]> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "(),;".contains(symbol);
    let mut numbers = value.split(is_gap).filter(|word| !word.is_empty()).map(str::parse);
    let pair = [numbers.next()?.ok()?, numbers.next()?.ok()?];
    numbers.next().is_none().then_some(pair)
}
