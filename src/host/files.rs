//! Files: reading maps, saving them whole, and keeping drafts.

pub mod atomic;
mod disk;
mod drafts;
mod load;
mod own_folder;
mod progress_file;

pub use disk::Disk;
pub use drafts::DraftFolder;
pub use own_folder::own_folder;
pub use progress_file::ProgressFile;

#[cfg(test)]
mod tests;
