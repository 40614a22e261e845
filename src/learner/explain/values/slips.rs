//! Slips of the language, which do something other than what they seem to.

use super::RunInquiry;
use super::inquiry::before;
use crate::learner::code_words::words;
use crate::learner::explain::explanation::Explanation;
use crate::learner::explain::phrase::{code, short, short_text};
use crate::learner::explain::retell::name_of;
use crate::learner::explain::source_text::has_word;
use crate::timeline::execution::{Action, EventId, Operand, SiteId};

/// A read found what was written to another row, or to the same row of what was meant as a copy.
pub fn shared_rows(inquiry: &RunInquiry) -> Option<Explanation> {
    let execution = inquiry.execution;
    let crossed = |operand: &Operand| {
        let (read, write) = (operand.slot.as_deref()?, operand.origin?);
        let Action::Write(written, _) = inquiry.action(write) else { return None };
        let is_alike = read.indexes.len() == written.indexes.len() && read.indexes.len() > 1;
        let wraps =
            [read, written].iter().flat_map(|it| &it.indexes).any(|it| it.number() < Some(0));
        (is_alike && !wraps && read != written && !inquiry.execution.is_c_family())
            .then_some((write, written))
    };
    let mut reads =
        inquiry.events().flat_map(|it| inquiry.operands(it).map(move |operand| (it, operand)));
    let Some((read, operand, (write, written))) =
        reads.find_map(|(it, operand)| Some((it, operand, crossed(operand)?)))
    else {
        return shared_lists(inquiry);
    };
    let name_in = |site: SiteId| execution[site].names.first().map(String::as_str);
    let makers = [(name_in(operand.site), read), (name_in(execution[write].site), write)];
    let maker = makers.iter().filter_map(|&(name, at)| inquiry.table_maker(name?, at)).max()?;
    // A program may move its rows about on purpose.
    let moves_a_row = |it| matches!(inquiry.action(it), Action::Write(slot, _) if slot.table == written.table && slot.indexes.len() < written.indexes.len());
    if before(read).take_while(|&it| it > write).any(moves_a_row) {
        return None;
    }
    let (name, value) = (name_of(execution, operand), short(&operand.value));
    let (other, [line, writer, made]) = (
        short_text(&execution.slot_name(written)),
        [read, write, maker].map(|it| inquiry.line(it)),
    );
    let why = Explanation::new("shared_rows").citing([maker, write, read]).saying(move || {
        tr!(
            "values.slip.shared_rows",
            line = line,
            name = name,
            value = value,
            writer = writer,
            other = other,
            made = made
        )
    });
    Some(why)
}

/// The same for lists of neighbours, as in `[[]] * n`.
fn shared_lists(inquiry: &RunInquiry) -> Option<Explanation> {
    let list_of = |push: EventId| {
        let Action::Push(list, ..) = inquiry.action(push) else { return None };
        let [name] = &inquiry.execution.site(push).names[..] else { return None };
        let index = inquiry.execution[push].operands.iter().find(|it| it.is_index)?;
        Some((push, list.identity, name, &index.value))
    };
    let mut pushes = inquiry.events().filter(|_| inquiry.execution.is_python()).filter_map(list_of);
    let (first, list, name, index) = pushes.next()?;
    let (second, ..) = pushes.find(|it| (it.1, it.2) == (list, name) && it.3 != index)?;
    let maker = inquiry.table_maker(name, first).filter(|&it| inquiry.text(it).contains('*'))?;
    let (line, made, name) = (inquiry.line(second), inquiry.line(maker), code(name));
    let why = Explanation::new("shared_rows").citing([maker, first, second]);
    Some(why.saying(move || tr!("values.slip.shared_lists", line = line, name = name, made = made)))
}

