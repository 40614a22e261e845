//! Reads an input that is lines of whole numbers, such as a list of cases or of edges.
//!
//! Notes may stand above the input. Notes and the expected answers, one to a line, may stand below
//! it. Within it every line counts, so that a mistyped one is never passed over.
//!
//! There can be half a million lines, so they are read as they are asked for, and none is kept.

use std::ops::RangeInclusive;

use super::cause::Cause;
use super::decode::decode;
use super::error::ReadError;
use super::line::{MAX_LINES, RawLines, offset_of};
use super::remark::is_gap;
use super::wrapping::{whole_float, without_quotes};

/// A remark beside a number starts with one of these. A title such as `7562 Knights` does not.
const REMARK_MARKS: [char; 4] = ['<', '←', '#', '/'];

/// The lines of an input, which a problem takes one at a time.
#[derive(Clone)]
pub struct Numbers<'a> {
    text: &'a str,
    unread: RawLines<'a>,
    last_read: &'a str,
    /// The numbers of that line.
    values: Vec<i64>,
}

/// Lets `read` take the lines that its format promises, and refuses any input that is left over.
///
/// # Errors
/// If `read` fails, if more input follows what it took, or if the bytes are past a limit.
pub fn read_numbers<T>(
    bytes: &[u8],
    read: impl FnOnce(&mut Numbers<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let text = decode(bytes)?;
    // A header that shares its line with a string's opening would be dropped as a title.
    let bare = without_quotes(&text);
    let text = bare.as_deref().unwrap_or(&text);
    let mut numbers = Numbers { text, unread: RawLines::of(text), last_read: "", values: vec![] };
    numbers.unread = numbers.find(starts_input)?.ok_or(Cause::NoNumbers)?;
    let input = read(&mut numbers)?;
    numbers.refuse_more(Cause::MoreThanPromised).map(|()| input)
}

impl<'a> Numbers<'a> {
    /// The next line, which must have one number within each of the ranges.
    ///
    /// # Errors
    /// If there is no next line, or it holds anything else.
    #[inline]
    pub fn line<const N: usize>(
        &mut self,
        ranges: [RangeInclusive<usize>; N],
    ) -> Result<[usize; N], ReadError> {
        self.read_line(N)?;
        let mut numbers = [0; N];
        for (place, range) in ranges.into_iter().enumerate() {
            self.narrow(place, range)?;
            numbers[place] = self.values[place] as usize;
        }
        Ok(numbers)
    }

    /// The next line, which must have this many numbers, all within one range.
    ///
    /// # Errors
    /// If there is no next line, or it holds anything else.
    pub fn row(
        &mut self,
        count: usize,
        range: RangeInclusive<i8>,
    ) -> Result<impl Iterator<Item = i8> + use<'_>, ReadError> {
        self.read_line(count)?;
        let (least, most) = range.into_inner();
        let is_outside = |value: &i64| !(least.into()..=most.into()).contains(value);
        match self.values.iter().position(is_outside) {
            Some(place) => Err(self.blame(place, Cause::CellOutOfRange { least, most })),
            None => Ok(self.values.iter().map(|&value| value as i8)),
        }
    }

    /// Holds the number at one place in the last line to a range that another of its numbers has set.
    ///
    /// # Errors
    /// If it is outside that range.
    #[inline]
    pub fn narrow(&self, place: usize, range: RangeInclusive<usize>) -> Result<(), ReadError> {
        if usize::try_from(self.values[place]).is_ok_and(|number| range.contains(&number)) {
            return Ok(());
        }
        Err(self.blame(place, Cause::OutOfRange { least: *range.start(), most: *range.end() }))
    }

    /// Blames the line that was read last.
    pub fn refusal(&self, cause: Cause) -> ReadError {
        cause.on_line_at(self.text, offset_of(self.last_read, self.text))
    }

    /// Takes the next line if it is a lone 0, and says whether the cases are over. They also are if
    /// only notes follow.
    ///
    /// # Errors
    /// If more input follows the 0.
    pub fn takes_closing_zero(&mut self) -> Result<bool, ReadError> {
        let mut after = self.unread.clone();
        match after.find(has_words) {
            Some((_, line)) if words(line).eq(["0"]) => {
                self.unread = after;
                self.refuse_more(Cause::AfterClosingZero).map(|()| true)
            }
            Some((_, line)) if starts_input(line) => Ok(false),
            _ => Ok(self.find(is_input)?.is_none()),
        }
    }

    /// Passes over the next `N` lines of numbers, if they are the expected answer.
    pub fn skip_answer<const N: usize>(&mut self, is_answer: impl FnOnce([Vec<i64>; N]) -> bool) {
        let mut after = self.unread.clone();
        let lines = after.by_ref().take(MAX_LINES).filter(|(_, line)| starts_input(line)).take(N);
        let numbers =
            lines.map(|(_, line)| words(line).map_while(number).take(MAX_LINES).collect());
        if numbers.collect::<Vec<Vec<i64>>>().try_into().is_ok_and(is_answer) {
            self.unread = after;
        }
    }

    /// Reads another whole input, if one follows after a blank line or a note.
    ///
    /// # Errors
    /// If the text has too many lines.
    pub fn another<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        let Some(left_over) = self.find(is_input)? else { return Ok(None) };
        let (mut lines, mut last_with_numbers) = (self.unread.clone(), self.unread.passed());
        while lines.passed() <= left_over.passed() {
            let from = lines.clone();
            let Some((number, _)) = lines.next().filter(|(_, line)| starts_input(line)) else {
                continue;
            };
            if number > last_with_numbers + 1 {
                let mut attempt = Self { unread: from, ..self.clone() };
                if let Ok(input) = read(&mut attempt) {
                    *self = attempt;
                    return Ok(Some(input));
                }
            }
            last_with_numbers = number;
        }
        Ok(None)
    }

    fn refuse_more(&self, cause: Cause) -> Result<(), ReadError> {
        match self.find(is_input)?.and_then(|mut lines| lines.next()) {
            Some((_, line)) => Err(cause.on_line_at(self.text, offset_of(line, self.text))),
            None => Ok(()),
        }
    }

    /// The unread lines, from the first that is wanted.
    fn find(&self, is_wanted: fn(&str) -> bool) -> Result<Option<RawLines<'a>>, Cause> {
        let mut lines = self.unread.clone();
        for _ in 0..=MAX_LINES {
            let from = lines.clone();
            match lines.next() {
                Some((_, line)) if !is_wanted(line) => {}
                found => return Ok(found.map(|_| from)),
            }
        }
        Err(Cause::TooManyLines { limit: MAX_LINES })
    }

    /// Reads the next line, which must be this many numbers.
    fn read_line(&mut self, expected: usize) -> Result<(), ReadError> {
        let plain = self.unread.next_measured(|text| take_plain(text, expected, &mut self.values));
        if let Some(line) = plain {
            self.last_read = line;
            return Ok(());
        }
        let Some((_, line)) = self.unread.find(has_words) else {
            return Err(self.refusal(Cause::EndsEarly { expected }));
        };
        self.last_read = line;
        if let Some(place) = words(line).position(|word| number(word).is_none()) {
            return Err(self.blame(place, Cause::NotANumber { expected }));
        }
        let found = words(line).count();
        if found != expected {
            return Err(self.refusal(Cause::NumberCount { expected, found }));
        }
        self.values.clear();
        self.values.extend(words(line).filter_map(number));
        Ok(())
    }

    /// Blames the word at one place in the last line.
    #[cold]
    fn blame(&self, place: usize, cause: Cause) -> ReadError {
        let word = words(self.last_read).nth(place).unwrap_or(self.last_read);
        cause.at_offset(self.text, offset_of(word, self.text))
    }
}

