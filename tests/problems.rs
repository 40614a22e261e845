//! The problems: known answers, an independent oracle, reading, and the bundled maps.

mod common;

mod problems {
    mod answers;
    mod bundled;
    mod inputs;
    mod oracle;
    mod reading;
    mod remarks;
    mod source_code;
    mod steps;
    mod your_own;
}