/// A statement such as `visited[r][c] == True`.
pub fn idle_comparison(inquiry: &RunInquiry) -> Option<Explanation> {
    let is_idle = |&it: &EventId| {
        let is_a_statement = *inquiry.action(it) == Action::Run;
        let sides = Some(inquiry.text(it)).filter(|_| is_a_statement);
        sides.and_then(|source| source.split_once("==")).is_some_and(|(target, value)| {
            let chooses = value.contains(['?', '&', '|']) || has_word(value, &["and", "or", "if"]);
            is_a_place(target) && !chooses
        })
    };
    let comparison = inquiry.events().find(is_idle)?;
    let (line, source) = (inquiry.line(comparison), inquiry.quote(comparison));
    let name = words(inquiry.text(comparison)).next()?;
    let reads_it = |&it: &EventId| {
        inquiry.execution.test_at(it).is_some() && has_word(inquiry.text(it), &[name])
    };
    let why = Explanation::new("idle_comparison").citing([comparison]);
    let why = why.citing(inquiry.events().find(reads_it));
    Some(why.saying(move || tr!("values.slip.comparison", line = line, code = source)))
}

/// A condition such as `if (cell = 'J')`.
pub fn assignment_in_a_test(inquiry: &RunInquiry) -> Option<Explanation> {
    let assigns = |&it: &EventId| {
        let sides = inquiry.execution.test_at(it).and_then(|_| inquiry.text(it).split_once('='));
        // `while (x = next())` means to assign, and so has no plain value on its right.
        let is_plain = |value: &str| {
            value.trim().starts_with('\'')
                || value.trim().parse::<i64>().is_ok()
                || ["true", "false"].contains(&value.trim())
        };
        sides.is_some_and(|(target, value)| is_a_place(target) && is_plain(value))
    };
    let test = inquiry.events().find(assigns)?;
    let (line, source) = (inquiry.line(test), inquiry.quote(test));
    let why = Explanation::new("assignment_in_a_test").citing([test]);
    Some(why.saying(move || tr!("values.slip.assignment", line = line, code = source)))
}

/// Whether a piece of source is a variable, an element or a field.
fn is_a_place(source: &str) -> bool {
    let mut depth = 0;
    source.trim_end().chars().all(|sign| {
        depth += i32::from(sign == '[') - i32::from(sign == ']');
        depth > 0 || sign.is_alphanumeric() || "_.]".contains(sign)
    })
}

/// In C and C++, a variable or an array of a function begins with whatever was in its memory.
pub fn never_set(inquiry: &RunInquiry) -> Option<Explanation> {
    let is_bare = |it: EventId| {
        let declares = has_word(
            inquiry.execution.code_on(inquiry.line(it)),
            &["int", "bool", "long", "short"],
        ) && !inquiry.execution.code_on(inquiry.line(it)).contains('<');
        inquiry.gives_no_value(it) && inquiry.execution[it].call.is_some() && declares
    };
    // A variable may have been set unseen, through a pointer or a reference.
    let is_unset = |operand: &&Operand| {
        let is_own_update = inquiry.execution[operand.site].text.contains(['+', '-']);
        (operand.slot.is_some() || is_own_update) && operand.origin.is_some_and(is_bare)
    };
    // Where that memory happened to be clear, it did no harm.
    let is_harmful = |operand: &&Operand| {
        !inquiry.evidence.is_faithful || operand.value.number().is_some_and(|it| it != 0)
    };
    let mut events = inquiry.events().filter(|_| inquiry.execution.is_c_family());
    let (read, operand) = events
        .find_map(|it| Some((it, inquiry.operands(it).filter(is_harmful).find(is_unset)?)))?;
    let declaration = operand.origin?;
    if operand.slot.is_some() && may_be_filled_unseen(inquiry, declaration, read) {
        return None;
    }
    let name = code(inquiry.execution.site(declaration).names.first()?);
    let (line, made) = (inquiry.line(read), inquiry.line(declaration));
    let why = Explanation::new("never_set").citing([declaration, read]);
    Some(why.saying(move || tr!("values.slip.never_set", line = line, name = name, made = made)))
}

/// Whether a line between an array's declaration and a read of it uses the array as a whole, or takes
/// the address of an element. What is stored through a reference or a pointer is not recorded.
fn may_be_filled_unseen(inquiry: &RunInquiry, declaration: EventId, read: EventId) -> bool {
    let execution = inquiry.execution;
    let Some(name) = execution.site(declaration).names.first() else { return false };
    let lets_it_out = |line: usize| {
        let source = execution.code_on(line).replace("&&", " ");
        let without_elements = source.replace(&format!("{name}["), "[");
        source.contains(&format!("&{name}")) || has_word(&without_elements, &[name])
    };
    (inquiry.line(declaration) + 1..inquiry.line(read)).any(lets_it_out)
}