/// A short cut for a line as a judge sends it: short numbers, with one space between them. It gives
/// the bytes that they take at the start of a text, if there are as many as expected.
#[inline]
fn take_plain(text: &str, expected: usize, values: &mut Vec<i64>) -> Option<usize> {
    values.clear();
    let (mut value, mut sign, mut digits) = (0, 1, 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'0'..=b'9' if digits < 9 => {
                (value, digits) = (10 * value + i64::from(byte - b'0'), digits + 1);
            }
            b' ' if digits > 0 && values.len() < expected => {
                values.push(sign * value);
                (value, sign, digits) = (0, 1, 0);
            }
            b'-' if digits == 0 && sign == 1 => sign = -1,
            _ => {
                values.extend((digits > 0).then_some(sign * value));
                return (values.len() == expected && (digits > 0 || sign == 1)).then_some(at);
            }
        }
    }
    None
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

#[inline]
fn has_words(&(_, line): &(usize, &str)) -> bool {
    line.as_bytes().first().is_some_and(u8::is_ascii_digit) || !line.chars().all(is_gap)
}

/// A negative number is one too, and so is one too large to hold, so that each is refused for its range.
pub fn number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['+', '-', '−', '–']).unwrap_or(word);
    let sign = if digits.len() == word.len() || word.starts_with('+') { 1 } else { -1 };
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let is_whole = digits.bytes().all(|digit| digit.is_ascii_digit());
    Some(sign * if is_whole { digits.parse().unwrap_or(i64::MAX) } else { whole_float(digits)? })
}

