//! The maps that are compiled into the binary.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    ($($name:literal),*) => {
        &[$(Bundled { name: $name, text: include_str!(concat!("../../maps/", $name, ".txt")) }),*]
    };
}

pub const ALL: &[Bundled] = bundle![
    "sample",
    "detour",
    "tie",
    "too-soon",
    "sealed",
    "pinball",
    "spiral",
    "rings",
    "rings-24",
    "labyrinth",
    "floors",
    "city"
];

/// The judge's own example.
pub const SAMPLE: Bundled = ALL[0];

/// By name, with or without `.txt`.
pub fn find(name: &str) -> Option<Bundled> {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    ALL.iter().copied().find(|bundled| bundled.name == name)
}

impl Bundled {
    /// The point that it makes.
    pub fn point(self) -> String {
        tr!(&format!("maps.{}", self.name))
    }
}