/// Whether a line is numbers alone, or numbers and a remark, which must not be dropped as a title.
fn starts_input(line: &str) -> bool {
    let is_remark = |word: &str| word.starts_with(REMARK_MARKS);
    words(line).next().and_then(number).is_some()
        && words(line).find(|word| number(word).is_none()).is_none_or(is_remark)
}

/// Whether a line starts with two numbers, as no note or answer does.
fn is_input(line: &str) -> bool {
    words(line).map_while(number).nth(1).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n";

    /// A count, and for each case the side of a board and two cells on it.
    fn cases(bytes: &[u8]) -> Result<Vec<[[usize; 2]; 2]>, ReadError> {
        read_numbers(bytes, |numbers| {
            let [count] = numbers.line([1..=100])?;
            let case = |_| {
                let [side] = numbers.line([4..=300])?;
                let mut cell = || numbers.line([0..=side - 1, 0..=side - 1]);
                Ok([cell()?, cell()?])
            };
            (0..count).map(case).collect()
        })
    }

    #[test]
    fn an_input_reads_the_same_however_it_is_saved() {
        let texts = [
            PLAIN.trim_end().to_owned(),
            format!("\u{feff}{PLAIN}"),
            PLAIN.replace('\n', "\r\n"),
            PLAIN.replace('\n', " \n\t\n\n  "),
            PLAIN.replace(' ', "\t"),
            PLAIN.replace(' ', ", "),
            PLAIN.replace(' ', ";").replace('\n', ";;\n"),
            format!("7562 나이트의 이동\n예제 입력 1\n```\n{PLAIN}```\n예제 출력 1\n5\n28\n"),
            format!("{PLAIN}5\n-1\nit took 10 ms"),
        ];
        let utf16 = texts[1].encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            let expected = vec![[[0, 0], [7, 0]], [[0, 0], [30, 50]]];
            assert_eq!(cases(&bytes), Ok(expected), "{:?}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn a_refusal_names_the_line_and_the_cause() {
        for (text, message) in [
            ("a note", "there is no line of whole numbers"),
            ("1/8/0 0 0/7 0", "line 3: this line has 3 numbers, not 2"),
            ("1/8/0 O/7 0", "line 3, column 3: not a whole number; this line takes 2"),
            ("1 <- T/8/0 0/7 0", "line 1, column 3: not a whole number; this line takes 1"),
            ("1/8/0 0/7, 8", "line 4, column 4: this number must be from 0 to 7"),
            ("1/8/-1 0/7 0", "line 3, column 1: this number must be from 0 to 7"),
            ("1/99999999999999999999999", "line 2, column 1: this number must be from 4 to 300"),
            ("1/8/0 0", "line 3: the text ends here, but a line of 2 should follow"),
            ("1/8/0 0/7 0/9/1 1/2 2", "line 6: more input follows than the count promised"),
            ("1/8/0 0/7 0/or/1 1 too", "line 6: more input follows than the count promised"),
        ] {
            let error = cases(text.replace('/', "\n").as_bytes()).unwrap_err().to_string();
            assert_eq!(error.lines().next(), Some(message), "{text}");
        }
    }
}
